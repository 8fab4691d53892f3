/// Guides as a graph: junctions, and the links that run between them without branching.
package struct GuideNetwork {
    package struct Link {
        /// The guides' own vertices, and the same in the plane.
        package let positions: [Point]
        package let path: MeasuredPath
        let rank: GuideRank?
        let startNode: Int
        let endNode: Int
    }

    /// A place on a link.
    package struct Spot {
        package let link: Int
        /// The distance along the link, and the step to it from the point that it was found for.
        package let along: Double
        package let offset: Vector
        /// The way that the link runs there.
        let direction: Vector

        package var distance: Double { offset.length }
    }

    /// A way along one link, in either direction.
    package struct Leg {
        package let link: Int
        package let from: Double
        package var to: Double
    }

    package let plane: LocalPlane
    package private(set) var links: [Link] = []
    /// For each node, the legs that lead from it to the other end of a link.
    package private(set) var exits: [[Leg]] = []
    private var edges: BoxTree<SIMD2<Int>> = BoxTree()

    /// Edges are indexed in runs of this many.
    private static let edgesPerRun: Int = 4

    /// A network of guides with no rank.
    init(_ segments: [Segment], in plane: LocalPlane) {
        self.init(Dictionary(segments.map { ($0, nil) }) { first, _ in first }, in: plane)
    }

    init(_ segments: [Segment: GuideRank?], in plane: LocalPlane) {
        self.plane = plane
        var numbers: [Point: Int] = [:]
        var positions: [Point] = []
        var neighbours: [[(node: Int, rank: GuideRank?)]] = []
        func number(of position: Point) -> Int {
            if let known = numbers[position] { return known }
            numbers[position] = positions.count
            positions.append(position)
            neighbours.append([])
            return positions.count - 1
        }
        for (start, end, rank) in Noding.edges(of: segments, in: plane) {
            let first = number(of: start)
            let second = number(of: end)
            guard first != second, !neighbours[first].contains(where: { $0.node == second }) else { continue }
            neighbours[first].append((second, rank))
            neighbours[second].append((first, rank))
        }
        exits = Array(repeating: [], count: positions.count)
        let isJunction = neighbours.map { $0.count != 2 || $0[0].rank != $0[1].rank }
        // Rings with no junction are left over for the second round.
        for start in positions.indices.filter({ isJunction[$0] }) + positions.indices {
            while let first = neighbours[start].last {
                var chain = [start]
                while let here = chain.last, chain.count == 1 || !isJunction[here] && here != start,
                    let next = neighbours[here].popLast()?.node
                {
                    neighbours[next].removeAll { $0.node == here }
                    chain.append(next)
                }
                addLink(through: chain.map { positions[$0] }, rank: first.rank, from: start, to: chain[chain.count - 1])
            }
        }
    }

    /// The places that are nearer to a point than those beside them on their link, nearest first.
    package func spots(near point: Point, within radius: Double) -> [Spot] {
        var runs: [SIMD2<Int>] = []
        edges.forEach(meeting: Box([point]).expanded(by: radius)) { runs.append($0) }
        var spots: [Spot] = []
        for run in runs {
            let path = links[run.x].path
            for edge in run.y..<min(run.y + Self.edgesPerRun, path.points.count - 1) {
                let fraction = point.fraction(alongSegment: path.points[edge], path.points[edge + 1])
                // A vertex counts once, as an edge's start, and only if the edge before has nothing nearer.
                if fraction == 1, edge + 2 < path.points.count { continue }
                if fraction == 0, edge > 0, point.fraction(alongSegment: path.points[edge - 1], path.points[edge]) < 1 {
                    continue
                }
                let offset = path.points[edge].interpolated(to: path.points[edge + 1], at: fraction) - point
                let along =
                    fraction == 1
                    ? path.length : path.distances[edge] + fraction * (path.distances[edge + 1] - path.distances[edge])
                guard offset.length <= radius else { continue }
                let direction = (path.points[edge + 1] - path.points[edge]).direction
                spots.append(Spot(link: run.x, along: along, offset: offset, direction: direction))
            }
        }
        return spots.sorted {
            ($0.offset.squaredLength, $0.link, $0.along) < ($1.offset.squaredLength, $1.link, $1.along)
        }
    }

    /// The node that a spot is at, if it is at one.
    func node(at spot: Spot) -> Int? {
        spot.along == 0
            ? links[spot.link].startNode : spot.along == links[spot.link].path.length ? links[spot.link].endNode : nil
    }

    /// The loose end of a spot's link, if that is near.
    func deadEnd(within distance: Double, of spot: Spot) -> Spot? {
        let link = links[spot.link]
        return [(node: link.startNode, along: 0), (node: link.endNode, along: link.path.length)]
            .first { exits[$0.node].count == 1 && abs($0.along - spot.along) <= distance }
            .map { Spot(link: spot.link, along: $0.along, offset: spot.offset, direction: spot.direction) }
    }

    package func position(on link: Int, at along: Double) -> Point {
        let distances = links[link].path.distances
        let positions = links[link].positions
        guard let next = distances.firstIndex(where: { $0 > along }), next > 0 else {
            return positions[along <= 0 ? 0 : positions.count - 1]
        }
        return positions[next - 1].interpolated(
            to: positions[next], at: (along - distances[next - 1]) / (distances[next] - distances[next - 1]))
    }

    /// The guides' own vertices along some legs, between the two places where those start and end.
    package func positions(along legs: [Leg]) -> [Point] {
        legs.flatMap { leg -> [Point] in
            let link = links[leg.link]
            let inner = zip(link.positions, link.path.distances).filter {
                $1 > min(leg.from, leg.to) && $1 < max(leg.from, leg.to)
            }.map(\.0)
            return [position(on: leg.link, at: leg.from)] + (leg.from < leg.to ? inner : inner.reversed()) + [
                position(on: leg.link, at: leg.to)
            ]
        }.withoutRepeats
    }

    private mutating func addLink(through positions: [Point], rank: GuideRank?, from start: Int, to end: Int) {
        let path = MeasuredPath(positions.map(plane.point))
        for edge in stride(from: 0, to: positions.count - 1, by: Self.edgesPerRun) {
            edges.insert(SIMD2(links.count, edge), in: Box(path.points[edge...].prefix(Self.edgesPerRun + 1)))
        }
        exits[start].append(Leg(link: links.count, from: 0, to: path.length))
        exits[end].append(Leg(link: links.count, from: path.length, to: 0))
        links.append(Link(positions: positions, path: path, rank: rank, startNode: start, endNode: end))
    }
}
