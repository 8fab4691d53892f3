/// The tolerances and choices that decide what a stroke becomes. A trace stores them for its replay.
///
/// ```swift
/// var pad = Sketchpad(viewport: viewport)
/// pad.settings.predicts = true
/// pad.settings.snapping.moment = .hold
/// ```
public struct SketchSettings: Sendable, Hashable {
    /// How far a simplified outline may stray from the stroke, in view points, from 0 to 100.
    public var simplifyTolerance: Double = 1
    /// Which shapes the `auto` tool snaps to, and how readily.
    public var snapping: SnapOptions = .standard
    /// How outlines are repaired.
    public var repair: RepairOptions = RepairOptions()
    /// With `auto`, the longest pause after an open stroke for the next to continue it, in seconds. 0 joins none.
    public var joinInterval: Double = 1.5
    /// With `auto`, how near the ends of two open strokes must be to join, in view points.
    public var joinDistance: Double = 28

    /// How near a corner or a pin must be to a guide to land on it, in view points. 0 follows no guide.
    ///
    /// It also scales how far a stroke may stray and still follow: at the default of 18, up to 42 points.
    public var followDistance: Double = SketchSettings.usualFollowDistance
    /// Whether the edges of visible overlays are guides too.
    public var followsOverlays: Bool = false
    /// With `polygon`, whether two corners on one guide are joined along it.
    public var joinsAlongGuides: Bool = true

    /// Whether updates carry the shape that lifting the finger now would give.
    public var predicts: Bool = false

    /// How far from a finger a handle or an edge can be taken, in view points, from 1 to 100.
    public var reach: Double = Touch.reach

    /// How far a pen or a mouse reaches, in points. With 0, they reach as far as a finger.
    public var preciseReach: Double = 0

    /// Whether `union` and `subtract` act on editable areas as on drawn ones.
    public var combinesEditable: Bool = false

    /// Whether a drag inside the selection moves it whole. If not, that drag is spare.
    public var allowsMoving: Bool = true

    /// Whether moving a corner or reshaping an edge that two areas share changes both. Under `avoid` it always does.
    public var keepsEdgesShared: Bool = true

    /// Whether a corner that is tapped or dragged snaps to right angles, and to the directions of nearby sides.
    public var snapsToRightAngles: Bool = false

    static let usualFollowDistance: Double = 18

    /// The default settings.
    public init() {}

    package func validate() throws {
        try simplifyTolerance.require("simplifyTolerance", in: 0...100)
        try joinInterval.require("joinInterval", in: 0...3_600)
        try joinDistance.require("joinDistance", in: 0...1_000)
        try followDistance.require("followDistance", in: 0...100)
        try reach.require("reach", in: 1...100)
        try preciseReach.require("preciseReach", in: 0...100)
        try snapping.validate()
        try repair.validate()
    }
}

extension SketchSettings {
    /// One setting, by its key in traces.
    package enum Field: String, CaseIterable, Sendable {
        case snap, repair, snapWhen, simplifyTolerance, minimumConfidence, levelingAngle, wobble, joinInterval,
            joinDistance
        case reach
        case preciseReach
        case followDistance, followsOverlays, joinsAlongGuides, predicts, expects, allowsMoving, combinesEditable
        case keepsEdgesShared, snapsToRightAngles
    }

    /// Takes some fields from other settings.
    mutating func take(_ fields: [Field], from other: SketchSettings) {
        for field in fields {
            switch field {
            case .snap: snapping.shapes = other.snapping.shapes
            case .repair: repair.policy = other.repair.policy
            case .snapWhen: snapping.moment = other.snapping.moment
            case .simplifyTolerance: simplifyTolerance = other.simplifyTolerance
            case .minimumConfidence: snapping.minimumConfidence = other.snapping.minimumConfidence
            case .levelingAngle: snapping.levelingAngle = other.snapping.levelingAngle
            case .wobble: repair.wobble = other.repair.wobble
            case .joinInterval: joinInterval = other.joinInterval
            case .joinDistance: joinDistance = other.joinDistance
            case .reach: reach = other.reach
            case .preciseReach: preciseReach = other.preciseReach
            case .combinesEditable: combinesEditable = other.combinesEditable
            case .allowsMoving: allowsMoving = other.allowsMoving
            case .keepsEdgesShared: keepsEdgesShared = other.keepsEdgesShared
            case .snapsToRightAngles: snapsToRightAngles = other.snapsToRightAngles
            case .expects: snapping.expects = other.snapping.expects
            case .predicts: predicts = other.predicts
            case .followDistance: followDistance = other.followDistance
            case .followsOverlays: followsOverlays = other.followsOverlays
            case .joinsAlongGuides: joinsAlongGuides = other.joinsAlongGuides
            }
        }
    }
}
