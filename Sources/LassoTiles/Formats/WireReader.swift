/// Reads the wire format of Protocol Buffers, whose variable-length integers PMTiles uses too.
struct WireReader {
    enum Value {
        case integer(UInt64)
        case bytes(ArraySlice<UInt8>)
        /// A number of 4 or 8 bytes.
        case fixed
    }

    private var rest: ArraySlice<UInt8>

    init(_ bytes: ArraySlice<UInt8>) { rest = bytes }

    var remaining: Int { rest.count }

    mutating func integer() throws -> UInt64 {
        var value: UInt64 = 0
        for shift in stride(from: 0, to: 64, by: 7) {
            guard let byte = rest.popFirst() else { throw Self.cutOff }
            value |= UInt64(byte & 0x7f) << shift
            if byte < 0x80 { return value }
        }
        throw LassoError("it is damaged: a number is over 64 bits long")
    }

    /// The next field of a message, or `nil` at its end.
    mutating func field() throws -> (number: UInt64, value: Value)? {
        guard !rest.isEmpty else { return nil }
        let key = try integer()
        switch key & 7 {
        case 0: return (key >> 3, .integer(try integer()))
        case 2: return (key >> 3, .bytes(try take(integer())))
        case 1, 5:
            _ = try take(key & 7 == 1 ? 8 : 4)
            return (key >> 3, .fixed)
        default: throw LassoError("it is not a vector tile, or is damaged")
        }
    }

    private static var cutOff: LassoError { LassoError("it is damaged or cut off") }

    private mutating func take(_ count: UInt64) throws -> ArraySlice<UInt8> {
        guard count <= rest.count else { throw Self.cutOff }
        defer { rest = rest.dropFirst(Int(count)) }
        return rest.prefix(Int(count))
    }
}
