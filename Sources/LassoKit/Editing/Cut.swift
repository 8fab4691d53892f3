/// A stroke laid over an area, and the pieces into which it cuts the plane. `split` and `reshape` choose among them.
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
    private let seams: Seams
    private let reach: Double
    private let stroke: [Point]
    /// The area's outlines in the local plane.
    private let outlines: [[Point]]

    /// A stroke is lengthened this many points past an edge, so that it surely crosses.
    private static let overshoot: Double = 1.5

    /// The stroke and the area are positions in one copy of the world.
    init(_ stroke: [Point], across area: PlanarArea, seams: Seams, reach: Double) {
        self.reach = reach
        self.stroke = stroke
        self.area = area
        self.seams = seams
        outlines = area.outlines.map { $0.map(seams.plane.point) }
    }

    func ends() throws -> [End] {
        let plane = seams.plane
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
        let ray = MeasuredPath([end.tip, end.tip + heading * (1.5 * reach)])
        return try lengthToEdge(along: ray).map(ray.point)
    }

    /// The pieces inside the area and those outside it, once each end has been led on to a place on the edge, or not.
    func pieces(leadingEndsTo targets: [Point?]) throws -> (inside: [PlanarArea], outside: [PlanarArea]) {
        let plane = seams.plane
        let leads = zip([stroke.first, stroke.last], targets).map { end, target -> [Point] in
            guard let end, let target else { return [] }
            return [target, target + (target - plane.point(for: end)).direction * Self.overshoot].map(plane.position)
        }
        let path = seams.welding([leads[0].reversed() + stroke + leads[1]], to: area)
        let lines = try seams.threading(Array(path.joined()), into: area).outlines + path
        _ = try Crossings.of(lines)
        let faces = try Faces(of: lines).all
        let isInside = try area.covers(faces.map { try $0.interiorPoint() })
        let pieces = try zip(faces.map { try PlanarArea(mending: [$0.rings]) }, isInside).filter { !$0.0.isEmpty }
        return (pieces.filter(\.1).map(\.0), pieces.filter { !$0.1 }.map(\.0))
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

extension [PlanarArea] {
    var largestFirst: [PlanarArea] { map { (area: $0, size: $0.planarSize) }.sorted { $0.size > $1.size }.map(\.area) }

    /// Those that lie within a region, as far as a point inside each shows.
    func lying(in region: PlanarArea) throws -> [PlanarArea] {
        try filter { try $0.interiorPoint().map { try region.covers([$0]) == [true] } ?? false }
    }
}
