import Foundation

/// Gives the next chunk of some input, or an empty one at its end.
package typealias ByteSource = () throws -> [UInt8]

/// One piece of an input, and the line on which it starts.
package struct Record: Sendable {
    package let bytes: ArraySlice<UInt8>
    package let line: Int

    package init(_ bytes: ArraySlice<UInt8>, line: Int = 1) {
        self.bytes = bytes
        self.line = line
    }

    package var isBlank: Bool { bytes.allSatisfy(\.isWhitespace) }
}

/// Reads an input a record at a time, holding little more than the record in memory.
package struct RecordStream {
    private let source: ByteSource
    /// The input's size in bytes, if that is known before it is read.
    package var size: Int?
    /// Whether the source has converted the text to UTF-8, so that an encoding which it declares no longer holds.
    package var isTranscoded: Bool = false
    package private(set) var hadByteOrderMark: Bool = false
    private var hasStarted: Bool = false
    private var unread: ArraySlice<UInt8> = []
    private var isExhausted: Bool = false
    package private(set) var line: Int = 1
    /// The bytes taken so far.
    package private(set) var offset: Int = 0

    private static let byteOrderMark: [UInt8] = Array("\u{FEFF}".utf8)

    package init(_ source: @escaping ByteSource) { self.source = source }

    /// Creates a stream over one record of another, which counts its lines on from there.
    package init(_ record: Record) {
        self.init(bytes: record.bytes)
        line = record.line
    }

    package init(bytes: some Sequence<UInt8>) {
        var rest = Array(bytes)
        self.init {
            defer { rest = [] }
            return rest
        }
    }

    /// Whether a whole line is at hand, so that reading on will not wait for the input.
    package var hasLineReady: Bool { unread.lineLength != nil }

    /// The unread bytes, once `isEnough` says so, or there are `limit` of them, or the input has ended.
    package mutating func peek(limit: Int = 1 << 20, until isEnough: (ArraySlice<UInt8>) -> Bool) throws -> ArraySlice<
        UInt8
    > {
        while !isExhausted, unread.count < limit, !isEnough(unread) { try refill() }
        return unread
    }

    /// The first byte that is not white space, which stays unread, as does the white space.
    package mutating func firstByte() throws -> UInt8? {
        try peek { $0.contains { !$0.isWhitespace } }.first { !$0.isWhitespace }
    }

    /// Skips some bytes, and gives the next without reading it.
    mutating func skip(while isSkipped: (UInt8) -> Bool) throws -> UInt8? {
        while true {
            _ = take(count: unread.prefix(while: isSkipped).count)
            if !unread.isEmpty || isExhausted { return unread.first }
            try refill()
        }
    }

    /// The next record, whose `length` is `nil` until its end is in sight. At the input's end, all that is left.
    package mutating func take(limit: Int = Limits.recordBytes, length: (ArraySlice<UInt8>) -> Int?) throws -> Record? {
        while true {
            let found = length(unread)
            guard found ?? unread.count <= limit else {
                throw LassoError.limit("one record", limit >> 20, "MiB").within("line \(line)")
            }
            if let found { return take(count: found) }
            if isExhausted { return unread.isEmpty ? nil : take(count: unread.count) }
            try refill()
        }
    }

    /// All that is left, as one record.
    package mutating func takeAll(limit: Int = Limits.recordBytes) throws -> Record {
        guard (size ?? 0) - offset <= limit else { throw LassoError.limit("the file", limit >> 20, "MiB") }
        return try take(limit: limit) { _ in nil } ?? Record([])
    }

    package mutating func take(count: Int) -> Record {
        let record = Record(unread.prefix(count), line: line)
        unread = unread.dropFirst(count)
        offset += record.bytes.count
        var rest = record.bytes
        while let length = rest.lineLength {
            line += 1
            rest = rest.dropFirst(length)
        }
        return record
    }

    /// A long record doubles the buffer, so that searching it again from its start stays linear.
    private mutating func refill() throws {
        let wanted = !hasStarted ? Self.byteOrderMark.count : unread.count < 1 << 16 ? 1 : unread.count
        var buffer = Array(unread)
        var added = 0
        while added < wanted, !isExhausted {
            let chunk = try source()
            isExhausted = chunk.isEmpty
            added += chunk.count
            buffer += chunk
        }
        if !hasStarted, buffer.starts(with: Self.byteOrderMark) {
            buffer.removeFirst(Self.byteOrderMark.count)
            hadByteOrderMark = true
        }
        hasStarted = true
        unread = buffer[...]
    }
}

extension ArraySlice<UInt8> {
    /// The length of the first line with its line feed, or `nil` if there is no line feed.
    var lineLength: Int? { offset(of: "\n").map { $0 + 1 } }

    /// The number of bytes before the first of a character, found by the C library's vectorised search.
    package func offset(of character: Unicode.Scalar) -> Int? {
        withUnsafeBytes { bytes in
            guard let start = bytes.baseAddress, let found = memchr(start, Int32(character.value), bytes.count) else {
                return nil
            }
            return UnsafeRawPointer(found) - start
        }
    }
}
