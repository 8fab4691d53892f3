/// Neighbouring areas whose vertices are moved together.
///
/// A vertex moves in every area that has it. As long as each area then stays valid and keeps its side of its edges,
/// they fit as they did; so a drag that would break one of them stops short instead.
struct SharedEdges: Sendable {
    /// A change that breaks nothing, and the areas that it changes, by their indices.
    struct Move {
        let change: VertexChange
        let areas: [Int: PlanarArea]
    }

    /// With the same vertices along their shared edges, as far as a drag can reach.
    let areas: [PlanarArea]
    private let plane: LocalPlane

    /// The vertices at which the areas' edges part ways.
    let junctions: Set<Point>
    /// Whether the last area shares an edge with another, as far as a drag can reach.
    let isShared: Bool

    /// Vertices within this many points of a dragged corner are one corner to a finger.
    private static let cornerRadius: Double = 6
    /// A pull fades out over this many points along the edges that branch off what is pulled.
    static let branchFade: Double = 40
    /// No drag changes an edge that is further than this many points from the finger.
    private static let longestReach: Double = 1_500
    /// A drag that stops short leaves about this many points to the edge that it would have crossed.
    private static let clearance: Double = 3

    /// The last area is the one that is dragged, and keeps its own vertices where others are welded to them.
    init(_ given: [PlanarArea], near position: Point, in plane: LocalPlane) throws {
        let reach = plane.box(around: position, radius: Self.longestReach)
        func near(_ area: PlanarArea) -> [[Point]] {
            area.outlines.flatMap { $0.runs { Box($0, $1).intersects(reach) } }
        }
        let ownFirst = Array(given.reversed())
        areas =
            given.count > 1 ? try Welder(for: ownFirst, in: plane, within: reach).welded(ownFirst).reversed() : given
        let edges = areas.map(near)
        let window = Box(edges.joined().joined())
        let own = Set(edges.suffix(1).joined().flatMap(\.segments))
        isShared = edges.dropLast().joined().contains { $0.segments.contains(where: own.contains) }
        self.plane = plane

        var ways: [Point: Set<Segment>] = [:]
        for ring in areas.flatMap(\.rings) {
            for index in ring.indices where window.contains(ring[index]) {
                ways[ring[index], default: []].insert(Segment(ring[cyclic: index - 1], ring[cyclic: index + 1]))
            }
        }
        junctions = Set(ways.filter { $0.value.count > 1 }.keys)
    }

    /// What `settle` makes of the change, taken as far as it can go; or `nil` if it cannot even begin.
    ///
    /// - Parameters:
    ///   - given: What the finger asks for.
    ///   - settle: Gives `nil` for a move that will not do.
    func farthest<Result>(_ given: VertexChange, settle: (Move) throws -> Result?) throws -> Result? {
        func attempt(_ change: VertexChange) throws -> Result? { try move(change).flatMap(settle) }
        let readings = readings(of: given)
        for change in readings { if let result = try attempt(change) { return result } }
        let travel = given.travel(in: plane)
        func attempt(going distance: Double) throws -> Result? {
            try attempt(readings[0].shortened(to: distance / travel, on: plane.surface))
        }
        var (possible, impossible) = (0.0, travel)
        while impossible - possible > 1 {
            let middle = (possible + impossible) / 2
            if try attempt(going: middle) != nil { possible = middle } else { impossible = middle }
        }
        guard possible > 0 else { return nil }
        return try attempt(going: max(possible - Self.clearance, possible / 2)) ?? attempt(going: possible)
    }

    /// Whether every edge that a move changes has an area on both sides, so that no other area can be in its way.
    func isInterior(_ move: Move) -> Bool {
        let targets = Set(move.change.moves.values.compactMap { $0 })
        let box = Box(targets)
        func isTarget(_ vertex: Point) -> Bool { box.contains(vertex) && targets.contains(vertex) }
        let edges = move.areas.values.flatMap(\.outlines).flatMap { $0.runs { isTarget($0) || isTarget($1) } }.flatMap(
            \.segments)
        return !edges.isEmpty && Set(edges).count * 2 == edges.count
    }

