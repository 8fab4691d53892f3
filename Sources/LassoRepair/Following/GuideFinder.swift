/// Finds the guides near one gesture, and notes what it found, so that a recording can hold just those.
package final class GuideFinder<P: Position> {
    private let sources: [Guides<P>]
    /// The pieces of `sources` on which any answer rested, or `nil` if none were looked for.
    ///
    /// Those that proved too dense are among them, so that a replay with only these comes to the same answers.
    package private(set) var consulted: [GuidePath]?
    package private(set) var problem: GuideProblem?

    /// Guides that lie on average closer together than this many points cannot be told apart by a finger.
    private static var finestSpacing: Double { 4.5 }
    /// More pieces than this near one place are too dense without measuring.
    private static var mostPiecesNearby: Int { 1_500 }

    @_specialize(where P == Coordinate)
    @_specialize(where P == Point)
    package init(_ sources: [Guides<P>]) {
        self.sources = sources.filter { !$0.isEmpty }
    }

    package var isEmpty: Bool { sources.isEmpty }

    /// Throws if a tile could not be read, and these guides refuse that.
    package func requireSoundTiles() throws {
        if case .failed(let error) = problem, sources.contains(where: \.refusesFaultyTiles) { throw error }
    }

    /// The nearest point guide within `radius` of a plane's origin.
    package func point(within radius: Double, in plane: LocalPlane) -> Point? {
        var found: [Point] = []
        for guides in sources {
            guides.forEachPiece(near: plane.box(Box([plane.origin]), expandedBy: radius)) {
                if $0.path.positions.count == 1 { found.append($0.path.positions[0]) }
            }
        }
        func distance(_ position: Point) -> Double { plane.point(for: plane.nearby([position])[0]).asVector.length }
        let nearest = found.filter { distance($0) <= radius }.min {
            (distance($0), $0.x, $0.y) < (distance($1), $1.x, $1.y)
        }
        consulted = (consulted ?? []) + (nearest.map { [GuidePath([$0])] } ?? [])
        return nearest.map { plane.nearby([$0])[0] }
    }

    /// The network of all lines within `radius` of some points of a plane, or `nil` if there are none or too many.
    ///
    /// - Parameter others: Gives further guides within a box of positions. They are not noted, since a replay has them anyway.
    package func network(
        within radius: Double, of probes: [Point], in plane: LocalPlane, and others: (Box) -> Guides<P>
    ) -> GuideNetwork? {
        consulted = consulted ?? []
        let windows = probes.map { plane.box(Box([plane.position(at: $0)]), expandedBy: radius) }
        guard let tiles = tiles(in: windows, pointSize: plane.pointSize) else { return nil }
        let noted = sources + tiles
        let all = noted + [others(windows.reduce(Box.empty) { $0.union($1) })]

        // For each source's pieces, by their numbers: the probes that are near them.
        var hits = [[Int: (path: GuidePath, probes: [Int])]](repeating: [:], count: all.count)
        for (index, window) in windows.enumerated() {
            var count = 0
            for source in all.indices {
                all[source].forEachPiece(near: window) { piece in
                    guard piece.path.positions.count > 1 else { return }
                    if piece.path.rank == nil { count += 1 }
                    hits[source][piece.number, default: (piece.path, [])].probes.append(index)
                }
            }
            if count > Self.mostPiecesNearby, isCrowded(window, among: all, noting: noted.count) { return tooDense() }
        }

        let ordered = hits.map { $0.sorted { $0.key < $1.key }.map(\.value) }
        var nearby = NearbySegments(probes: probes, radius: radius, plane: plane)
        // A rank that would crowd those above it is left out, with all below it.
        for ranks in [[nil, .main], [.street], [.path]] as [[GuideRank?]] {
            var more = nearby
            for source in all.indices {
                for hit in ordered[source] where ranks.contains(hit.path.rank) {
                    let isUsed = more.take(plane.nearby(hit.path.positions), rank: hit.path.rank, near: hit.probes)
                    if isUsed, source < noted.count { consulted?.append(hit.path) }
                }
            }
            guard more.medianSpacing >= Self.finestSpacing else {
                if nearby.segments.isEmpty { return tooDense() }
                break
            }
            nearby = more
        }
        return nearby.segments.isEmpty ? nil : GuideNetwork(nearby.segments, in: plane)
    }

    /// `nil` unless all are at hand, since a stroke that followed only some would be half right.
    private func tiles(in windows: [Box], pointSize: Double) -> [Guides<P>]? {
        var tiles: [Guides<P>] = []
        for source in sources.compactMap(\.source) {
            switch source.guides(in: windows, pointSize: pointSize) {
            case .success(let found): tiles += found as? [Guides<P>] ?? []
            case .failure(let reason):
                problem = reason
                if reason != .notCovered { return nil }
            }
        }
        return tiles
    }

    /// Whether a window has too many different pieces with no rank. If so, just enough of them are noted to show that.
    private func isCrowded(_ window: Box, among all: [Guides<P>], noting notedCount: Int) -> Bool {
        var distinct = Set<GuidePath>()
        var evidence: [GuidePath] = []
        for source in all.indices {
            all[source].forEachPiece(near: window) { piece in
                guard distinct.count <= Self.mostPiecesNearby, piece.path.positions.count > 1, piece.path.rank == nil
                else { return }
                if distinct.insert(piece.path).inserted, source < notedCount { evidence.append(piece.path) }
            }
        }
        guard distinct.count > Self.mostPiecesNearby else { return false }
        consulted? += evidence
        return true
    }

    private func tooDense() -> GuideNetwork? {
        problem = .tooDense
        return nil
    }
}
