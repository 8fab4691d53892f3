/// Lays new lines on the edges that they run along. Those edges may gain vertices, but never move.
///
/// GEOS's snap moves a vertex only onto another vertex, and so would bend the edge that was there first.
extension LocalPlane {
    /// New ink within this many points of an edge was meant to be on it.
    private static let snapDistance: Double = 0.5

    /// The paths with each of some vertices put into every edge that it lies on. Like edges get like vertices.
    ///
    /// - Parameters:
    ///   - paths: Paths of positions.
    ///   - vertices: The positions to put in.
    ///   - tolerance: How far off an edge one may lie, in points. By default, as far as rounding can have put it.
    package func noding(_ paths: [[Point]], at vertices: [Point], within tolerance: Double? = nil) -> [[Point]] {
        let tolerance = tolerance ?? roundingError
        // They keep their order, so that each search of the index finds the last one's nodes in the cache.
        let near = vertices.filter(box(Box(paths.joined()), expandedBy: tolerance).contains).uniqued()
        guard !near.isEmpty else { return paths }
        let edges = EdgeIndex(paths, within: box(Box(near), expandedBy: tolerance), in: self)
        var nodes: [EdgeIndex.Edge: [(fraction: Double, vertex: Point)]] = [:]
        for vertex in near {
            for foot in edges.feet(of: vertex, within: tolerance, besidesOwnEdges: true) {
                let (start, end) = edges.ends(of: foot.edge)
                guard distance(from: start, to: vertex) > tolerance, distance(from: end, to: vertex) > tolerance else {
                    continue
                }
                nodes[foot.edge, default: []].append((foot.fraction, vertex))
            }
        }
        guard !nodes.isEmpty else { return paths }
        return paths.enumerated().map { number, path in
            path.enumerated().flatMap { start, vertex -> [Point] in
                guard let inserted = nodes[EdgeIndex.Edge(path: number, start: start)] else { return [vertex] }
                return [vertex]
                    + inserted.sorted {
                        ($0.fraction, $0.vertex.x, $0.vertex.y) < ($1.fraction, $1.vertex.x, $1.vertex.y)
                    }
                    .map(\.vertex)
            }
        }
    }

    /// The paths laid exactly on some areas' edges wherever they run along them.
    package func snapping(_ paths: [[Point]], to areas: [PlanarArea]) -> [[Point]] {
        let outlines = areas.flatMap(\.outlines)
        let edges = EdgeIndex(outlines, within: box(Box(paths.joined()), expandedBy: Self.snapDistance), in: self)
        let landed = paths.map { path in
            path.map { vertex in
                let feet = edges.feet(of: vertex, within: Self.snapDistance)
                let corners = feet.map { edges.ends(of: $0.edge) }.flatMap { [$0.start, $0.end] }.map {
                    ($0, distance(from: $0, to: vertex))
                }
                if let (corner, gap) = corners.min(by: { $0.1 < $1.1 }), gap < Self.snapDistance { return corner }
                return feet.min { $0.distance < $1.distance }?.position ?? vertex
            }.withoutRepeats
        }
        let passed = Set(outlines.joined().filter(box(Box(landed.joined()), expandedBy: Self.snapDistance).contains))
        return noding(landed, at: Array(passed.subtracting(landed.joined())), within: Self.snapDistance)
    }

    package func snapping(_ area: PlanarArea, to areas: [PlanarArea]) throws -> PlanarArea {
        try area.changingOutlines { snapping($0, to: areas) }
    }
}
