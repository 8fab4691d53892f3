import Foundation

/// The units in which measures on a map are written for people: to three figures, in the one that fits.
///
/// ```swift
/// print(UnitSystem.imperial.text(area: area.size), UnitSystem.metric.text(length: area.perimeter))
/// ```
public enum UnitSystem: String, NamedChoice {

    /// Metres and kilometres; square metres, hectares and square kilometres.
    case metric
    /// International feet and miles; square feet, acres and square miles.
    case imperial

    private static let metersPerFoot: Double = 0.3048
    private static let feetPerMile: Double = 5_280
    private static let squareFeetPerAcre: Double = 43_560
    private static let acresPerSquareMile: Double = 640

    /// A length, given in metres. Without a locale its digits are written as in English, the same on every machine.
    public func text(length: Double, locale: Locale? = nil) -> String {
        func figure(_ value: Double) -> String { value.figure(in: locale) }
        guard self == .imperial else { return length >= 999.5 ? "\(figure(length / 1_000)) km" : "\(figure(length)) m" }
        let feet = length / Self.metersPerFoot
        return feet >= Self.feetPerMile ? "\(figure(feet / Self.feetPerMile)) mi" : "\(figure(feet)) ft"
    }

    /// An area, given in square metres. A locale counts as it does for a length.
    public func text(area: Double, locale: Locale? = nil) -> String {
        func figure(_ value: Double) -> String { value.figure(in: locale) }
        guard self == .imperial else {
            if area >= 999_500 { return "\(figure(area / 1e6)) km²" }
            return area >= 9_999.5 ? "\(figure(area / 1e4)) ha" : "\(figure(area)) m²"
        }
        let squareFeet = area / (Self.metersPerFoot * Self.metersPerFoot)
        let acres = squareFeet / Self.squareFeetPerAcre
        // Farms are told in acres well past a square mile.
        if acres >= 10 * Self.acresPerSquareMile { return "\(figure(acres / Self.acresPerSquareMile)) mi²" }
        return acres >= 0.25 ? "\(figure(acres)) ac" : "\(figure(squareFeet)) ft²"
    }
}

extension UnitSystem {
    /// Returns an area and its uncertainty, both given in square metres, in one unit: "1.24 ± 0.03 ha".
    public func text(area: Double, plusOrMinus uncertainty: Double) -> String {
        let words = text(area: area).split(separator: " ").map(String.init)
        guard words.count == 2, let shown = Double(words[0].filter { $0 != "," }), area > 0 else {
            return text(area: area)
        }
        let decimals = words[0].split(separator: ".").dropFirst().first?.count ?? 0
        let doubt = uncertainty * shown / area
        return
            "\(words[0]) ± \(doubt.rounded(decimals: decimals) > 0 && doubt < 100 ? doubt.text(decimals: max(decimals, doubt < 1 ? 2 : 0)) : doubt.figure()) \(words[1])"
    }
}

extension Surface {
    package func text(length: Double, in units: UnitSystem = .metric) -> String {
        isMap ? units.text(length: length) : "\(length.figure()) pt"
    }

    package func text(area: Double, in units: UnitSystem = .metric) -> String {
        isMap ? units.text(area: area) : "\(area.figure()) pt²"
    }

    /// Returns the words for an area of stored geometry, whose planar units may be metres, feet or anything else.
    package func storedText(area: Double) -> String { isMap ? text(area: area) : "\(area.figure()) square units" }

    package func storedText(length: Double) -> String { isMap ? text(length: length) : "\(length.figure()) units" }
}

extension Double {
    /// Returns three significant figures, or a larger number whole.
    package func figure(in locale: Locale? = nil) -> String {
        let decimals = isNormal ? (2 - Int(log10(abs(self)).rounded(.down))).clamped(to: 0...15) : 0
        let value = isNormal ? rounded(decimals: decimals) : 0
        if let locale { return value.formatted(.number.precision(.fractionLength(0...decimals)).locale(locale)) }
        return Int(exactly: value)?.grouped ?? value.text(decimals: decimals)
    }
}
