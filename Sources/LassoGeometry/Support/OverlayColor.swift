/// An sRGB colour with an opacity.
public struct OverlayColor: Sendable, Hashable {
    /// The red, green and blue bytes, as in `0xRRGGBB`.
    public let rgb: UInt32
    /// From 0, unseen, to 1.
    public let opacity: Double

    /// Creates a colour from `0xRRGGBB`. The opacity is held to 0...1.
    public init(rgb: UInt32, opacity: Double = 1) {
        self.rgb = rgb & 0xFF_FFFF
        self.opacity = opacity.isNaN ? 1 : opacity.clamped(to: 0...1)
    }

    /// Creates a colour from `#rrggbb` or `#rgb`, with or without the sign.
    public init?(hex: String) {
        let digits = hex.drop { $0 == "#" }
        let six = digits.count == 3 ? String(digits.flatMap { [$0, $0] }) : String(digits)
        guard six.count == 6, six.allSatisfy(\.isHexDigit), let rgb = UInt32(six, radix: 16) else { return nil }
        self.init(rgb: rgb)
    }

    /// Pure blue.
    public static let blue: OverlayColor = OverlayColor(rgb: 0x0000FF)
    /// Pure cyan.
    public static let cyan: OverlayColor = OverlayColor(rgb: 0x00FFFF)
    /// White.
    public static let white: OverlayColor = OverlayColor(rgb: 0xFFFFFF)
    /// No colour at all.
    public static let clear: OverlayColor = OverlayColor(rgb: 0, opacity: 0)

    /// The red part, from 0 to 1.
    public var red: Double { Double(rgb >> 16) / 255 }
    /// The green part, from 0 to 1.
    public var green: Double { Double(rgb >> 8 & 0xFF) / 255 }
    /// The blue part, from 0 to 1.
    public var blue: Double { Double(rgb & 0xFF) / 255 }

    /// The colour as `#rrggbb`, without its opacity.
    public var hex: String {
        String(unsafeUninitializedCapacity: 7) { text in
            text[0] = UInt8(ascii: "#")
            for place in 1...6 { text[place] = Self.hexDigits[Int(rgb >> (24 - 4 * place) & 0xF)] }
            return 7
        }
    }

    private static let hexDigits: [UInt8] = Array("0123456789abcdef".utf8)

    /// Returns this colour at another opacity.
    public func withOpacity(_ opacity: Double) -> OverlayColor { OverlayColor(rgb: rgb, opacity: opacity) }
}
