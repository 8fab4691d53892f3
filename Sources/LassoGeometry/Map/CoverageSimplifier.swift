/// Simplifies areas that tile, so that they still do: each edge between two junctions once, by Douglas and Peucker.
///
/// A chord replaces a stretch only if no other vertex lies between the two, which keeps every edge clear of every other
/// (Saalfeld 1999). GEOS's simplifier for coverages bounds no distance, and its other one recurses once for each
/// vertex of a staircase, which overflows a phone's stack.
package struct CoverageSimplifier {
    private let areas: [PlanarArea]
    private var tolerance: Double = 0
    private let surface: Surface
    private let edges: Set<Segment>
    private var chords: Set<Segment> = []
    private var junctions: Set<Point> = []
    private var numbers: [Point: Int] = [:]
    private var vertices: BoxTree<(position: Point, number: Int)> = BoxTree()
    /// For each vertex, by its number: the last arc that had it, and its index there.
    private var places: [(arc: Int, index: Int)] = []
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
        var degrees: [Int] = []
        for vertex in edges.flatMap({ [$0.start, $0.end] }) {
            if let number = numbers[vertex] {
                degrees[number] += 1
            } else {
                numbers[vertex] = degrees.count
                vertices.insert((vertex, degrees.count), in: Box(vertex, vertex))
                degrees.append(1)
            }
        }
        junctions = Set(numbers.filter { degrees[$0.value] != 2 }.keys)
        places = Array(repeating: (-1, 0), count: degrees.count)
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
        for (index, vertex) in arc.enumerated() {
            if let number = numbers[vertex] { places[number] = (arcs.count, index) }
        }
        let kept = arc.map(plane.point).indicesKept(tolerance: tolerance) { range in
            let chord = Segment(arc[range.lowerBound], arc[range.upperBound])
            return !edges.contains(chord) && isClear(between: range, of: arc, andItsChordIn: plane)
                && chords.insert(chord).inserted
        }
        arcs[key] = kept.map { arc[$0] }
        return kept.map { arc[$0] }
    }

    private func isClear(between range: ClosedRange<Int>, of arc: [Point], andItsChordIn plane: LocalPlane) -> Bool {
        let stretch = Array(arc[range])
        guard let start = stretch.first, let end = stretch.last, start != end else { return false }
        let (from, to) = (plane.point(for: start), plane.point(for: end))
        var isClear = true
        vertices.forEach(meeting: Box(stretch)) { vertex, number in
            let isOwn =
                places[number].arc == arcs.count && range.contains(places[number].index) || vertex == start
                || vertex == end
            guard isClear, !isOwn else { return }
            let seen = plane.point(for: vertex)
            let distance = seen.squaredDistance(toSegment: from, to).squareRoot()
            // On a dense outline the next vertices lie close to any chord's ends, and are in no danger there.
            let clearance = min(plane.hairline, min(tolerance, seen.distance(to: from), seen.distance(to: to)) / 10)
            isClear = distance > tolerance || distance > clearance && stretch.winding(around: vertex) == 0
        }
        return isClear
    }
}
