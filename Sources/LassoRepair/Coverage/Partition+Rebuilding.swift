extension Partition {
    /// An area as its faces make it.
    package struct Rebuilt {
        package let area: PlanarArea
        /// Whether it covers what it did, and has only gained the vertices that a neighbour needs.
        package let isRefinement: Bool

        package init(area: PlanarArea, isRefinement: Bool) {
            self.area = area
            self.isRefinement = isRefinement
        }
    }

    /// The areas that differ from the given ones, by their owners' numbers.
    ///
    /// - Parameters:
    ///   - drawn: The area that is being drawn, which is of no use to its neighbours until it is placed.
    ///   - nodingAll: Whether neighbours get each other's vertices everywhere, and not only beside a change.
    package func rebuilt(drawn: Int? = nil, nodingAll: Bool = false) throws -> [Int: Rebuilt] {
        var owned: [Int: Region] = [:]
        var changed = Set(drawn.map { [$0] } ?? [])
        for (index, face) in faces.enumerated() {
            for owner in face.owners { owned[owner, default: []].append(index) }
            if face.owners != face.holders { changed.formUnion(Set(face.owners).symmetricDifference(face.holders)) }
        }
        var dissolved: [Int: PlanarArea] = [:]
        for owner in changed.union(owned.keys)
        where changed.contains(owner) || hasNewNodes(owner, in: owned[owner] ?? []) {
            dissolved[owner] = try Faces.dissolve((owned[owner] ?? []).map { faces[$0].polygon })
        }
        let stored = areas.indices.filter { $0 != drawn }.flatMap { areas[$0].vertices }
        let corners = Set(stored + dissolved.values.flatMap(\.rings).flatMap(corners))
        let needed = nodingAll ? corners : Set(changed.flatMap { dissolved[$0]?.vertices ?? [] }).intersection(corners)
        var result: [Int: Rebuilt] = [:]
        for (owner, area) in dissolved {
            let given = areas.indices.contains(owner) ? areas[owner] : .empty
            let own = Set(owner == drawn ? [] : given.vertices)
            let tidy = try restarted(area, like: given) { own.contains($0) || needed.contains($0) }
            guard changed.contains(owner) || !own.isSuperset(of: tidy.vertices) else { continue }
            result[owner] = Rebuilt(area: tidy, isRefinement: !changed.contains(owner))
        }
        return result
    }

    private func hasNewNodes(_ area: Int, in region: Region) -> Bool {
        region.count != areas[area].polygons.count
            || region.reduce(0) { $0 + faces[$1].borders.count } != areas[area].rings.reduce(0) { $0 + $1.count }
    }

    /// The vertices at which a ring turns. Where ink only crossed an edge, it leaves one that does not.
    private func corners(of ring: Ring) -> [Point] {
        let seen = ring.map(plane.point)
        return ring.indices.filter { index in
            let chord = (seen[cyclic: index - 1], seen[cyclic: index + 1])
            let (arriving, leaving) = (seen[index] - chord.0, chord.1 - seen[index])
            // Beside a very short edge, even a real corner lies close to its chord.
            return min(arriving.length, leaving.length) < tolerance || abs(arriving.turn(to: leaving)) > Self.leastTurn
                || seen[index].squaredDistance(toSegment: chord.0, chord.1) > tolerance * tolerance
        }.map { ring[$0] }
    }

    /// A turn of more than this many radians does not come from rounding.
    private static let leastTurn: Double = 1e-3

    /// An area with only some of its vertices, and with each ring starting where it did.
    private func restarted(_ area: PlanarArea, like given: PlanarArea, keeping isKept: (Point) -> Bool) throws
        -> PlanarArea
    {
        let starts = Set(given.rings.compactMap(\.first))
        return try area.changingOutlines { outlines in
            outlines.map { outline in
                let ring = outline.dropLast().filter(isKept)
                let start = ring.firstIndex(where: starts.contains) ?? 0
                return Array(ring[start...] + ring[..<start]).closed
            }
        }
    }
}
