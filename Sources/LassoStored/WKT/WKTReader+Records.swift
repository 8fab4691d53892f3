/// Cuts a file of WKT into geometries without parsing them.
extension WKTReader {
    /// The next geometry, which may run over several lines, with its line's end; or the next blank or null line.
    package static func nextRecord(in stream: inout RecordStream) throws -> Record? {
        try stream.take { bytes in
            if let line = bytes.lineLength, line < 64, bytes.prefix(line).isNull { return line }
            guard let length = geometryLength(in: bytes) else { return nil }
            if bytes.prefix(length).last == 0x0A { return length }
            let rest = bytes.dropFirst(length).drop { $0 != "\n" && ($0.isWhitespace || $0 == ";" || $0 == ",") }
            return rest.first.map { bytes.count - rest.count + ($0 == "\n" ? 1 : 0) }
        }
    }

    /// Whether some bytes start with a geometry that is not the first cell of a table's row.
    static func standsAlone(atStartOf bytes: ArraySlice<UInt8>) -> Bool {
        guard opens(bytes) else { return false }
        let line = bytes.prefix(bytes.lineLength ?? bytes.count)
        let bracket = line.firstIndex { $0 == "(" } ?? line.endIndex
        if line[..<bracket].contains(where: { $0 == "," || $0 == "\t" || $0 == "|" }) { return false }
        let rest = line.dropFirst(geometryLength(in: line) ?? line.count).drop {
            $0.isWhitespace || $0 == ";" || $0 == ","
        }
        return rest.isEmpty || opens(rest)
    }

    /// Whether a line is an unknown word and then numbers in brackets, as no table's first line is.
    static func isMisspelt(_ line: ArraySlice<UInt8>) -> Bool {
        let rest = line.drop { $0.isLetter || $0 == " " }
        return !opens(line) && rest.first == UInt8(ascii: "(")
            && rest.drop { $0 == "(" || $0 == " " || $0 == "-" }.first?.isDigit == true
    }

    private static func geometryLength(in bytes: ArraySlice<UInt8>) -> Int? {
        let isCollection = bytes.prefix(48).prefix { $0 != "(" }.contains { $0 | 0x20 == "c" }
        return ByteCursor.over(bytes) { start in
            var cursor = start
            var depth = 0
            while !cursor.isAtEnd {
                cursor.skipToBracketOrLineFeed()
                if cursor.take("(") {
                    depth += 1
                } else if cursor.take(")") {
                    depth -= 1
                    if depth <= 0 { return cursor.offset }
                } else if cursor.take("\n") {
                    // A name at the start of a line begins another geometry, unless it is a collection's member.
                    if depth > 0, cursor.current.isLetter, !isCollection { return cursor.offset }
                    let next = bytes.dropFirst(cursor.offset).first { !$0.isWhitespace }
                    if depth == 0, let next, next != "(" { return cursor.offset }
                }
            }
            return nil
        }
    }
}

extension Record {

    /// A geometry's own text without its line feed, unless it runs over several lines.
    var asOneLine: [UInt8]? {
        var text = bytes.trimmed
        while let last = text.last, last == ";" || last == "," || last == " " { text.removeLast() }
        return text.lineLength == nil ? Array(text) : nil
    }
}
