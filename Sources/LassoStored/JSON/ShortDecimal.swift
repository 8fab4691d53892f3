/// A number of at most seven digits and eight decimals, as nearly all ordinates are.
///
/// Its digits are far quicker to write than a general `Double`'s.
struct ShortDecimal {
    private let isNegative: Bool
    /// Eight digits each, one to a byte, with the first in the lowest.
    private let whole: UInt64
    private let decimals: UInt64

    /// The bytes that writing may touch: a sign, a point, and eight on either side of it.
    static let room: Int = 18

    @inline(__always)
    init?(_ number: Double) {
        let scaled = (abs(number) * 1e8).rounded()
        guard scaled < 1e15, scaled / 1e8 == abs(number) else { return nil }
        let parts = UInt64(Int64(scaled)).quotientAndRemainder(dividingBy: 100_000_000)
        isNegative = number < 0
        whole = Self.digits(of: parts.quotient)
        decimals = Self.digits(of: parts.remainder)
    }

    /// Writes it without needless zeros, where there is ``room``, and gives the offset of its end.
    @inline(__always)
    func write(to text: UnsafeMutableBufferPointer<UInt8>, at start: Int) -> Int {
        func put(_ digits: UInt64, at offset: Int) {
            let letters = digits | 0x3030_3030_3030_3030
            UnsafeMutableRawBufferPointer(text).storeBytes(
                of: letters.littleEndian, toByteOffset: offset, as: UInt64.self)
        }
        let leadingZeros = min(whole.trailingZeroBitCount / 8, 7)
        let first = isNegative ? start + 1 : start
        let point = first + 8 - leadingZeros
        text[start] = UInt8(ascii: "-")
        put(whole >> (8 * leadingZeros), at: first)
        guard decimals != 0 else { return point }
        text[point] = UInt8(ascii: ".")
        put(decimals, at: point + 1)
        return point + 9 - decimals.leadingZeroBitCount / 8
    }

    /// Splits eight digits into fours, twos and ones, dividing all lanes of one word at once (Khuong 2017).
    @inline(__always)
    private static func digits(of number: UInt64) -> UInt64 {
        let fours = (number / 10_000) | (number % 10_000) << 32
        let hundreds = (fours &* 10_486) >> 20 & 0x7F_0000_007F
        let twos = hundreds | (fours &- hundreds &* 100) << 16
        let tens = (twos &* 103) >> 10 & 0x000F_000F_000F_000F
        return tens | (twos &- tens &* 10) << 8
    }
}
