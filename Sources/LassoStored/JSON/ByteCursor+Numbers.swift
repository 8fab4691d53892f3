extension ByteCursor {
    /// Reads digits with an optional sign, point and exponent, or gives `nil` if they make no number.
    @inline(__always)
    package mutating func decimal() -> Double? {
        let start = offset
        return shortDecimal() ?? longDecimal(from: start)
    }

    /// Reads a plain decimal number, or returns `nil` for a number with an exponent or with over 19 digits.
    @inline(__always)
    mutating func shortDecimal() -> Double? {
        let isNegative = take("-")
        var digits: UInt64 = 0
        let wholeCount = takeDigits(appendingTo: &digits)
        let decimalCount = take(".") ? takeDecimals(appendingTo: &digits) : 0
        guard (1...19).contains(wholeCount &+ decimalCount), decimalCount <= 18, current | 0x20 != "e" else {
            return nil
        }
        let scale = Self.powersOfTen[decimalCount]
        // Where both operands are exact, one division rounds correctly (Clinger 1990).
        let magnitude = digits < 1 << 53 ? Double(Int64(digits)) / Double(Int64(scale)) : Self.quotient(digits, scale)
        return isNegative ? -magnitude : magnitude
    }

    /// Steps over digits and counts them. Past 19 in all, `number` has wrapped round.
    @inline(__always)
    private mutating func takeDigits(appendingTo number: inout UInt64) -> Int {
        let start = offset
        skip { byte in
            guard byte.isDigit else { return false }
            number = number &* 10 &+ UInt64(byte &- 0x30)
            return true
        }
        return offset &- start
    }

    /// Reads up to eight digits at once (Lemire 2021), since no branch can foresee how many decimals will come.
    @inline(__always)
    private mutating func takeDecimals(appendingTo number: inout UInt64) -> Int {
        guard let word = nextWord else { return takeDigits(appendingTo: &number) }
        let values = word ^ 0x3030_3030_3030_3030
        let nonDigits = (values | (values &+ 0x7676_7676_7676_7676)) & 0x8080_8080_8080_8080
        let count = nonDigits.trailingZeroBitCount >> 3
        let ones = values << (64 &- 8 &* count)
        let twos = (ones &* 10 &+ ones >> 8) & 0x00FF_00FF_00FF_00FF
        let fours = (twos &* 100 &+ twos >> 16) & 0x0000_FFFF_0000_FFFF
        number = number &* Self.powersOfTen[count] &+ (fours &* 10_000 &+ fours >> 32) & 0xFFFF_FFFF
        advance(by: count)
        return count < 8 ? count : count &+ takeDigits(appendingTo: &number)
    }

    /// Written out, so that it is a constant of the program and needs no setting up.
    private static let powersOfTen: [UInt64] = [
        1, 10, 100, 1_000, 10_000, 100_000, 1_000_000, 10_000_000, 100_000_000, 1_000_000_000, 10_000_000_000,
        100_000_000_000, 1_000_000_000_000, 10_000_000_000_000, 100_000_000_000_000, 1_000_000_000_000_000,
        10_000_000_000_000_000, 100_000_000_000_000_000, 1_000_000_000_000_000_000,
    ]

    /// The nearest `Double` to a ratio, by a long division to 63 bits or more. The last bit notes any remainder.
    @inline(never)
    private static func quotient(_ dividend: UInt64, _ divisor: UInt64) -> Double {
        let top = dividend << dividend.leadingZeroBitCount
        let division = (divisor << divisor.leadingZeroBitCount).dividingFullWidth((high: top >> 1, low: top << 63))
        let exponent = divisor.leadingZeroBitCount - dividend.leadingZeroBitCount - 63
        return Double(division.quotient | min(division.remainder, 1))
            * Double(bitPattern: UInt64(1_023 + exponent) << 52)
    }

    @inline(never)
    private mutating func longDecimal(from start: Int) -> Double? {
        skip { $0.isDigit || $0 | 0x20 == "e" || $0 == "+" || $0 == "-" || $0 == "." }
        return Double(String(decoding: bytes(since: start), as: UTF8.self))
    }
}
