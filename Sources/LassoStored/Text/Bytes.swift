extension String {
    /// Creates text for a message or a comparison, in which a byte that is not UTF-8 becomes U+FFFD.
    init(lossy bytes: some Collection<UInt8>) { self.init(decoding: bytes, as: UTF8.self) }

    /// Creates text that is to be kept, and so refuses bytes that are not UTF-8.
    init(utf8 bytes: some Collection<UInt8>) throws {
        self.init(decoding: bytes, as: UTF8.self)
        guard utf8.elementsEqual(bytes) else { throw LassoError.notUTF8 }
    }
}

extension LassoError {
    package static let notUTF8: LassoError = LassoError(
        "the text is not UTF-8; name its encoding with --encoding, such as windows-1252 or utf-16")
}

/// New bytes for a range of a record.
struct ByteEdit: Sendable {
    let range: Range<Int>
    let bytes: [UInt8]
}

extension ArraySlice<UInt8> {
    /// Returns these bytes with some edits made, whose ranges do not overlap.
    func applying(_ edits: [ByteEdit]) -> [UInt8] {
        var edited: [UInt8] = []
        edited.reserveCapacity(edits.reduce(count) { $0 + $1.bytes.count })
        var done = startIndex
        for edit in edits.sorted(by: { ($0.range.lowerBound, $0.range.count) < ($1.range.lowerBound, $1.range.count) })
        {
            edited += self[done..<edit.range.lowerBound]
            edited += edit.bytes
            done = edit.range.upperBound
        }
        edited += self[done...]
        return edited
    }
}

extension UInt8 {
    package var isWhitespace: Bool { self == 0x20 || self == 0x0A || self == 0x0D || self == 0x09 || self == 0x1E }
    package var isDigit: Bool { self &- 0x30 < 10 }
    var isLetter: Bool { (self | 0x20) &- 0x61 < 26 }

    package static func == (byte: UInt8, character: Unicode.Scalar) -> Bool { UInt32(byte) == character.value }
    package static func != (byte: UInt8, character: Unicode.Scalar) -> Bool { UInt32(byte) != character.value }
}

package func ~= (character: Unicode.Scalar, byte: UInt8) -> Bool { byte == character }
