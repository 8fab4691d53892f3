extension JSONReader {
    /// Reads any value into memory.
    package mutating func value() throws -> JSONValue {
        switch peek() {
        case "{":
            var members: JSONObject = [:]
            try object { reader, key in members.append(try reader.unescaped(key), try reader.value()) }
            return .object(members)
        case "[":
            var elements: [JSONValue] = []
            try array { elements.append(try $0.value()) }
            return .array(elements)
        case "\"":
            return .string(try unescaped(word()))
        case "t", "f", "n":
            return try literal()
        default:
            let start = cursor.offset
            let value = try number()
            let digits = cursor.bytes(since: start)
            let keepsText = Self.isStandard(number: digits) || !value.isFinite
            return .number(JSONNumber(value: value, text: keepsText ? String(decoding: digits, as: UTF8.self) : nil))
        }
    }

    /// Other parsers refuse `007` and `1.e3`, so those are not written back as they came.
    private static func isStandard(number text: UnsafeBufferPointer<UInt8>) -> Bool {
        let whole = text.drop { $0 == "-" }.prefix(while: \.isDigit)
        let rest = text[whole.endIndex...]
        let hasLeadingZero = whole.count > 1 && whole.starts(with: "0".utf8)
        let hasBarePoint = rest.starts(with: ".".utf8) && rest.dropFirst().first?.isDigit != true
        return !hasLeadingZero && !hasBarePoint
    }

    package mutating func skipValue() throws {
        switch peek() {
        case "{": try object { reader, _ in try reader.skipValue() }
        case "[": try array { try $0.skipValue() }
        case "\"": _ = try word()
        case "t", "f", "n": _ = try literal()
        default: _ = try number()
        }
    }

    private mutating func literal() throws -> JSONValue {
        let start = self
        cursor.skip { (0x61...0x7A).contains($0) }
        switch Word(bytes: cursor.bytes(since: start.cursor.offset)) {
        case "true": return .bool(true)
        case "false": return .bool(false)
        case "null": return .null
        default: throw (cursor.isAtEnd ? self : start).unexpected("a value")
        }
    }

    private func unescaped(_ word: Word) throws -> String {
        guard word.bytes.contains(0x5C) else { return try String(utf8: word.bytes) }
        var units = [UInt16]()
        var rest = word.bytes[...]
        while !rest.isEmpty {
            let plain = rest.prefix { $0 != "\\" }
            units += try String(utf8: plain).utf16
            rest = rest.dropFirst(plain.count + 1)
            guard let escape = rest.popFirst() else { break }
            switch escape {
            case "b": units.append(0x08)
            case "f": units.append(0x0C)
            case "n": units.append(0x0A)
            case "r": units.append(0x0D)
            case "t": units.append(0x09)
            case "\"", "\\", "/": units.append(UInt16(escape))
            default:
                guard escape == "u", rest.count >= 4, let unit = UInt16(String(lossy: rest.prefix(4)), radix: 16) else {
                    throw LassoError("not valid JSON: a bad escape in \(word.text.quoted)").within("line \(line)")
                }
                units.append(unit)
                rest = rest.dropFirst(4)
            }
        }
        return String(decoding: units, as: UTF16.self)
    }
}

extension JSONValue {
    /// Reads JSON text: UTF-8, with or without a byte order mark.
    ///
    /// - Throws: A `LassoError` with the line and the column, if the text is not JSON or is past the `Limits`.
    public init(json bytes: some Sequence<UInt8>) throws {
        var stream = RecordStream(bytes: bytes)
        try self.init(stream.takeAll())
    }

    package init(_ record: Record) throws {
        guard !record.isBlank else { throw LassoError("the input is empty") }
        self = try JSONReader.read(record) { try $0.value() }
    }
}
