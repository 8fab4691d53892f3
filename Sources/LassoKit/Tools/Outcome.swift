/// How a gesture ended: with an overlay, or with the reason why there is none.
///
/// ```swift
/// var pad = Sketchpad(viewport: viewport)
/// for touch in touches {
///     if let reason = try pad.handle(touch).outcome?.reason { print("Nothing was drawn: \(reason)") }
/// }
/// ```
public struct Outcome<P: Position>: Sendable {
    /// The overlay that the gesture made; after a union, the merged one; after a subtraction, the topmost that is left.
    public internal(set) var overlay: Overlay<P>?
    /// Why there is no overlay.
    public internal(set) var reason: NoOverlayReason?
    /// What the `auto` tool made of the drawing.
    public internal(set) var recognition: Recognition?
    /// What was repaired in the stroke, before it was combined with other areas.
    public internal(set) var repairReport: RepairReport<P>?
    /// How far to trust the area, if it was walked.
    public internal(set) var walkReport: WalkReport<P>?
    /// The stroke as the finger drew it, in view points.
    public internal(set) var stroke: [Point] = []
    /// The cleaned and simplified stroke, with any that it continued, in view points. Empty if the tool needs none.
    public internal(set) var simplifiedStroke: [Point] = []

    /// The stretches that were laid on guides, in view points.
    public internal(set) var followed: [[Point]] = []

    /// Why the guides could not be followed, if so.
    public internal(set) var guideProblem: GuideProblem?

    var findAlternatives: (@Sendable () -> [Alternative])?

    /// Up to three other readings of the stroke, for ``SketchAction/choose(_:)``.
    ///
    /// - Complexity: They are worked out each time that this is read, and cost nothing otherwise.
    public var alternatives: [Alternative] { findAlternatives?() ?? [] }

    /// The shape that was recognised, unless it is freeform.
    package var snap: ShapeCandidate? { recognition.flatMap { $0.best.kind == .freeform ? nil : $0.best } }
}
