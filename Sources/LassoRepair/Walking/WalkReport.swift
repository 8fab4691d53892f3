/// How far to trust the area of a walk.
public struct WalkReport<P: Position>: Sendable, Hashable {
    /// The indices of the fixes that were left out: wild ones, a cold start, and the way in and back.
    public let fixesLeftOut: [Int]
    /// The stretches of the outline along which nobody walked. A walk with a fix at each corner has none.
    public let unwalkedStretches: [[P]]
    /// How many times the walker went round.
    public let lapCount: Int
    /// The area's uncertainty in m², or a canvas's square units. It is meant as two standard deviations.
    public let areaUncertainty: Double

    /// A receiver errs to one side for about this many metres of walking.
    private static var driftLength: Double { 60 }
    /// This share of the error's variance is to one side all the way round, which more laps do not mend.
    private static var biasShare: Double { 1.0 / 16 }
    /// Nobody walked where no fix lies within this many times the error, or the longest stride.
    private static var walkedReach: Double { 2.5 }

    /// - Parameter region: The area in the track's plane.
    init(of region: PlanarArea, along track: Track, fixCount: Int, laps: Int) {
        let reach = max(Self.walkedReach * track.error, track.isSparse ? 0 : track.longestStride / 2)
        let edges = EdgeIndex(region.outlines, within: region.box, in: .plainCanvas)
        let used = track.places.filter { edges.foot(of: $0.point, within: reach) != nil }
        fixesLeftOut = Set(0..<fixCount).subtracting(used.map(\.index)).sorted()
        let stretches = track.isSparse ? [] : Self.stretches(of: region, furtherThan: reach, from: used.map(\.point))
        unwalkedStretches = stretches.map { $0.map { P(planar: P.surface.tidied(track.plane.position(at: $0))) } }
        lapCount = laps

        // A stated accuracy is a radius, of which the part across the boundary counts.
        let stated = used.compactMap(\.accuracy)
        let error = (stated.isEmpty ? track.error : (stated.sum { $0 * $0 } / Double(stated.count)).squareRoot()) / 2
        let perimeter = region.rings.sum(of: \.perimeter)
        let leverage =
            track.isSparse
            ? region.rings.sum { ring in
                ring.indices.sum { (ring[cyclic: $0 + 1] - ring[cyclic: $0 - 1]).squaredLength / 4 }
            }
            : perimeter
                * (min(Self.driftLength, perimeter / 4) / Double(laps).squareRoot() + Self.biasShare * perimeter)
        // Where nobody walked, the boundary may bow either way by a tenth of that stretch.
        let unknown = stretches.sum { $0.length * $0.length / 15 }
        areaUncertainty = (2 * (error * error * leverage).squareRoot() + unknown).asMeasure
    }

    private static func stretches(of region: PlanarArea, furtherThan reach: Double, from fixes: [Point]) -> [[Point]] {
        let near = fixes.reduce(into: BoxTree<Point>()) { $0.insert($1, in: Box($1, $1)) }
        return region.outlines.flatMap { outline in
            let path = MeasuredPath(outline)
            let samples = path.samples(count: Int(min(2 * path.length / reach, 20_000)) + 2)
            var runs = samples.runs { start, end in
                let middle = start.interpolated(to: end, at: 0.5)
                return near.nearest(to: middle) { $0.distance(to: middle) }?.distance(to: middle) ?? .infinity > reach
            }
            if runs.count > 1, runs[0].first == samples.first, runs.last?.last == samples.last {
                runs[0] = runs.removeLast() + runs[0].dropFirst()
            }
            return runs.map { $0.simplified(tolerance: reach / 100) }
        }
    }
}
