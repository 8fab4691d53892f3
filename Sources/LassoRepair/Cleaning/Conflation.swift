/// Lays stored edges on the guides that they run along, by the matching that strokes use.
struct Conflation<P: Position> {
    let guides: Guides<P>
    /// How far from a guide an edge may run, in metres or canvas points.
    let reach: Double

    /// Whoever gives a distance has said that all within it was meant to follow, so free ink costs more than the
    /// furthest guide. Joining is dear, so that a street which an edge only crosses does not catch it.
    private static var costs: MatchingCosts {
        var costs = MatchingCosts.fitted
        costs.hands = [
            MatchingCosts.Hand(
                free: 3, onGuide: 0, squaredDistance: 0.0015, drift: 0.2, squaredDrift: 0.01, detour: 0.1, switching: 40
            )
        ]
        return costs
    }

    /// The matching keeps its spacing for a stretch of up to this many times the reach. A longer ring is taken in pieces.
    private static var longestStretch: Double { 500 }

    func laid(_ area: Area<P>) throws -> Area<P> {
        let polygons = try area.joined.polygons.map { try $0.map(laid(ring:)) }
        guard polygons != area.joined.polygons else { return area }
        return try PolygonRepairer<P>().repair(planar: polygons, mustBeClosed: false).area ?? area
    }

    private func laid(ring: Ring) throws -> Ring {
        var (pieces, length) = ([[ring[0]]], 0.0)
        for (start, end) in zip(ring, ring.closed.dropFirst()) {
            let step = P.surface.length(of: [start, end])
            if length + step > Self.longestStretch * reach, length > 0 {
                pieces.append([start])
                length = 0
            }
            pieces[pieces.count - 1].append(end)
            length += step
        }
        let laid =
            try pieces.count == 1
            ? self.laid(path: ring, isClosed: true) : pieces.flatMap { try self.laid(path: $0, isClosed: false) }.asRing
        // Both sides of a strip beside a street would come to lie on it.
        return abs(laid.signedArea) > abs(ring.signedArea) / 2 ? laid : ring
    }

    /// Returns a path laid on the guides; or as it is, if that would move any of it further than the reach allows.
    private func laid(path: [Point], isClosed: Bool) throws -> [Point] {
        let plane = LocalPlane(around: Box(path).center, pointSize: reach / Trellis.reach, on: P.surface)
        let seen = path.map(plane.point)
        guard isClosed || seen.length <= Self.longestStretch * Trellis.reach * 1.01 else { return path }
        let follower = Follower(seen, isClosed: isClosed, simplifyTolerance: 0)
        let finder = GuideFinder([guides])
        let found = follower.trellis(among: finder, in: plane)
        try finder.requireSoundTiles()
        guard var trellis = found,
            let laid = follower.course(through: &trellis, at: Self.costs)?.path.planar
        else { return path }
        let (before, after) = isClosed ? (seen.closed, laid.closed.map(plane.point)) : (seen, laid.map(plane.point))
        // A corner that goes to the crossing of two guides moves further than either edge.
        return try Deviation.between([before], and: [after]) <= 2 * Trellis.reach ? laid : path
    }
}
