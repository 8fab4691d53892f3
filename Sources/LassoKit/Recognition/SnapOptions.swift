/// Which shapes a drawing may snap to, and how readily.
public struct SnapOptions: Sendable, Hashable {
    /// The shapes that may be snapped to. Empty turns snapping off.
    public var shapes: Set<ShapeKind> = SnapOptions.everyShape

    /// How sure the recogniser must be, from 0 to 1. Higher leaves more drawings as they were drawn.
    ///
    /// Doubt between circle and ellipse, or between rectangle and polygon, does not count while both may snap.
    public var minimumConfidence: Double = 0.6

    /// A shape within this many degrees of level with the screen is levelled. From 0 to 45.
    public var levelingAngle: Double = 5

    /// When the `auto` tool snaps.
    public var moment: SnapMoment = .lift

    /// What the app's users draw, which settles the drawings that could be either.
    public var expects: SnapExpectation = .either

    private static let everyShape: Set<ShapeKind> = [.circle, .ellipse, .rectangle, .triangle, .polygon, .line]

    /// The default options.
    public init() {}

    /// Options that differ from the defaults as given. Each parameter is the property of its name.
    public init(
        shapes: Set<ShapeKind> = SnapOptions().shapes, minimumConfidence: Double = SnapOptions().minimumConfidence,
        levelingAngle: Double = SnapOptions().levelingAngle, moment: SnapMoment = .lift
    ) {
        self.shapes = shapes
        self.minimumConfidence = minimumConfidence
        self.levelingAngle = levelingAngle
        self.moment = moment
    }

    func validate() throws {
        try minimumConfidence.require("minimumConfidence", in: 0...1)
        try levelingAngle.require("levelingAngle", in: 0...45)
    }
}

/// When a stroke snaps to a shape.
public struct SnapMoment: NamedChoice {
    /// The spelling in traces.
    public let name: String

    /// Whenever the finger lifts from a shape that was plainly meant.
    public static let lift: SnapMoment = SnapMoment(name: "lift")
    /// Only if the finger rested, within 4 points for half a second, before it lifted. It then snaps readily.
    public static let hold: SnapMoment = SnapMoment(name: "hold")

    /// Every moment.
    public static let allCases: [SnapMoment] = [lift, hold]
}

/// What an app's users draw. A careless rectangle and a carefully traced neighbourhood can look just alike.
public struct SnapExpectation: NamedChoice {
    /// The spelling in traces and on the command line.
    public let name: String

    /// Shapes and places both, so that the ink has to tell.
    public static let either: SnapExpectation = SnapExpectation(name: "either")
    /// People sketch, so a drawing snaps readily.
    public static let shapes: SnapExpectation = SnapExpectation(name: "shapes")
    /// People trace, so no snap moves an outline by over 20 points.
    public static let places: SnapExpectation = SnapExpectation(name: "places")

    /// Every expectation.
    public static let allCases: [SnapExpectation] = [either, shapes, places]
}