    /// The ways to make a change, best first. Two junctions may lie a point apart, and moving only one of them would
    /// cross their edges; so the vertices close by go along, or failing that, go to the same place.
    private func readings(of given: VertexChange) -> [VertexChange] {
        var alone = given
        alone.junctions = junctions
        let steps = given.moves.compactMap { vertex, target in target.map { (from: vertex, to: $0) } }.sorted {
            $0.from.precedes($1.from)
        }
        let radius = given.straightensEdges ? min(Self.cornerRadius, given.travel(in: plane) / 2) : Self.branchFade
        let near = plane.box(Box(steps.map(\.from)), expandedBy: radius)
        // What branches off a pull bends no further from the finger than the pull itself reaches.
        let grip =
            steps.max { plane.distance(from: $0.from, to: $0.to) < plane.distance(from: $1.from, to: $1.to) }?.from
            ?? .zero
        let reach = max(radius, steps.map { plane.distance(from: grip, to: $0.from) }.max() ?? 0)
        var (along, gathered) = (alone, alone)
        let touched = areas.filter { $0.vertices.contains { near.contains($0) && given.moves[$0] != nil } }
        let candidates =
            given.straightensEdges
            ? touched.flatMap { $0.vertices.filter(near.contains) }
            : Self.vertices(of: touched, joinedTo: steps.map(\.from)) { vertex in
                near.contains(vertex) && steps.contains { plane.distance(from: $0.from, to: vertex) < radius }
            }
        for vertex in candidates
        where along.moves[vertex] == nil && plane.distance(from: grip, to: vertex) < reach {
            let distances = steps.map { plane.distance(from: $0.from, to: vertex) }
            guard let (step, distance) = zip(steps, distances).min(by: { $0.1 < $1.1 }), distance < radius else {
                continue
            }
            along.moves[vertex] = plane.surface.tidied(
                vertex + (step.to - step.from) * (given.straightensEdges ? 1 : 1 - distance / radius))
            gathered.moves[vertex] = step.to
            gathered.absorbed.insert(vertex)
        }
        guard along.moves.count > given.moves.count else { return [alone] }
        return given.straightensEdges ? [along, gathered, alone] : [along, alone]
    }

    /// Returns the vertices that edges lead to from some others, by way of near ones only. A pond beside a pull stays.
    private static func vertices(of areas: [PlanarArea], joinedTo starts: [Point], isNear: (Point) -> Bool) -> [Point] {
        var next: [Point: [Point]] = [:]
        for outline in areas.flatMap(\.outlines) {
            for edge in outline.runs(where: { isNear($0) && isNear($1) }).flatMap(\.segments) {
                next[edge.start, default: []].append(edge.end)
                next[edge.end, default: []].append(edge.start)
            }
        }
        var (found, open) = ([Point](), starts)
        while let vertex = open.popLast() {
            guard let others = next.removeValue(forKey: vertex) else { continue }
            found.append(vertex)
            open += others
        }
        return found
    }

    private func move(_ change: VertexChange) throws -> Move? {
        var changed: [Int: PlanarArea] = [:]
        var flips = false
        for (index, area) in areas.enumerated() {
            let polygons = try change.polygons(of: area, in: plane).map { $0.map(\.asRing) }
            guard polygons != area.polygons else { continue }
            for (old, new) in zip(area.rings, polygons.joined()) where old != new {
                let (before, after) = (old.map(plane.point).signedArea, new.map(plane.point).signedArea)
                let shareThatAFragmentKeeps = 0.9
                let leastSize = min(Partition.fragmentSize, abs(before) * shareThatAFragmentKeeps)
                guard abs(after) >= leastSize else { return nil }
                flips = flips || before.sign != after.sign
            }
            guard let valid = try area.changed(to: polygons) else { return nil }
            changed[index] = valid
        }
        return flips && changed.count > 1 ? nil : Move(change: change, areas: changed)
    }
}
