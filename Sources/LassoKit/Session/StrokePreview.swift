/// A change to what is shown under the moving finger. It is in view points, outside the model and its undo.
public struct StrokePreview: Sendable, Hashable {
    private enum Content: Sendable {
        /// A growing line's one new point, which needs no array until it is asked for.
        case newPoint(Point)
        case whole([Point])
        /// A line under which the map has moved, which is projected only if it is asked for.
        indirect case carried(Stroke, into: Projection)
    }

    private let content: Content
    /// Whether the path is a closed rubber band, rather than a growing line.
    public let isClosed: Bool
    /// How to paint the path.
    public let style: OverlayStyle

    /// A carried line is thinned to about this many points, so that a moving map costs the same however long it is.
    private static let mostCarriedPoints: Int = 1_024

    init(_ points: [Point], isClosed: Bool, style: OverlayStyle) {
        content = .whole(points)
        self.isClosed = isClosed
        self.style = style
    }

    init(adding point: Point, style: OverlayStyle) {
        content = .newPoint(point)
        isClosed = false
        self.style = style
    }

    init(carrying stroke: Stroke, into view: Projection, style: OverlayStyle) {
        content = .carried(stroke, into: view)
        isClosed = false
        self.style = style
    }

    package static let removed: StrokePreview = StrokePreview([], isClosed: false, style: .drawnRoute)

    /// The points to add to the preview's path.
    public var points: [Point] {
        switch content {
        case .newPoint(let point): [point]
        case .whole(let points): points
        case .carried(let stroke, let view): stroke.points(in: view, limit: Self.mostCarriedPoints)
        }
    }

    /// Whether to empty the path first. With no points, that removes the preview.
    public var startsOver: Bool { if case .newPoint = content { false } else { true } }

    /// Whether two previews make the same change.
    public static func == (first: StrokePreview, second: StrokePreview) -> Bool {
        (first.points, first.startsOver, first.isClosed, first.style) == (
            second.points, second.startsOver, second.isClosed, second.style
        )
    }

    /// Hashes the points.
    public func hash(into hasher: inout Hasher) { hasher.combine(points) }
}

/// How previews are painted.
public struct PreviewStyles: Sendable, Hashable {
    /// For a growing line.
    public var line: OverlayStyle = .drawnRoute
    /// For a box or a circle that is being dragged out.
    public var rubberBand: OverlayStyle = .rubberBand

    /// The default styles.
    public init() {}

    /// Styles that differ from the defaults as given.
    public init(line: OverlayStyle = .drawnRoute, rubberBand: OverlayStyle = .rubberBand) {
        self.line = line
        self.rubberBand = rubberBand
    }
}
