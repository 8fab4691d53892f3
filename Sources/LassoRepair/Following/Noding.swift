/// Cuts segments wherever they cross or one ends on another, by a sweep from left to right.
///
/// GEOS's noding joins only what touches exactly, and real side streets stop a rounding error short of the main one.
struct Noding {
    typealias Edge = (start: Point, end: Point, rank: GuideRank?)
    /// A segment, and where it is to be cut.
    private struct Piece {
        let start: Point
        let end: Point
        let rank: GuideRank?
        /// How far its loose ends reach, in points.
        let reach: Double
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
    private var connectors: [Edge] = []

    /// A loose end within this many points of another guide joins it, since the gap hides under the drawn lines.
    private static let looseEndReach: Double = 1

    /// So does a ranked one within this many metres, since tiles round their positions.
    private static let tileRounding: Double = 1.5

    /// The edges, each once and in an order that depends only on where they are. Unranked guides' positions stay.
    static func edges(of given: [Segment: GuideRank?], in plane: LocalPlane) -> [Edge] {
        var noding = Noding(given, in: plane)
        for first in noding.segments.indices {
            let box = noding.segments[first].box
            for second in first + 1..<noding.segments.count {
                guard noding.segments[second].box.minX <= box.maxX else { break }
                if noding.segments[second].box.intersects(box) { noding.meet(first, second) }
            }
        }
        return noding.segments.flatMap { segment -> [Edge] in
            guard !segment.cuts.isEmpty else { return [(segment.start, segment.end, segment.rank)] }
            let path =
                ([segment.start] + segment.cuts.sorted { $0.fraction < $1.fraction }.map(\.position) + [segment.end])
                .withoutRepeats
            return zip(path, path.dropFirst()).map { ($0, $1, segment.rank) }
        } + noding.connectors
    }

    private init(_ given: [Segment: GuideRank?], in plane: LocalPlane) {
        self.plane = plane
        let rankedReach = max(Self.looseEndReach, plane.surface.isMap ? Self.tileRounding / plane.pointSize : 0)
        var ends: [Point: (count: Int, isRanked: Bool)] = Dictionary(minimumCapacity: 2 * given.count)
        for (edge, rank) in given {
            for end in [edge.start, edge.end] { ends[end, default: (0, rank != nil)].count += 1 }
        }
        let loose = ends.filter { $0.value.count == 1 }
        let welds = Self.welds(of: loose.filter(\.value.isRanked).map(\.key), within: rankedReach, in: plane)
        looseEnds = Set(loose.keys).subtracting(welds.keys)
        segments = given.compactMap { edge, rank in
            let welded = Segment(welds[edge.start] ?? edge.start, welds[edge.end] ?? edge.end)
            guard welded.start != welded.end else { return nil }
            let (from, to) = (plane.point(for: welded.start), plane.point(for: welded.end))
            let reach = rank == nil ? Self.looseEndReach : rankedReach
            return Piece(
                start: welded.start, end: welded.end, rank: rank, reach: reach, from: from, to: to,
                box: Box(from, to).expanded(by: reach))
        }.sorted {
            ($0.box.minX, $0.start.x, $0.start.y, $0.end.x, $0.end.y) < (
                $1.box.minX, $1.start.x, $1.start.y, $1.end.x, $1.end.y
            )
        }
    }

    /// Where loose ends go that nearly meet in pairs, as a street's two halves do at the edge of a tile.
    private static func welds(of ends: [Point], within reach: Double, in plane: LocalPlane) -> [Point: Point] {
        let sorted = ends.sorted { $0.precedes($1) }
        let seen = sorted.map(plane.point)
        var welds: [Point: Point] = [:]
        for first in sorted.indices where welds[sorted[first]] == nil {
            let near = (first + 1..<sorted.count).prefix { seen[$0].x - seen[first].x < reach }.filter {
                seen[$0].distance(to: seen[first]) < reach && welds[sorted[$0]] == nil
            }
            guard let second = near.min(by: { seen[$0].distance(to: seen[first]) < seen[$1].distance(to: seen[first]) })
            else { continue }
            (welds[sorted[first]], welds[sorted[second]]) = (sorted[first], sorted[first])
        }
        return welds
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
        case 0: connectors.append((vertex, segments[index].start, segments[index].rank))
        case 1: connectors.append((vertex, segments[index].end, segments[index].rank))
        case let fraction: segments[index].cuts.append((fraction, vertex))
        }
        return true
    }

    /// Joins a segment's loose ends to another that they nearly reach, which keeps its course.
    private mutating func connect(endsOf index: Int, to other: Int) {
        let segment = segments[index]
        for (end, point) in [(segment.start, segment.from), (segment.end, segment.to)]
        where segments[other].distance(to: point) < segment.reach && looseEnds.contains(end) {
            let fraction = end.fraction(alongSegment: segments[other].start, segments[other].end)
            let foot =
                fraction < 1
                ? segments[other].start.interpolated(to: segments[other].end, at: fraction) : segments[other].end
            segments[other].cuts.append((fraction, foot))
            connectors.append((end, foot, segment.rank))
        }
    }
}
