#if LASSO_SYSTEM_GEOS
    import CGEOS
#else
    import geos
#endif

/// The simple loops that a ring falls into when it is cut at its crossings.
///
/// Most broken rings cross themselves once or twice, and noding and polygonizing those in GEOS takes several times as
/// long. The loops' windings add up to the ring's, so once GEOS has confirmed how they nest, the area follows.
struct Lobes {
    /// Each starts at a crossing.
    private var loops: [Ring] = []

    private static let mostCrossings: Int = 8

    /// `nil` for a ring with no crossings, or with many.
    init?(of ring: Ring) {
        let path = ring.closed
        guard let crossings = try? Crossings.detailed(in: [path], limit: Self.mostCrossings), !crossings.isEmpty else {
            return nil
        }
        let cuts = crossings.flatMap { crossing in
            let point = Self.location(of: crossing, in: path)
            return [crossing.firstEdge, crossing.secondEdge].map { (edge: $0, point: point) }
        }
        var remaining = cuts.sorted {
            ($0.edge, path[$0.edge].distance(to: $0.point)) < ($1.edge, path[$1.edge].distance(to: $1.point))
        }[...]
        var open: [Point] = []
        for edge in ring.indices {
            open.append(ring[edge])
            while let cut = remaining.first, cut.edge == edge {
                remaining.removeFirst()
                if let start = open.lastIndex(of: cut.point) {
                    loops.append(Array(open[start...]))
                    open.removeSubrange(start...)
                }
                open.append(cut.point)
            }
        }
        let start = open.firstIndex { point in cuts.contains { $0.point == point } } ?? 0
        loops.insert(Array(open[start...] + open[..<start]), at: 0)
    }

    /// All that the ring runs round, or `nil` if the loops overlap, touch along an edge or nest twice over.
    func area() throws -> PlanarArea? {
        guard loops.allSatisfy({ $0.count >= 3 }) else { return nil }
        let parents = loops.indices.map { inner in
            let probe = loops[inner][0].interpolated(to: loops[inner][1], at: 0.5)
            return loops.indices.first { $0 != inner && loops[$0].winding(around: probe) != 0 }
        }
        let polygons = loops.indices.filter { parents[$0] == nil }.map { shell in
            [loops[shell]] + loops.indices.filter { parents[$0] == shell }.map { loops[$0] }
        }
        guard polygons.joined().count == loops.count, case .success(let nested) = try PlanarArea.validating(polygons)
        else { return nil }
        guard polygons.count < loops.count else { return nested }
        // An inner loop that runs the same way as its shell is a second lap, and no hole.
        return try PlanarArea(
            mending: polygons.map { rings in
                [rings[0]] + rings.dropFirst().filter { ($0.signedArea > 0) != (rings[0].signedArea > 0) }
            })
    }

    /// GEOS's own point, so that a crossing is the same whichever way its ring is repaired.
    private static func location(of crossing: Crossings.Crossing, in path: [Point]) -> Point {
        let (a, b) = (path[crossing.firstEdge], path[crossing.firstEdge + 1])
        let (c, d) = (path[crossing.secondEdge], path[crossing.secondEdge + 1])
        var (x, y) = (0.0, 0.0)
        let handle = GEOSContext.current.handle
        let doMeet = GEOSSegmentIntersection_r(handle, a.x, a.y, b.x, b.y, c.x, c.y, d.x, d.y, &x, &y) == 1
        return doMeet ? Point(x: x, y: y) : crossing.location
    }
}
