import Foundation

/// A position in some bytes. It is the one place where parsing touches a pointer, and it never reads past the end.
@usableFromInline
package struct ByteCursor {
    @usableFromInline let bytes: UnsafeBufferPointer<UInt8>
    @usableFromInline package internal(set) var offset: Int = 0

    /// The cursor, and the bytes that it hands out, must not outlive `body`.
    static func over<Result>(_ bytes: ArraySlice<UInt8>, _ body: (ByteCursor) throws -> Result) rethrows -> Result {
        try bytes.withUnsafeBufferPointer { try body(ByteCursor(bytes: $0)) }
    }

    var isAtEnd: Bool { offset >= bytes.count }

    /// The next byte, or 0 at the end.
    package var current: UInt8 { offset < bytes.count ? bytes[offset] : 0 }

    /// The bytes on either side of the next, or 0 where there is none.
    package var previous: UInt8 { offset > 0 ? bytes[offset &- 1] : 0 }
    var following: UInt8 { offset &+ 1 < bytes.count ? bytes[offset &+ 1] : 0 }

    package mutating func advance() { if offset < bytes.count { offset &+= 1 } }

    mutating func skip(while isSkipped: (UInt8) -> Bool) {
        while offset < bytes.count, isSkipped(bytes[offset]) { offset &+= 1 }
    }

    /// The next eight bytes with the first in the lowest, or `nil` near the end.
    @inline(__always)
    var nextWord: UInt64? {
        guard bytes.count &- offset >= 8 else { return nil }
        return UnsafeRawBufferPointer(bytes).loadUnaligned(fromByteOffset: offset, as: UInt64.self).littleEndian
    }

    package mutating func advance(by count: Int) { offset = min(offset &+ count, bytes.count) }

    /// Skips to the next round bracket or line feed, eight bytes at a time.
    mutating func skipToBracketOrLineFeed() {
        let ones: UInt64 = 0x0101_0101_0101_0101
        func hasZeroByte(_ word: UInt64) -> Bool { (word &- ones) & ~word & (ones << 7) != 0 }
        while let word = nextWord {
            // The two brackets differ only in their last bit.
            if hasZeroByte((word | ones) ^ (ones &* 0x29)) || hasZeroByte(word ^ (ones &* 0x0A)) { break }
            offset &+= 8
        }
        skip { $0 != "(" && $0 != ")" && $0 != "\n" }
    }

    /// Steps over all up to the next of a character and that too, and returns whether there was one.
    mutating func skip(past character: Unicode.Scalar) -> Bool {
        guard let start = bytes.baseAddress,
            let found = memchr(start + offset, Int32(character.value), bytes.count - offset)
        else { return false }
        offset = UnsafeRawPointer(found) - UnsafeRawPointer(start) + 1
        return true
    }

    /// Steps over `character` if it is next.
    package mutating func take(_ character: Unicode.Scalar) -> Bool {
        guard current == character else { return false }
        offset &+= 1
        return true
    }

    /// Steps over `text` if it is next. Inlined, the comparison is with a constant and calls nothing.
    @inlinable @inline(__always)
    package mutating func take(text: StaticString) -> Bool {
        let count = text.utf8CodeUnitCount
        guard let start = bytes.baseAddress, count <= bytes.count - offset,
            memcmp(start + offset, text.utf8Start, count) == 0
        else { return false }
        offset &+= count
        return true
    }

    /// The bytes from an earlier offset up to here.
    package func bytes(since start: Int) -> UnsafeBufferPointer<UInt8> {
        UnsafeBufferPointer(rebasing: bytes[min(start, offset)..<offset])
    }

    /// The line feeds passed so far, and the column here.
    package var place: (lines: Int, column: Int) {
        let passed = bytes(since: 0)
        return (passed.count { $0 == "\n" }, offset - (passed.lastIndex { $0 == "\n" } ?? -1))
    }
}

/// A key or a name in the bytes being read, compared in any letter case without making a `String`.
package struct Word {
    package let bytes: UnsafeBufferPointer<UInt8>

    package var text: String { String(lossy: bytes) }

    /// `pattern` is in lower case.
    @inline(__always)
    package static func ~= (pattern: StaticString, word: Word) -> Bool {
        guard word.bytes.count == pattern.utf8CodeUnitCount else { return false }
        return pattern.withUTF8Buffer { letters in
            for index in letters.indices where word.bytes[index] | 0x20 != letters[index] | 0x20 { return false }
            return true
        }
    }
}
