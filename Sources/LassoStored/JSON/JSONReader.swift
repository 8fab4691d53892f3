/// A pull parser for JSON. It builds nothing that is not asked for, and forgives a trailing comma.
package struct JSONReader {
    package var cursor: ByteCursor
    private let firstLine: Int
    private var depth: Int = 0

    /// Reads a record that holds one value.
    package static func read<Value>(_ record: Record, _ body: (inout JSONReader) throws -> Value) throws -> Value {
        try ByteCursor.over(record.bytes) { cursor in
            var reader = JSONReader(cursor: cursor, firstLine: record.line)
            let value = try body(&reader)
            reader.cursor.skip { $0.isWhitespace || $0 == "," }
            guard reader.cursor.isAtEnd else { throw reader.unexpected("nothing more") }
            return value
        }
    }

    /// The line being read.
    package var line: Int { firstLine + cursor.place.lines }

    /// The first byte of what comes next.
    package mutating func peek() -> UInt8 {
        cursor.skip { $0 <= 0x20 && $0.isWhitespace }
        return cursor.current
    }

    /// Reads an object. `member` is given each key, and must read or skip its value.
    @inline(__always)
    package mutating func object(_ member: (inout JSONReader, Word) throws -> Void) throws {
        try items(between: "{", and: "}") { reader in
            let key = try reader.word()
            guard reader.peek() == ":" else { throw reader.unexpected("\":\"") }
            reader.cursor.advance()
            try member(&reader, key)
        }
    }

    /// Reads an array. `element` must read or skip one value.
    @inline(__always)
    package mutating func array(_ element: (inout JSONReader) throws -> Void) throws {
        try items(between: "[", and: "]", element)
    }

    @inline(__always)
    private mutating func items(
        between open: Unicode.Scalar, and close: Unicode.Scalar, _ item: (inout JSONReader) throws -> Void
    ) throws {
        guard peek() == open else { throw unexpected("\"\(open)\"") }
        guard depth < Limits.nesting else { throw nestedTooDeeply }
        cursor.advance()
        depth += 1
        while peek() != close {
            try item(&self)
            guard peek() == close || cursor.take(",") else { throw unexpected("\",\" or \"\(close)\"") }
        }
        cursor.advance()
        depth -= 1
    }

    /// Reads a string, and gives it with its escapes as they were written.
    @inline(__always)
    package mutating func word() throws -> Word {
        guard peek() == "\"" else { throw unexpected("a string") }
        cursor.advance()
        let start = cursor.offset
        while true {
            cursor.skip { $0 != "\"" && $0 != "\\" && $0 != "\n" }
            guard cursor.take("\\") else { break }
            cursor.advance()
        }
        let word = Word(bytes: cursor.bytes(since: start))
        guard cursor.take("\"") else { throw unexpected("a closing quote") }
        return word
    }

    /// Reads a number. One too large for a `Double` is infinite.
    @inline(__always)
    package mutating func number() throws -> Double {
        guard peek().isDigit || cursor.current == "-" else { throw unexpected("a value") }
        let isLeadingDigitMissing = cursor.current == "-" && !cursor.following.isDigit
        guard let value = cursor.decimal(), !isLeadingDigitMissing, cursor.previous.isDigit else {
            throw unexpected("a digit")
        }
        return value
    }

    private var nestedTooDeeply: LassoError {
        LassoError("the JSON is nested too deeply: the limit is \(Limits.nesting) levels", code: .limitExceeded).within(
            "line \(line)")
    }

    func unexpected(_ wanted: String) -> LassoError {
        var rest = cursor
        rest.skip(while: \.isWhitespace)
        guard !rest.isAtEnd else {
            let line = max(firstLine, line - (cursor.bytes(since: 0).last == 0x0A ? 1 : 0))
            return LassoError("the input is truncated: it ends where \(wanted) should be").within("line \(line)")
        }
        let byte = cursor.current
        guard byte != 0, byte < 0xFE else { return LassoError.notUTF8.within("line \(line)") }
        let found = (0x21...0x7E).contains(byte) ? "\"\(Unicode.Scalar(byte))\"" : "byte 0x\(String(byte, radix: 16))"
        return LassoError("not valid JSON: expected \(wanted), found \(found)").within(
            "line \(line), column \(cursor.place.column)")
    }
}
