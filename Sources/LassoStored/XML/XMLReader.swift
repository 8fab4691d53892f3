import Foundation

#if canImport(CLibXML2)
    import CLibXML2
#else
    import libxml2
#endif

/// Hears of each element as it ends, so that a large file never stands in memory as one tree.
protocol XMLConsumer {
    /// Says whether it has taken the element, which is then not added to its parent.
    mutating func take(_ element: XMLTree, within ancestors: [XMLTree]) -> Bool

    /// Returns the features that it has found, and what there is to say of them.
    func finish() -> FeatureList
}

/// Feeds bytes to libxml2. On Linux, Foundation's parser traps on `<?x?>` and stops at an undeclared prefix.
final class XMLReader {
    /// With none, parsing stops at the root's start tag.
    private var consumer: (any XMLConsumer)?
    private let document: ArraySlice<UInt8>
    private var parser: xmlParserCtxtPtr?
    /// The elements that have begun and not ended, after a nameless one round the root.
    private var open: [XMLTree] = [XMLTree(name: "", attributes: [], line: 1, span: 0..<0, offset: 0)]
    private var rootName: String?
    private var refusal: LassoError?
    /// The blank lines before the document, which the parser would not allow.
    private let linesSkipped: Int

    /// To say how far it has come in a document that is not UTF-8, libxml2 encodes the rest of its chunk again.
    private static let chunkSize: Int = 1 << 12
    private static let isInitialized: Void = xmlInitParser()

    /// Reads a whole stream into the records of the features that a consumer finds.
    static func records(in stream: inout RecordStream, of consumer: some XMLConsumer, limit: Int = Limits.xmlBytes)
        throws -> [StoredRecord]
    {
        var bytes = try stream.takeAll(limit: limit).bytes
        if stream.isTranscoded, case let start = bytes.drop(while: \.isWhitespace), start.starts(with: "<?xml ".utf8) {
            bytes = start.drop { $0 != ">" }.dropFirst()
        }
        let reader = XMLReader(bytes, consumer: consumer)
        try reader.parse()
        return reader.consumer?.finish().records(in: bytes) ?? []
    }

    /// Returns one element whole.
    static func tree(of element: ArraySlice<UInt8>) throws -> XMLTree {
        struct Bystander: XMLConsumer {
            func take(_: XMLTree, within _: [XMLTree]) -> Bool { false }
            func finish() -> FeatureList { FeatureList() }
        }
        let reader = XMLReader(element, consumer: Bystander())
        try reader.parse()
        return reader.open[0].children.first ?? reader.open[0]
    }

    /// Returns the name of the first element, if these bytes are XML that reaches that far.
    static func rootName(in bytes: ArraySlice<UInt8>) -> String? {
        let reader = XMLReader(bytes, consumer: nil)
        try? reader.parse()
        return reader.rootName
    }

    private init(_ bytes: ArraySlice<UInt8>, consumer: (any XMLConsumer)?) {
        self.consumer = consumer
        document = bytes.drop(while: \.isWhitespace)
        linesSkipped = bytes[..<document.startIndex].count { $0 == "\n" }
    }

    /// The index of the byte that the parser has come to.
    private var position: Int {
        (document.startIndex + xmlByteConsumed(parser)).clamped(to: document.startIndex...document.endIndex)
    }

    private var line: Int { linesSkipped + Int(parser?.pointee.input?.pointee.line ?? 1) }

    private func parse() throws {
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
        where parser.pointee.wellFormed != 0 && parser.pointee.disableSAX == 0 {
            document[start...].prefix(Self.chunkSize).withUnsafeBytes { chunk in
                _ = xmlParseChunk(parser, chunk.assumingMemoryBound(to: CChar.self).baseAddress, Int32(chunk.count), 0)
            }
        }
        xmlParseChunk(parser, nil, 0, 1)
        if let refusal { throw refusal }
        guard parser.pointee.wellFormed != 0, open.count == 1, rootName != nil else {
            let cause = xmlCtxtGetLastError(parser)?.pointee.message.map { String(cString: $0) } ?? ""
            if ["ncoding", "UTF-"].contains(where: cause.contains) {
                throw LassoError("the text is not in the encoding that it declares; name the right one with --encoding")
                    .within("line \(line)")
            }
            let within = open.dropFirst().last.map { " within <\($0.name.printable)>" } ?? ""
            throw LassoError("not valid XML: it is truncated or damaged\(within)").within("line \(line)")
        }
    }

    private func begin(_ name: String, attributes: [(name: String, value: String)]) {
        guard open.count <= Limits.nesting else {
            return refuse(.limit("the XML, nested too deeply,", Limits.nesting, "levels"))
        }
        rootName = rootName ?? name
        guard consumer != nil else { return xmlStopParser(parser) }
        // The parser is at the end of the start tag, within which no other "<" can stand.
        let start = document[..<position].lastIndex { $0 == "<" } ?? document.startIndex
        open.append(
            XMLTree(
                name: name, attributes: attributes, line: line, span: start..<start,
                offset: open[open.count - 1].characters.count))
    }

    private func end() {
        guard open.count > 1, var closed = open.popLast() else { return }
        closed.span = closed.span.lowerBound..<max(closed.span.lowerBound, position)
        guard consumer?.take(closed, within: open) == false else { return }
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
