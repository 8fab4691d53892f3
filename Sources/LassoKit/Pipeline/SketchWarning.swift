/// Something untidy about the touches, which the sketchpad has coped with.
public enum SketchWarning: String, NamedChoice {

    /// A stroke had no `ended`, and was finished where it had got to.
    case missingEnd = "missing-end"
    /// A trace ended while the `polygon` tool had an outline open, which was closed.
    case unclosedOutline = "unclosed-outline"
    /// The guides lay too close together to tell apart at this zoom, so the stroke stayed as drawn.
    case guidesTooDense = "guides-too-dense"
    /// The tiles under a stroke were not at hand, so it stayed as drawn. ``Outcome/guideProblem`` says why.
    case guidesMissing = "guides-missing"
    /// A finger landed while a stroke or a pinch was under way, and was ignored.
    case extraFinger = "extra-finger"
    /// A touch belonged to no stroke, and was ignored.
    case strayTouch = "stray-touch"

    /// The warning in words, for people.
    public var description: String {
        switch self {
        case .missingEnd: "a stroke had no \"ended\", and was finished as it stood"
        case .unclosedOutline: "an outline was still open, and was closed as it stood"
        case .guidesTooDense: "the guides are too dense to tell apart at this zoom, so none was followed"
        case .guidesMissing: "no streets were at hand here, so none was followed"
        case .extraFinger: "a finger that landed while another was down was ignored"
        case .strayTouch: "a touch with no \"began\" was ignored"
        }
    }

    /// Whether the person who draws should be told. The others are for the app's developers.
    public var isWorthShowing: Bool { self == .guidesTooDense || self == .guidesMissing }
}
