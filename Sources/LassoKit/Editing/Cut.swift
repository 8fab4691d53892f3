/// A stroke laid over an area, whose ends `split` and `reshape` may lead on to its edge.
struct Cut {
    /// One end of the stroke, seen from the area.
    struct End {
        /// In the local plane, running inwards from this end.
        fileprivate let path: MeasuredPath
        /// The length of stroke before it first meets the area's edge, if it ever does.
        let lengthToEdge: Double?
        /// The nearest place on the edge, if that is within a finger's reach.
        let nearestEdge: Point?
        let isInside: Bool

        var tip: Point { path.points[0] }
        var gap: Double { nearestEdge?.distance(to: tip) ?? .infinity }
    }

    let area: PlanarArea
    private let plane: LocalPlane
    private let reach: Double
    private let stroke: [Point]
    /// The area's outlines in the local plane.
    private let outlines: [[Point]]

    /// A stroke is lengthened this many points past an edge, so that it surely crosses.
    private static let overshoot: Double = 1.5

    /// The stroke and the area are positions in one copy of the world.
    init(_ stroke: [Point], across area: PlanarArea, in plane: LocalPlane, reach: Double) {
        self.reach = reach
        self.stroke = stroke
        self.area = area
        self.plane = plane
        outlines = area.outlines.map { $0.map(plane.point) }
    }

    func ends() throws -> [End] {
        let edges = EdgeIndex(area.outlines, within: plane.box(Box(stroke), expandedBy: reach), in: plane)
        return try [stroke, stroke.reversed()].map { positions in
            let path = MeasuredPath(positions.map(plane.point))
            return End(
                path: path, lengthToEdge: try lengthToEdge(along: path),
                nearestEdge: edges.foot(of: positions[0], within: reach).map { plane.point(for: $0.position) },
                isInside: try area.covers([positions[0]]) == [true])
        }
    }

    /// Where an end would meet the edge if it went straight on, if that is about within reach.
    func edge(aheadOf end: End) throws -> Point? {
        let heading = (end.tip - end.path.point(at: reach)).direction
        // An end that comes in at 45° is about this much further from the edge along its own way.
        let slantedReach = 1.5 * reach
        let ray = MeasuredPath([end.tip, end.tip + heading * slantedReach])
        return try lengthToEdge(along: ray).map(ray.point)
    }

    /// The positions that take an end on to a place on the edge, and just past it.
    func lead(from end: End, to target: Point?) -> [Point] {
        target.map { [$0, $0 + ($0 - end.tip).direction * Self.overshoot].map(plane.position) } ?? []
    }

    private func lengthToEdge(along path: MeasuredPath) throws -> Double? {
        let edgeCount = path.points.count - 1
        let near = outlines.filter { Box($0).intersects(Box(path.points)) }
        return try Crossings.detailed(in: [path.points] + near).filter {
            $0.firstEdge < edgeCount && $0.secondEdge >= edgeCount
        }
        .map { path.distances[$0.firstEdge] + path.points[$0.firstEdge].distance(to: $0.location) }.min()
    }
}
