/// Something untidy about the touches, which the sketchpad has coped with.
public struct SketchWarning: Sendable, Hashable, CustomStringConvertible {
    /// A name that stays the same in every release, for programs.
    public let name: String
    /// The warning in words, for people.
    public let description: String

    init(_ name: String, _ description: String) {
        self.name = name
        self.description = description
    }

    /// A stroke had no `ended`, and was finished where it had got to.
    public static let missingEnd: SketchWarning = SketchWarning(
        "missing-end", "a stroke had no \"ended\", and was finished as it stood")
    /// A trace ended while the `polygon` tool had an outline open, which was closed.
    public static let unclosedOutline: SketchWarning = SketchWarning(
        "unclosed-outline", "an outline was still open, and was closed as it stood")
    /// The guides lay too close together to tell apart at this zoom, so the stroke stayed as drawn.
    public static let guidesTooDense: SketchWarning = SketchWarning(
        "guides-too-dense", "the guides are too dense to tell apart at this zoom, so none was followed")
    /// A finger landed while a stroke or a pinch was under way, and was ignored.
    public static let extraFinger: SketchWarning = SketchWarning(
        "extra-finger", "a finger that landed while another was down was ignored")
    /// A touch belonged to no stroke, and was ignored.
    public static let strayTouch: SketchWarning = SketchWarning("stray-touch", "a touch with no \"began\" was ignored")

    /// Every warning, as for translating them by ``name``.
    public static let allCases: [SketchWarning] = [
        missingEnd, unclosedOutline, guidesTooDense, extraFinger, strayTouch,
    ]

    /// Whether the person who draws should be told. The others are for the app's developers.
    public var isWorthShowing: Bool { self == .guidesTooDense }
}
