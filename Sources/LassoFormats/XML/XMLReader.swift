import Foundation
import LassoKit

#if canImport(CLibXML2)
    import CLibXML2
#else
    import libxml2
#endif

/// Hears of each element as it ends, so that a large file never stands in memory as one tree.
protocol XMLConsumer {
    /// Says whether it has taken the element, which is then not added to its parent.
    mutating func take(_ element: XMLTree, within ancestors: [XMLTree]) -> Bool
}

/// Feeds bytes to libxml2. On Linux, Foundation's parser traps on `<?x?>` and stops at an undeclared prefix.
final class XMLReader {
    private var consumer: any XMLConsumer
    private var parser: xmlParserCtxtPtr?
    /// The elements that have begun and not ended, after a nameless one round the root.
    private var open: [XMLTree] = [XMLTree(name: "", attributes: [], line: 1, number: 0, offset: 0)]
    private var elementCount: Int = 0
    private var refusal: LassoError?
    /// The blank lines before the document, which the parser would not allow.
    private let linesSkipped: Int

    private static let chunkSize: Int = 1 << 16
    private static let isInitialized: Void = xmlInitParser()

    /// Reads a whole stream, and gives the consumer as that leaves it.
    static func read<Consumer: XMLConsumer>(
        _ stream: inout RecordStream, into consumer: Consumer, limit: Int = Limits.xmlBytes
    ) throws -> Consumer {
        let all = try stream.takeAll(limit: limit).bytes
        let bytes = all.drop(while: \.isWhitespace)
        let skipped = all[..<bytes.startIndex].count { $0 == "\n" }
        func parse(_ document: ArraySlice<UInt8>) throws -> Consumer {
            try XMLReader(consumer, linesSkipped: skipped).parse(document) as? Consumer ?? consumer
        }
        // Editors save as Unicode and leave the declaration as it was, so it counts only for other bytes.
        if String(bytes: bytes, encoding: .utf8) == nil, let declared = try? parse(bytes) { return declared }
        let body = bytes.starts(with: "<?xml ".utf8) ? bytes.drop { $0 != ">" }.dropFirst() : bytes
        return try parse(ArraySlice(String(text: body).utf8))
    }

    private init(_ consumer: any XMLConsumer, linesSkipped: Int) {
        self.consumer = consumer
        self.linesSkipped = linesSkipped
    }

    private var line: Int { linesSkipped + Int(parser?.pointee.input?.pointee.line ?? 1) }

    private func parse(_ document: ArraySlice<UInt8>) throws -> any XMLConsumer {
        Self.isInitialized
        var handler = Self.handler
        parser = xmlCreatePushParserCtxt(&handler, Unmanaged.passUnretained(self).toOpaque(), nil, 0, nil)
        guard let parser else { throw LassoError("the XML parser could not start") }
        // Left alone, the library prints faults of encoding on standard error.
        xmlSetStructuredErrorFunc(nil) { _, _ in }
        defer {
            xmlSetStructuredErrorFunc(nil, nil)
            xmlFreeDoc(parser.pointee.myDoc)
            xmlFreeParserCtxt(parser)
        }
        // Only the five standard entities can be substituted, since a declaration stops the parser.
        xmlCtxtUseOptions(parser, Int32(XML_PARSE_NONET.rawValue | XML_PARSE_HUGE.rawValue | XML_PARSE_NOENT.rawValue))
        for start in stride(from: document.startIndex, to: document.endIndex, by: Self.chunkSize)
        where parser.pointee.wellFormed != 0 {
            document[start...].prefix(Self.chunkSize).withUnsafeBytes { chunk in
                _ = xmlParseChunk(parser, chunk.assumingMemoryBound(to: CChar.self).baseAddress, Int32(chunk.count), 0)
            }
        }
        xmlParseChunk(parser, nil, 0, 1)
        if let refusal { throw refusal }
        guard parser.pointee.wellFormed != 0, open.count == 1, elementCount > 0 else {
            let within = open.dropFirst().last.map { " within <\($0.name.printable)>" } ?? ""
            throw LassoError("not valid XML: it is truncated or damaged\(within)").within("line \(line)")
        }
        return consumer
    }

    private func begin(_ name: String, attributes: [(name: String, value: String)]) {
        guard open.count <= Limits.nesting else {
            return refuse(.limit("the XML, nested too deeply,", Limits.nesting, "levels"))
        }
        elementCount += 1
        open.append(
            XMLTree(
                name: name, attributes: attributes, line: line, number: elementCount,
                offset: open[open.count - 1].characters.count))
    }

    private func end() {
        guard open.count > 1, let closed = open.popLast(), !consumer.take(closed, within: open) else { return }
        open[open.count - 1].children.append(closed)
    }

    private func add(_ text: some Sequence<UInt8>) { open[open.count - 1].characters += text }

    private func refuse(_ error: LassoError) {
        refusal = refusal ?? error
        xmlStopParser(parser)
    }

    private static func reader(_ pointer: UnsafeMutableRawPointer?) -> XMLReader? {
        pointer.map { Unmanaged.fromOpaque($0).takeUnretainedValue() }
    }

    private static var handler: xmlSAXHandler {
        var handler = xmlSAXHandler()
        handler.initialized = XML_SAX2_MAGIC
        handler.startElementNs = { pointer, name, _, _, _, _, count, _, fields in
            // Each attribute is five pointers: its name, prefix and namespace, and its value's start and end.
            let attributes = (0..<Int(count)).compactMap { index -> (name: String, value: String)? in
                guard let name = fields?[5 * index], let start = fields?[5 * index + 3],
                    let end = fields?[5 * index + 4]
                else { return nil }
                return (
                    String(cString: name),
                    String(decoding: UnsafeBufferPointer(start: start, count: end - start), as: UTF8.self)
                )
            }
            XMLReader.reader(pointer)?.begin(name.map { String(cString: $0) } ?? "", attributes: attributes)
        }
        handler.endElementNs = { pointer, _, _, _ in XMLReader.reader(pointer)?.end() }
        handler.characters = { pointer, text, count in
            XMLReader.reader(pointer)?.add(UnsafeBufferPointer(start: text, count: Int(count)))
        }
        handler.ignorableWhitespace = handler.characters
        handler.cdataBlock = handler.characters
        handler.reference = { pointer, name in
            XMLReader.reader(pointer)?.add("&\(name.map { String(cString: $0) } ?? "");".utf8)
        }
        handler.entityDecl = { pointer, _, _, _, _, _ in
            XMLReader.reader(pointer)?.refuse(LassoError("XML that declares entities is not read", code: .unsupported))
        }
        return handler
    }
}
