extension Partition {
    /// Stands for the side of an edge that is no one area's.
    private static let nobody: Int = -1
    /// An edge that is shorter than this share of a strip is its end, and not a side.
    private static let endShare: Double = 0.25

    /// The lines that part a face among the areas round it, each halfway between two of them.
    ///
    /// The face is triangulated, and the lines join the middles of the triangles' edges that run from one area to
    /// another: its chordal axis. Where two rough versions of an edge have like vertices, that is their mean.
    ///
    /// - Parameters:
    ///   - face: An overlap or a gap.
    ///   - side: Gives the area that a face beside it counts for, if it is settled.
    func midlines(of face: Face, side: (Int) -> Int?) -> [[Point]] {
        var neighbours: [Segment: Int] = [:]
        var lengths: [Int: Double] = [:]
        for border in face.borders {
            let owner = border.across.flatMap(side)
            if let owner { lengths[owner, default: 0] += border.length }
            neighbours[border.segment] = owner ?? Self.nobody
        }
        guard Set(neighbours.values).subtracting([Self.nobody]).count > 1 else { return [] }
        // A vertex where two neighbours meet has no side, and a line ends there.
        var sides: [Point: Int] = [:]
        let rings = face.polygon.rings.map { given in
            let (ring, beyond) = self.sides(of: given, neighbours: neighbours, lengths: lengths)
            let isMeeting = ring.indices.map { beyond[$0] != beyond[($0 + ring.count - 1) % ring.count] }
            return ring.indices.flatMap { index -> [Point] in
                if !isMeeting[index] { sides[ring[index]] = beyond[index] }
                guard isMeeting[index], isMeeting[(index + 1) % ring.count] else { return [ring[index]] }
                let middle = Segment(ring[index], ring[cyclic: index + 1]).middle
                sides[middle] = beyond[index]
                return [ring[index], middle]
            }
        }
        // GEOS refuses some slivers. Those go whole to one neighbour.
        let triangles = (try? Faces.Face.triangles(of: rings)) ?? []
        return triangles.flatMap { triangle -> [[Point]] in
            let crossings = triangle.closed.segments.filter { edge in
                sides[edge.start] != nil && sides[edge.end] != nil && sides[edge.start] != sides[edge.end]
            }
            let ends = crossings.map(\.middle) + triangle.filter { sides[$0] == nil }
            return ends.count > 2 ? ends.map { [$0, ends.mean] } : ends.count == 2 ? [ends] : []
        }
    }

    /// A ring, and the area beyond each of its edges.
    ///
    /// A strip between two areas may end square, at a street or at a third area. That end is halved between the two, so
    /// that the line runs straight to it, where it would else fork.
    ///
    /// - Parameter lengths: How far each area runs along the face.
    private func sides(of ring: Ring, neighbours: [Segment: Int], lengths: [Int: Double]) -> (Ring, [Int]) {
        let edges = ring.closed.segments
        let beyond = edges.map { neighbours[$0] ?? Self.nobody }
        let parts = ring.indices.flatMap { index -> [(start: Point, side: Int)] in
            let (edge, side) = (edges[index], beyond[index])
            let before = beyond[(index + ring.count - 1) % ring.count]
            let after = beyond[(index + 1) % ring.count]
            let stripLength = min(lengths[before] ?? 0, lengths[after] ?? 0)
            let isEnd =
                Set([before, side, after]).count == 3
                && plane.distance(from: edge.start, to: edge.end) < Self.endShare * stripLength
            return isEnd ? [(ring[index], before), (edge.middle, after)] : [(ring[index], side)]
        }
        return (parts.map(\.start), parts.map(\.side))
    }
}
