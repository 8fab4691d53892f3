/// Cuts segments wherever they cross or one ends on another, by a sweep from left to right.
///
/// GEOS's noding joins only what touches exactly, and real side streets stop a rounding error short of the main one.
struct Noding {
    /// A segment, and where it is to be cut.
    private struct Piece {
        let start: Point
        let end: Point
        /// The ends in the plane, and a box round them.
        let from: Point
        let to: Point
        let box: Box
        var cuts: [(fraction: Double, position: Point)] = []

        func distance(to point: Point) -> Double { point.squaredDistance(toSegment: from, to).squareRoot() }
    }

    private var segments: [Piece]
    private let plane: LocalPlane
    private let looseEnds: Set<Point>
    /// Joins between loose ends and the guides that they nearly reach.
    private var connectors: [(Point, Point)] = []

    /// A loose end within this many points of another guide joins it, since the gap hides under the drawn lines.
    private static let looseEndReach: Double = 1

    /// The edges, each once and in an order that depends only on where they are. The guides' own positions stay.
    static func edges(of given: [Segment], in plane: LocalPlane) -> [(Point, Point)] {
        var noding = Noding(given, in: plane)
        for first in noding.segments.indices {
            let box = noding.segments[first].box
            for second in first + 1..<noding.segments.count {
                guard noding.segments[second].box.minX <= box.maxX else { break }
                if noding.segments[second].box.intersects(box) { noding.meet(first, second) }
            }
        }
        return noding.segments.flatMap { segment -> [(Point, Point)] in
            guard !segment.cuts.isEmpty else { return [(segment.start, segment.end)] }
            let path =
                ([segment.start] + segment.cuts.sorted { $0.fraction < $1.fraction }.map(\.position) + [segment.end])
                .withoutRepeats
            return Array(zip(path, path.dropFirst()))
        } + noding.connectors
    }

    private init(_ given: [Segment], in plane: LocalPlane) {
        self.plane = plane
        segments = given.sorted { $0.start == $1.start ? $0.end.precedes($1.end) : $0.start.precedes($1.start) }.map {
            let (start, end) = ($0.start, $0.end)
            let from = plane.point(for: start)
            let to = plane.point(for: end)
            return Piece(
                start: start, end: end, from: from, to: to, box: Box([from, to]).expanded(by: Self.looseEndReach))
        }
        looseEnds = given.reduce(into: [Point: Int]()) { degrees, edge in
            degrees[edge.start, default: 0] += 1
            degrees[edge.end, default: 0] += 1
        }.reduce(into: []) { if $1.value == 1 { $0.insert($1.key) } }
    }

    private mutating func meet(_ first: Int, _ second: Int) {
        let touches = [
            land(segments[second].start, on: first), land(segments[second].end, on: first),
            land(segments[first].start, on: second), land(segments[first].end, on: second),
        ]
        guard !touches.contains(true), !cross(first, second) else { return }
        connect(endsOf: first, to: second)
        connect(endsOf: second, to: first)
    }

    /// Cuts two segments where they cross, and says whether they do.
    private mutating func cross(_ first: Int, _ second: Int) -> Bool {
        // In positions and not in the plane, so that every stroke gets the very same crossing.
        let (here, there) = Point.crossing(
            (segments[first].start, segments[first].end), (segments[second].start, segments[second].end))
        guard here > 0, here < 1, there > 0, there < 1 else { return false }
        let crossing = segments[first].start.interpolated(to: segments[first].end, at: here)
        segments[first].cuts.append((here, crossing))
        segments[second].cuts.append((there, crossing))
        return true
    }

    /// Joins a vertex to a segment that it lies on, and says whether it does.
    private mutating func land(_ vertex: Point, on index: Int) -> Bool {
        guard vertex != segments[index].start, vertex != segments[index].end else { return true }
        let point = plane.point(for: vertex)
        guard segments[index].distance(to: point) < plane.roundingError else { return false }
        switch point.fraction(alongSegment: segments[index].from, segments[index].to) {
        case 0: connectors.append((vertex, segments[index].start))
        case 1: connectors.append((vertex, segments[index].end))
        case let fraction: segments[index].cuts.append((fraction, vertex))
        }
        return true
    }

    /// Joins a segment's loose ends to another that they nearly reach, which keeps its course.
    private mutating func connect(endsOf index: Int, to other: Int) {
        let segment = segments[index]
        for (end, point) in [(segment.start, segment.from), (segment.end, segment.to)]
        where segments[other].distance(to: point) < Self.looseEndReach && looseEnds.contains(end) {
            let fraction = end.fraction(alongSegment: segments[other].start, segments[other].end)
            let foot =
                fraction < 1
                ? segments[other].start.interpolated(to: segments[other].end, at: fraction) : segments[other].end
            segments[other].cuts.append((fraction, foot))
            connectors.append((end, foot))
        }
    }
}
