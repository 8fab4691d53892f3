/// Finds the guides near one gesture, and notes what it found, so that a recording can hold just those.
package final class GuideFinder<P: Position> {
    private let sources: [Guides<P>]
    /// The pieces of `sources` on which any answer rested, or `nil` if none were looked for.
    ///
    /// Those that proved too dense are among them, so that a replay with only these comes to the same answers.
    package private(set) var consulted: [[Point]]?
    package private(set) var foundTooDense: Bool = false

    /// Guides that lie on average closer together than this many points cannot be told apart by a finger.
    private static var finestSpacing: Double { 4.5 }
    /// More pieces than this near one place are too dense without measuring.
    private static var mostPiecesNearby: Int { 1_500 }

    package init(_ sources: [Guides<P>]) {
        self.sources = sources.filter { !$0.isEmpty }
    }

    package var isEmpty: Bool { sources.isEmpty }

    /// The nearest point guide within `radius` of a plane's origin.
    package func point(within radius: Double, in plane: LocalPlane) -> Point? {
        var found: [Point] = []
        for guides in sources {
            guides.forEachPiece(near: plane.box(Box([plane.origin]), expandedBy: radius)) {
                if $0.positions.count == 1 { found.append($0.positions[0]) }
            }
        }
        func distance(_ position: Point) -> Double { plane.point(for: plane.nearby([position])[0]).asVector.length }
        let nearest = found.filter { distance($0) <= radius }.min {
            (distance($0), $0.x, $0.y) < (distance($1), $1.x, $1.y)
        }
        consulted = (consulted ?? []) + (nearest.map { [[$0]] } ?? [])
        return nearest.map { plane.nearby([$0])[0] }
    }

    /// The network of all lines within `radius` of some points of a plane, or `nil` if there are none or too many.
    ///
    /// - Parameter others: Gives further guides within a box of positions. They are not noted, since a replay has them anyway.
    package func network(
        within radius: Double, of probes: [Point], in plane: LocalPlane, and others: (Box) -> Guides<P>
    ) -> GuideNetwork? {
        let all = sources + [others(plane.box(Box(probes.map(plane.position)), expandedBy: radius))]
        consulted = consulted ?? []

        // For each source's pieces, by their numbers: the probes that are near them.
        var hits = [[Int: (positions: [Point], probes: [Int])]](repeating: [:], count: all.count)
        for (index, probe) in probes.enumerated() {
            let window = plane.box(Box([plane.position(at: probe)]), expandedBy: radius)
            var count = 0
            for source in all.indices {
                all[source].forEachPiece(near: window) { piece in
                    guard piece.positions.count > 1 else { return }
                    count += 1
                    hits[source][piece.number, default: (piece.positions, [])].probes.append(index)
                }
            }
            if count > Self.mostPiecesNearby, isCrowded(window, among: all) { return tooDense() }
        }

        var nearby = NearbySegments(probes: probes, radius: radius, plane: plane)
        for source in all.indices {
            for (_, hit) in hits[source].sorted(by: { $0.key < $1.key }) {
                let isUsed = nearby.take(plane.nearby(hit.positions), near: hit.probes)
                if isUsed, source < sources.count { consulted?.append(hit.positions) }
            }
        }
        guard nearby.medianSpacing >= Self.finestSpacing else { return tooDense() }
        return nearby.segments.isEmpty ? nil : GuideNetwork(Array(nearby.segments), in: plane)
    }

    /// Whether there are too many different pieces in a window. If so, just enough of them are noted to show that.
    private func isCrowded(_ window: Box, among all: [Guides<P>]) -> Bool {
        var distinct = Set<[Point]>()
        var evidence: [[Point]] = []
        for source in all.indices {
            all[source].forEachPiece(near: window) { piece in
                guard distinct.count <= Self.mostPiecesNearby, piece.positions.count > 1 else { return }
                if distinct.insert(piece.positions).inserted, source < sources.count {
                    evidence.append(piece.positions)
                }
            }
        }
        guard distinct.count > Self.mostPiecesNearby else { return false }
        consulted? += evidence
        return true
    }

    private func tooDense() -> GuideNetwork? {
        foundTooDense = true
        return nil
    }
}
