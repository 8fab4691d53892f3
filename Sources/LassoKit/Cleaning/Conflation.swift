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

    func laid(_ area: Area<P>) throws -> Area<P> {
        let polygons = try area.joined.polygons.map { try $0.map(laid(ring:)) }
        guard polygons != area.joined.polygons else { return area }
        return try PolygonRepairer<P>().repair(planar: polygons, mustBeClosed: false).area ?? area
    }

    private func laid(ring: Ring) throws -> Ring {
        let plane = LocalPlane(around: Box(ring).center, pointSize: reach / Trellis.reach, on: P.surface)
        var settings = SketchSettings()
        settings.simplifyTolerance = 0
        let follower = Follower(ring.map(plane.point), isClosed: true, settings: settings)
        guard var trellis = follower.trellis(among: GuideFinder([guides], overlaysOf: nil), in: plane),
            let laid = follower.course(through: &trellis, at: Self.costs)?.path.planar
        else { return ring }
        // Both sides of a strip beside a street would come to lie on it.
        return abs(laid.signedArea) > abs(ring.signedArea) / 2 ? laid : ring
    }
}
