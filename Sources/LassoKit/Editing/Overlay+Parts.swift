/// Taking an overlay apart.
extension Overlay {
    /// A piece of route under this many points long was not aimed at.
    private static var shortestPiece: Double { 3 }

    /// The routes into which ink cuts this one, or none. The longest comes last, with the id and any paths that were not cut.
    func splittingRoute(along ink: [Point], in plane: LocalPlane) throws -> [Overlay] {
        guard kind == .polyline else { return [] }
        let byPath = try geometry.linework.map { try Self.pieces(of: plane.nearby($0), cutBy: ink, in: plane) }
        let pieces = byPath.filter { $0.count > 1 }.joined().sorted {
            $0.map(plane.point).length < $1.map(plane.point).length
        }
        return try pieces.enumerated().map { index, piece in
            var route = self
            let isLongest = index == pieces.count - 1
            let uncut = isLongest ? Array(byPath.filter { $0.count == 1 }.joined()) : []
            try route.replaceGeometry(with: .polyline(paths: [piece] + uncut), by: .reshaping())
            if !isLongest { (route.id, route.stored.id) = (.unassigned, nil) }
            return route
        }
    }

    private static func pieces(of path: [Point], cutBy ink: [Point], in plane: LocalPlane) throws -> [[Point]] {
        let seen = MeasuredPath(path.map(plane.point))
        let edgeCount = path.count - 1
        let cuts = try Crossings.detailed(in: [path, ink]).filter {
            $0.firstEdge < edgeCount && $0.secondEdge >= edgeCount
        }
        .map {
            (
                crossing: $0,
                along: seen.distances[$0.firstEdge] + plane.distance(from: path[$0.firstEdge], to: $0.location)
            )
        }
        var pieces: [[Point]] = []
        var start = (position: path[0], edge: 0, along: 0.0)
        for (crossing, along) in cuts.sorted(by: { $0.along < $1.along })
        where min(along - start.along, seen.length - along) >= shortestPiece {
            pieces.append([start.position] + path[start.edge + 1..<crossing.firstEdge + 1] + [crossing.location])
            start = (crossing.location, crossing.firstEdge, along)
        }
        return pieces + [[start.position] + path[(start.edge + 1)...]]
    }

    /// The overlay without one of its ``OverlayGeometry/linework``: a hole, a polygon with its holes, or a route's path.
    /// It is `nil` if nothing would be left.
    func removingLine(at index: Int) throws -> Overlay? {
        var rest = self
        if let area = area?.joined {
            let ring = area.rings[index]
            let polygons = area.polygons.filter { $0[0] != ring }.map { $0.filter { $0 != ring } }
            guard !polygons.isEmpty else { return nil }
            // An island in a hole that is filled becomes part of what surrounds it.
            let filled = try PlanarArea.union(of: polygons.map { try PlanarArea(mending: [$0]) })
            try rest.replaceGeometry(with: .polygon(Area(filled)), by: .reshaping())
        } else {
            var paths = geometry.linework
            paths.remove(at: index)
            guard !paths.isEmpty else { return nil }
            try rest.replaceGeometry(with: .polyline(paths: paths), by: .reshaping())
        }
        return rest
    }

    /// The index in its linework of the smallest ring round a position, or else of the nearest line within reach.
    func line(at position: Point, reach: Double, in plane: LocalPlane) -> Int? {
        let lines = geometry.linework.map(plane.nearby)
        let around = lines.indices.filter { area != nil && lines[$0].winding(around: position) != 0 }
        return around.min { abs(lines[$0].signedArea) < abs(lines[$1].signedArea) }
            ?? EdgeIndex(lines, within: plane.box(around: position, radius: reach), in: plane).foot(
                of: position, within: reach)?.edge.path
    }
}
