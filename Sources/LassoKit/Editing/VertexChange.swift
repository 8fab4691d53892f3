/// Vertices that are added, moved or taken away. It names them by where they are, so it can be made to every
/// outline that has them, and a shared edge stays shared.
struct VertexChange {
    /// Places on edges that become vertices first.
    var added: [Point] = []
    /// Where each vertex goes, or `nil` for one that is taken away.
    var moves: [Point: Point?]
    /// Whether the edges at a moved vertex are made straight in the view, from corner to corner.
    var straightensEdges: Bool = true

    var reshaping: GeometryChange { .reshaping(moves: moves.compactMapValues { $0 }) }

    /// A path with the change made. One that returns to its start still does.
    func applied(to given: [Point], isRing: Bool, in plane: LocalPlane) throws -> [Point] {
        let path = Seams(plane: plane).threading(added, into: [given])[0]
        let window = Box(moves.keys)
        func isMoved(_ vertex: Point) -> Bool { window.contains(vertex) && moves[vertex] != nil }
        guard path.contains(where: isMoved) else { return given }
        let stale = straightensEdges ? fillers(in: given, besides: isMoved, in: plane) : []
        let kept = path.filter { stale.isEmpty || !stale.contains($0) || isMoved($0) }
        var changed: [Point] = []
        changed.reserveCapacity(kept.count + 1)
        var followsChange = false
        for vertex in isRing ? startingAtSurvivor(kept) : kept {
            let isChanged = isMoved(vertex)
            guard let target = isChanged ? moves[vertex] ?? vertex : vertex else {
                followsChange = true
                continue
            }
            if straightensEdges, isChanged || followsChange, let last = changed.last {
                changed += try plane.flatView.fillers(between: last, and: target)
            }
            changed.append(target)
            followsChange = isChanged
        }
        return changed
    }

    /// The fillers along the sides that change.
    private func fillers(in path: [Point], besides isMoved: (Point) -> Bool, in plane: LocalPlane) -> Set<Point> {
        guard plane.surface.isMap else { return [] }
        func isSplit(_ start: Int) -> Bool {
            start + 1 < path.count
                && added.contains {
                    $0.squaredDistance(toSegment: path[start], path[start + 1]).squareRoot() < plane.surface.grid
                }
        }
        func run(from start: Int, by step: Int) -> [Point] {
            stride(from: start, to: step > 0 ? path.count : -1, by: step).prefix {
                path.isFiller(at: $0, on: plane.surface)
            }.map { path[$0] }
        }
        return Set(
            path.indices.flatMap { index in
                isMoved(path[index])
                    ? run(from: index - 1, by: -1) + run(from: index + 1, by: 1)
                    : isSplit(index) ? run(from: index, by: -1) + run(from: index + 1, by: 1) : []
            })
    }

    /// A closed path that starts and ends at a vertex which is not taken away.
    private func startingAtSurvivor(_ path: [Point]) -> [Point] {
        guard let start = path.first, case .some(nil) = moves[start] else { return path }
        return (Array(path.dropFirst()) as Ring).closed
    }
}

/// Changes where neighbours meet.
extension VertexChange {
    /// Vertices within this many points of a dragged corner are one corner to a finger.
    private static let cornerRadius: Double = 6
    /// A pull fades out over this many points along the edges that branch off what is pulled.
    static let branchFade: Double = 40

    /// Whether it takes away a vertex at which the areas' edges part ways, which would open a gap between them.
    func removesJunction(of areas: [PlanarArea]) -> Bool {
        moves.contains { vertex, target in
            let adjacent = areas.flatMap(\.rings).compactMap { ring in
                ring.firstIndex(of: vertex).map { Set([ring[cyclic: $0 - 1], ring[cyclic: $0 + 1]]) }
            }
            return target == nil && Set(adjacent).count > 1
        }
    }

    /// The change with the vertices close by taken along, in those areas that it touches. Two junctions may lie a
    /// point apart, and moving only one of them would cross their edges.
    func takingAlong(verticesOf areas: [PlanarArea], in plane: LocalPlane) -> VertexChange {
        let steps = moves.compactMap { vertex, target in
            target.map { (from: vertex, seen: plane.point(for: vertex), to: $0) }
        }.sorted { $0.from.precedes($1.from) }
        var change = self
        for vertex in areas.map(\.vertices).filter({ $0.contains { moves[$0] != nil } }).joined()
        where moves[vertex] == nil {
            let seen = plane.point(for: vertex)
            guard let nearest = steps.min(by: { $0.seen.distance(to: seen) < $1.seen.distance(to: seen) }) else {
                break
            }
            let distance = nearest.seen.distance(to: seen)
            if straightensEdges, distance < Self.cornerRadius {
                change.moves[vertex] = nearest.to
            } else if !straightensEdges, distance < Self.branchFade {
                change.moves[vertex] = vertex + (nearest.to - nearest.from) * (1 - distance / Self.branchFade)
            }
        }
        return change
    }
}
