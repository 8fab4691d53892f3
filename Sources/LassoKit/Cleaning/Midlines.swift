extension Partition {
    /// Stands for the side of an edge that is no one area's.
    private static let nobody: Int = -1

    /// The lines that part a face among the areas round it, each halfway between two of them.
    ///
    /// The face is triangulated, and the lines join the middles of the triangles' edges that run from one area to
    /// another: its chordal axis. Where two rough versions of an edge have like vertices, that is their mean.
    func midlines(of face: Face) -> [[Point]] {
        var neighbours: [Segment: Int] = [:]
        var shores: Set<Segment> = []
        for border in face.borders {
            let owners = border.across.map { faces[$0].owners } ?? []
            if owners.isEmpty { shores.insert(border.segment) }
            neighbours[border.segment] = owners.count == 1 ? owners[0] : Self.nobody
        }
        guard Set(neighbours.values).subtracting([Self.nobody]).count > 1 else { return [] }
        // A vertex where two neighbours meet has no side, and a line ends there.
        var sides: [Point: Int] = [:]
        let rings = face.polygon.rings.map { given in
            let (ring, beyond) = Self.sides(of: given, neighbours: neighbours, shores: shores)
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
    /// Where two areas end flush, as on a street, the shore across their overlap is halved between them. The line then
    /// runs straight to it, where it would else fork.
    private static func sides(of ring: Ring, neighbours: [Segment: Int], shores: Set<Segment>) -> (Ring, [Int]) {
        let edges = ring.closed.segments
        let beyond = edges.map { neighbours[$0] ?? nobody }
        let parts = ring.indices.flatMap { index -> [(start: Point, side: Int)] in
            let before = beyond[(index + ring.count - 1) % ring.count]
            let after = beyond[(index + 1) % ring.count]
            let isFlushEnd = shores.contains(edges[index]) && before != after && before != nobody && after != nobody
            return isFlushEnd ? [(ring[index], before), (edges[index].middle, after)] : [(ring[index], beyond[index])]
        }
        return (parts.map(\.start), parts.map(\.side))
    }
}
