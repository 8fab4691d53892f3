/// Simplifies areas that tile, so that they still do: each edge between two junctions once, by Douglas and Peucker.
///
/// A chord replaces a stretch only if no other vertex lies between the two, which keeps every edge clear of every other
/// (Saalfeld 1999). GEOS's simplifier for coverages bounds no distance, and its other one recurses once for each
/// vertex of a staircase, which overflows a phone's stack.
package struct CoverageSimplifier {
    private let areas: [PlanarArea]
    private var tolerance: Double = 0
    private let surface: Surface
    private var edges: Set<Segment>
    private var junctions: Set<Point> = []
    private var vertices: BoxTree<Point> = BoxTree()
    /// The arcs that are done, by their first edges.
    private var arcs: [Segment: [Point]] = [:]

    /// Returns the areas with no edge further than `tolerance` from where it was, in metres or a canvas's units.
    package func simplified(tolerance: Double) throws -> [PlanarArea] {
        var work = self
        work.tolerance = tolerance
        return try areas.map { area in
            try PlanarArea(mending: area.polygons.map { rings in rings.map { work.simplified(ring: $0) } })
        }
    }

    package init(_ areas: [PlanarArea], on surface: Surface) {
        self.areas = areas
        self.surface = surface
        let edges = areas.flatMap(\.outlines).flatMap(\.segments).uniqued()
        self.edges = Set(edges)
        var degrees: [Point: Int] = [:]
        for edge in edges {
            for vertex in [edge.start, edge.end] {
                if degrees[vertex] == nil { vertices.insert(vertex, in: Box([vertex])) }
                degrees[vertex, default: 0] += 1
            }
        }
        junctions = Set(degrees.filter { $0.value != 2 }.keys)
    }

    private mutating func simplified(ring: Ring) -> Ring {
        var ends = ring.indices.filter { junctions.contains(ring[$0]) }
        if ends.isEmpty { ends = [ring.indices.min { ring[$0].precedes(ring[$1]) } ?? 0] }
        return zip(ends, ends.dropFirst() + [ends[0] + ring.count]).flatMap { start, end in
            let arc = (start...end).map { ring[cyclic: $0] }
            let canonical = arc.inCanonicalDirection
            let simple = simplified(arc: canonical)
            return (canonical == arc ? simple : simple.reversed()).dropLast()
        }
    }

    private mutating func simplified(arc: [Point]) -> [Point] {
        let key = Segment(arc[0], arc[1])
        if let done = arcs[key] { return done }
        let plane = LocalPlane(around: Box(arc).center, pointSize: 1, on: surface)
        let kept = arc.map(plane.point).indicesKept(tolerance: tolerance) { range in
            let stretch = Array(arc[range])
            return isClear(between: stretch, andItsChordIn: plane)
                && edges.insert(Segment(arc[range.lowerBound], arc[range.upperBound])).inserted
        }
        arcs[key] = kept.map { arc[$0] }
        return kept.map { arc[$0] }
    }

    private func isClear(between stretch: [Point], andItsChordIn plane: LocalPlane) -> Bool {
        guard let start = stretch.first, let end = stretch.last, start != end else { return false }
        let own = Set(stretch)
        let chord = [start, end].map(plane.point)
        var isClear = true
        vertices.forEach(meeting: Box(stretch)) { vertex in
            guard isClear, !own.contains(vertex) else { return }
            let distance = chord.distance(to: plane.point(for: vertex))
            isClear =
                distance > tolerance
                || distance > min(plane.hairline, tolerance / 10) && stretch.winding(around: vertex) == 0
        }
        return isClear
    }
}
