/// Vertices that are added, moved or taken away. It names them by where they are, so it can be made to every
/// outline that has them, and a shared edge stays shared.
struct VertexChange {
    /// Places on edges that become vertices first.
    var added: [Point] = []
    /// Where each vertex goes, or `nil` for one that is taken away.
    var moves: [Point: Point?]
    /// Whether the edges at a moved vertex are made straight in the view, from corner to corner.
    var straightensEdges: Bool = true
    /// Vertices that are corners even where they look like the result of densifying.
    var junctions: Set<Point> = []

    /// Vertices that only join another where that goes, and so give up their own altitudes.
    var absorbed: Set<Point> = []

    var reshaping: GeometryChange {
        .reshaping(added: added, moves: moves.filter { !absorbed.contains($0.key) }.compactMapValues { $0 })
    }

    /// A path with the change made. One that returns to its start still does.
    func applied(to original: [Point], isRing: Bool, in plane: LocalPlane) throws -> [Point] {
        let given = original.startingAtCorner(on: plane.surface)
        let path = plane.noding([given], at: added, within: plane.roundingError / 2)[0]
        let window = Box(moves.keys)
        func isMoved(_ vertex: Point) -> Bool { window.contains(vertex) && moves[vertex] != nil }
        guard path.contains(where: isMoved) else { return original }
        let stale = straightensEdges ? staleVertices(in: given, besides: isMoved, in: plane) : []
        let kept = stale.isEmpty ? path : path.filter { !stale.contains($0) || isMoved($0) }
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
                changed += try plane.flatView.densifyingVertices(between: last, and: target)
            }
            changed.append(target)
            followsChange = isChanged
        }
        return changed
    }

    func polygons(of area: PlanarArea, in plane: LocalPlane) throws -> [RawPolygon] {
        try area.polygons.map { try $0.map { try applied(to: $0.closed, isRing: true, in: plane) } }
    }

    /// The longest way that a vertex goes, in points.
    func travel(in plane: LocalPlane) -> Double {
        moves.compactMap { vertex, target in target.map { plane.distance(from: vertex, to: $0) } }.max() ?? 0
    }

    /// Returns this change with each vertex going only a share of its way.
    func shortened(to share: Double, on surface: Surface) -> VertexChange {
        var change = self
        for case (let vertex, let target?) in moves {
            change.moves[vertex] = surface.tidied(vertex.interpolated(to: target, at: share))
        }
        return change
    }

    /// The vertices that densified the sides which change.
    private func staleVertices(in path: [Point], besides isMoved: (Point) -> Bool, in plane: LocalPlane) -> Set<Point> {
        guard plane.surface.isMap else { return [] }
        func isSplit(_ start: Int) -> Bool {
            start + 1 < path.count
                && added.contains {
                    $0.squaredDistance(toSegment: path[start], path[start + 1]).squareRoot() < plane.surface.grid
                }
        }
        func run(from start: Int, by step: Int) -> [Point] {
            stride(from: start, to: step > 0 ? path.count : -1, by: step).prefix {
                path.isFromDensifying(at: $0, on: plane.surface) && !junctions.contains(path[$0])
            }.map { path[$0] }
        }
        var stale = Set<Point>()
        for index in path.indices where isMoved(path[index]) || isSplit(index) {
            stale.formUnion(run(from: isMoved(path[index]) ? index - 1 : index, by: -1) + run(from: index + 1, by: 1))
        }
        return stale
    }

    /// A closed path that starts and ends at a vertex which is not taken away.
    private func startingAtSurvivor(_ path: [Point]) -> [Point] {
        guard let start = path.first, case .some(nil) = moves[start] else { return path }
        return (Array(path.dropFirst()) as Ring).closed
    }
}
