/// Writes compact JSON as UTF-8, with keys in their order and numbers in their own digits.
package struct JSONWriter {
    package private(set) var bytes: [UInt8] = []

    package init() { bytes.reserveCapacity(4_096) }

    /// Takes some bytes away, and writes on after them.
    init(continuing start: inout [UInt8]) { swap(&bytes, &start) }

    /// Writes text that is JSON already, or that lies between values.
    package mutating func raw(_ text: String) {
        var text = text
        text.withUTF8 { bytes.append(contentsOf: $0) }
    }

    package mutating func write(_ value: JSONValue) {
        switch value {
        case .null: raw("null")
        case .bool(let flag): raw(flag ? "true" : "false")
        case .number(let number): if let text = number.text { raw(text) } else { write(number.value) }
        case .string(let text): write(text)
        case .array(let elements):
            put("[")
            for index in elements.indices {
                if index > 0 { put(",") }
                // Nearly every element is an ordinate, which is worth not going round for.
                if case .number(let number) = elements[index], number.text == nil {
                    write(number.value)
                } else {
                    write(elements[index])
                }
            }
            put("]")
        case .object(let object):
            put("{")
            write(membersOf: object)
            put("}")
        }
    }

    package mutating func write(membersOf object: JSONObject) {
        for (index, member) in object.members.enumerated() {
            if index > 0 { put(",") }
            write(member.key)
            put(":")
            write(member.value)
        }
    }

    mutating func put(_ character: Unicode.Scalar) { bytes.append(UInt8(ascii: character)) }

    package mutating func raw(_ text: [UInt8]) { bytes += text }

    mutating func literal(_ text: StaticString) { text.withUTF8Buffer { bytes.append(contentsOf: $0) } }

    private mutating func write(_ text: String) {
        put("\"")
        var text = text
        text.withUTF8 { letters in
            if letters.allSatisfy({ $0 >= 0x20 && $0 != "\"" && $0 != "\\" }) {
                bytes.append(contentsOf: letters)
            } else {
                for byte in letters { writeEscaped(byte) }
            }
        }
        put("\"")
    }

    private mutating func writeEscaped(_ byte: UInt8) {
        switch byte {
        case "\"", "\\": bytes += [0x5C, byte]
        case "\n": raw("\\n")
        case ..<0x20: raw("\\u00" + String(Int(byte) + 0x100, radix: 16).dropFirst())
        default: bytes.append(byte)
        }
    }

    package mutating func write(_ number: Double) {
        guard let digits = ShortDecimal(number) else { return raw(JSONNumber(value: number, text: nil).description) }
        withUnsafeTemporaryAllocation(of: UInt8.self, capacity: ShortDecimal.room) { text in
            bytes.append(contentsOf: UnsafeBufferPointer(rebasing: text[..<digits.write(to: text, at: 0)]))
        }
    }
}

extension JSONValue {
    /// JSON text that is written as it stands, for a value that is only going to be written itself.
    package static func verbatim(_ text: String) -> JSONValue { .number(JSONNumber(value: 0, text: text)) }

    /// Positions that are written out at once. An array for each position would be most of the cost of a document.
    package static func written(_ points: [Point]) -> JSONValue {
        var isShort = true
        let text = String(unsafeUninitializedCapacity: 2 + points.count * (4 + 2 * ShortDecimal.room)) { text in
            var end = 0
            func put(_ character: Unicode.Scalar) {
                text[end] = UInt8(ascii: character)
                end += 1
            }
            put("[")
            for point in points {
                guard let x = ShortDecimal(point.x), let y = ShortDecimal(point.y) else {
                    isShort = false
                    return 0
                }
                if end > 1 { put(",") }
                put("[")
                end = x.write(to: text, at: end)
                put(",")
                end = y.write(to: text, at: end)
                put("]")
            }
            put("]")
            return end
        }
        return isShort ? .verbatim(text) : JSONValue(points)
    }

    /// The value as compact JSON text.
    public var json: String { String(decoding: bytes, as: UTF8.self) }

    package var bytes: [UInt8] {
        var writer = JSONWriter()
        writer.write(self)
        return writer.bytes
    }

    /// The value as one line of JSON Lines.
    package var line: [UInt8] {
        var line = bytes
        line.append(0x0A)
        return line
    }
}
