/// One way to take a stroke: as a shape, along the guides, or as it was drawn.
public enum StrokeReading: NamedChoice {
    /// The outline as the finger drew it, repaired but not snapped.
    case asDrawn
    /// The outline laid on the guides.
    case followed
    /// All that the stroke runs round, with the tails and loops that repair left out.
    case unrepaired
    /// The outline as drawn, with the holes that repair kept filled in.
    case filled
    /// The outline with every near-right corner made right.
    case squared
    /// The stroke snapped to a shape.
    case shape(ShapeKind)

    /// The spelling in traces and in `lasso live`.
    public var name: String {
        switch self {
        case .asDrawn: "as-drawn"
        case .followed: "followed"
        case .unrepaired: "unrepaired"
        case .filled: "filled"
        case .squared: "squared"
        case .shape(let kind): kind.name
        }
    }

    /// Every reading.
    public static var allCases: [StrokeReading] {
        [asDrawn, followed, unrepaired, filled, squared]
            + [.circle, .ellipse, .rectangle, .triangle, .polygon, .line].map(StrokeReading.shape)
    }

    /// The shape that it snaps to, if it does.
    public var shape: ShapeKind? { if case .shape(let kind) = self { kind } else { nil } }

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
