/// One way to take a stroke: as a shape, along the guides, or as it was drawn.
public struct StrokeReading: NamedChoice {
    /// The spelling in traces and in `lasso live`.
    public let name: String

    /// The outline as the finger drew it, repaired but not snapped.
    public static let asDrawn: StrokeReading = StrokeReading(name: "as-drawn")
    /// The outline laid on the guides.
    public static let followed: StrokeReading = StrokeReading(name: "followed")
    /// All that the stroke runs round, with the tails and loops that repair left out.
    public static let unrepaired: StrokeReading = StrokeReading(name: "unrepaired")
    /// The outline as drawn, with the holes that repair kept filled in.
    public static let filled: StrokeReading = StrokeReading(name: "filled")

    /// The stroke snapped to a shape. For ``ShapeKind/freeform`` that is ``asDrawn``.
    public static func shape(_ kind: ShapeKind) -> StrokeReading {
        kind == .freeform ? asDrawn : StrokeReading(name: kind.name)
    }

    /// Every reading.
    public static let allCases: [StrokeReading] =
        [asDrawn, followed, unrepaired, filled]
        + [ShapeKind.circle, .ellipse, .rectangle, .triangle, .polygon, .line].map(shape)

    /// The shape that it snaps to, if it does.
    public var shape: ShapeKind? { ShapeKind(named: name) }

    /// The policy that it repairs by, if that is not the settings' own.
    var policy: RepairPolicy? { self == .unrepaired ? .minimal : self == .filled ? .allFaces : nil }
}

/// Another reading of the last stroke, which ``SketchAction/choose(_:)`` puts in place of its result.
///
/// ```swift
/// var pad = Sketchpad(viewport: viewport)
/// for touch in touches { try pad.handle(touch) }
/// if let other = pad.alternatives.first { try pad.perform(.choose(other.reading)) }
/// ```
public struct Alternative: Sendable, Hashable, Identifiable {
    /// How it takes the stroke.
    public let reading: StrokeReading
    /// What it looks like before it is combined with other areas, in view points: its rings, each back to its start, or its path.
    public package(set) var paths: [[Point]]

    /// Its ``reading``, since no two alternatives have the same.
    public var id: StrokeReading { reading }
    /// The longest of its ``paths``.
    public var outline: [Point] { paths.max { $0.length < $1.length } ?? [] }
}
