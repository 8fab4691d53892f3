/// The stretches that a stroke under way follows. Only its last part is matched again as it grows.
struct LiveMatch: Sendable {
    /// What later ink can no longer change, as positions, and as the view that it was last seen in shows it.
    private var settled: [[GroundPoint]] = []
    private var settledInView: [[Point]] = []
    private var viewport: Viewport?
    /// The first of the stroke's points that is matched again, and how much ink from there on is settled.
    private var start: Int = 0
    private var settledLength: Double = 0

    /// A stretch is matched with at least this many points of ink on either side before it is settled.
    private static let context: Double = 96

    /// Takes in how the stroke has grown, and gives all that it follows, in view points.
    mutating func stretches<P>(of stroke: Stroke, in workspace: Workspace<P>) throws -> [[Point]] {
        if viewport != workspace.viewport { settledInView = workspace.seen(settled) }
        viewport = workspace.viewport
        let points = stroke.points(from: start, in: workspace.view)
        guard points.count > 1 else { return settledInView }
        let plane = try LocalPlane(at: stroke.last, in: workspace.view)
        let ink = MeasuredPath(try plane.nearby(points.map(workspace.view.position)).map(plane.point))
        let follower = Follower(ink.points, isClosed: false, settings: workspace.settings)
        var trellis = follower.trellis(among: workspace.guides, in: plane, and: workspace.overlayGuides())
        func stretches(from start: Double, to end: Double) -> [[GroundPoint]] {
            guard start < end, var matched = trellis else { return [] }
            defer { trellis = matched }
            return follower.course(through: &matched, over: start...end)?.stretches ?? []
        }

        var unsettled = settledLength
        if ink.length - unsettled > 2 * Self.context {
            let new = stretches(from: unsettled, to: ink.length - Self.context)
            settled += new
            settledInView += workspace.seen(new)
            unsettled = ink.length - Self.context
            let dropped = ink.distances.lastIndex { $0 <= unsettled - Self.context } ?? 0
            start += dropped
            settledLength = unsettled - ink.distances[dropped]
        }
        return settledInView + workspace.seen(stretches(from: unsettled, to: ink.length))
    }
}
