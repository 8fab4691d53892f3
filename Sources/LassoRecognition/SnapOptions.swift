/// Which shapes a drawing may snap to, and how readily.
public struct SnapOptions: Sendable, Hashable {
    /// The shapes that may be snapped to. Empty turns snapping off.
    public var shapes: Set<ShapeKind>

    /// How sure the recogniser must be, from 0 to 1. Higher leaves more drawings as they were drawn.
    ///
    /// Doubt between circle and ellipse, or between rectangle and polygon, does not count while both may snap.
    public var minimumConfidence: Double
    /// A shape within this many degrees of level with the screen is levelled. From 0 to 45.
    public var levelingAngle: Double

    /// When the `auto` tool snaps.
    public var moment: SnapMoment

    /// What the app's users draw, which settles the drawings that could be either.
    public var expects: SnapExpectation

    /// Options that differ from the defaults as given. Each parameter is the property of its name.
    public init(
        shapes: Set<ShapeKind> = [.circle, .ellipse, .rectangle, .triangle, .polygon, .line],
        minimumConfidence: Double = 0.6,
        levelingAngle: Double = 1, moment: SnapMoment = .lift, expects: SnapExpectation = .either
    ) {
        self.shapes = shapes
        self.minimumConfidence = minimumConfidence
        self.levelingAngle = levelingAngle
        self.moment = moment
        self.expects = expects
    }

    /// The defaults, made once, since every trace that is read starts from them.
    package static let standard: SnapOptions = SnapOptions()

    package func validate() throws {
        try minimumConfidence.require("minimumConfidence", in: 0...1)
        try levelingAngle.require("levelingAngle", in: 0...45)
    }
}

/// When a stroke snaps to a shape.
public enum SnapMoment: String, NamedChoice {

    /// Whenever the finger lifts from a shape that was plainly meant.
    case lift
    /// Only if the finger rested, within 4 points for half a second, before it lifted. It then snaps readily.
    case hold
}

/// What an app's users draw. A careless rectangle and a carefully traced neighbourhood can look just alike.
public enum SnapExpectation: String, NamedChoice {

    /// Shapes and places both, so that the ink has to tell.
    case either
    /// People sketch, so a drawing snaps readily.
    case shapes
    /// People trace, so no snap moves an outline by over 20 points.
    case places
}
