import Foundation
import LassoKit

/// Puts phrases and measures into a person's language and units.
public struct Localizer: Sendable {
    /// How numbers are written.
    public var locale: Locale
    /// The units of measures on a map.
    public var units: UnitSystem
    /// Gives a phrase's translation. By default it is looked up in the app's table `LassoKit`.
    public var translate: @Sendable (Phrase) -> String = {
        Bundle.main.localizedString(forKey: $0.key, value: $0.english, table: "LassoKit")
    }

    /// Creates a localizer with a locale's own units.
    public init(locale: Locale = .autoupdatingCurrent) {
        self.locale = locale
        units = locale.measurementSystem == .us ? .imperial : .metric
    }

    /// A `LassoKit.strings` file with every phrase in English, to hand to a translator.
    public static var stringsFile: String {
        Phrase.all.map { "\"\($0.key)\" = \"\($0.english.replacingOccurrences(of: "\"", with: "\\\""))\";\n" }.joined()
    }

    /// Returns a phrase's words, with some values in their places.
    public func text(_ phrase: Phrase, _ values: String...) -> String {
        values.enumerated().reduce(translate(phrase)) {
            $0.replacingOccurrences(of: "{\($1.offset)}", with: $1.element)
        }
    }

    /// Returns an area, or else a length. On a canvas, whose unit is not known, it is a bare number.
    public func text(area: Double? = nil, length: Double, on surface: Surface) -> String {
        guard surface.isMap else { return (area ?? length).figure(in: locale) }
        return area.map { units.text(area: $0, locale: locale) } ?? units.text(length: length, locale: locale)
    }
}
