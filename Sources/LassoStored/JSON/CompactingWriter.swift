import Foundation

/// Copies JSON without its white space, and notices the liberties that `JSONReader` forgives and a server would not.
struct CompactingWriter {
    var bytes: [UInt8] = []
    private var hasLiberties: Bool = false
    private var isASCII: Bool = true

    init(capacity: Int) { bytes.reserveCapacity(capacity) }

    var isStandard: Bool {
        !hasLiberties && (isASCII || String(decoding: bytes, as: UTF8.self).utf8.elementsEqual(bytes))
    }

    /// The text must start and end outside any string.
    mutating func copy(_ slice: Slice<UnsafeBufferPointer<UInt8>>) {
        let text = UnsafeBufferPointer(rebasing: slice)
        var runStart = text.startIndex
        var isInString = false
        var previous = bytes.last ?? 0
        var index = text.startIndex
        while index < text.endIndex {
            let byte = text[index]
            if isInString {
                isInString = byte != "\""
                hasLiberties = hasLiberties || byte < 0x20
                isASCII = isASCII && byte < 0x80
                if byte == "\\" {
                    index += 1
                    hasLiberties = hasLiberties || !Self.startsWithEscape(text[index...])
                }
            } else if byte.isDigit {
                let first = index
                while index + 1 < text.endIndex, text[index + 1].isDigit { index += 1 }
                // A leading zero.
                if byte == "0", previous != ".", index > first { hasLiberties = true }
                previous = byte
            } else if byte <= 0x20 {
                bytes.append(contentsOf: UnsafeBufferPointer(rebasing: text[runStart..<index]))
                runStart = index + 1
            } else {
                isInString = byte == "\""
                // A trailing comma.
                if previous == ",", byte == "]" || byte == "}" { hasLiberties = true }
                // A point with no digit after it.
                if previous == "." { hasLiberties = true }
                previous = byte
            }
            index += 1
        }
        bytes.append(contentsOf: UnsafeBufferPointer(rebasing: text[runStart...]))
    }

    /// Whether this may follow a backslash.
    private static func startsWithEscape(_ text: Slice<UnsafeBufferPointer<UInt8>>) -> Bool {
        guard let letter = text.first else { return false }
        guard letter == "u" else { return #""\/bfnrt"#.utf8.contains(letter) }
        return text.dropFirst().prefix(4).count { isxdigit(Int32($0)) != 0 } == 4
    }
}
