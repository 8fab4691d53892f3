/// A position as a file has it, with its further ordinates.
public struct StoredVertex: Sendable, Hashable {
    /// The longitude or easting as x, and the latitude or northing as y.
    public package(set) var position: Point
    /// The ordinates after x and y: an altitude, a measure, both in that order, or none.
    public package(set) var heights: [Double]

    package init(position: Point, heights: [Double] = []) {
        self.position = position
        self.heights = heights
    }
}

/// The altitudes of a geometry's vertices, and the one rule for them: a vertex has its own altitude, or else its edge's.
package struct Altitudes: Sendable, Hashable {
    package typealias Vertex = StoredVertex

    private var paths: [[Vertex]]
    /// The paths from this one on are the neighbourhood's. New vertices take their altitudes from those alone, so that every
    /// area there works out the very same.
    private var neighbourhoodStart: Int = 0

    /// An interpolated altitude keeps this many decimals.
    private static let decimals: Int = 3

    /// `nil` if no vertex has an altitude.
    package init?(_ paths: [[Vertex]]) {
        self.paths = paths.compactMap(Self.filled)
        if self.paths.isEmpty { return nil }
    }

    /// Returns a path in which each vertex with no altitude has one by its distance from the nearest that have, before and
    /// after it; or `nil` if none has.
    package static func filled(_ path: [Vertex]) -> [Vertex]? {
        let known = path.indices.filter { !path[$0].heights.isEmpty }
        guard let first = known.first, let last = known.last else { return nil }
        guard known.count < path.count else { return path }
        var filled = path
        func fill(along indices: [Int]) {
            let line = indices.map { path[$0].position }
            let (start, end, length) = (path[indices[0]].heights, path[indices[indices.count - 1]].heights, line.length)
            var travelled = 0.0
            for step in indices.indices.dropFirst().dropLast() {
                travelled += line[step - 1].distance(to: line[step])
                filled[indices[step]].heights = between(start, and: end, at: length > 0 ? travelled / length : 0)
            }
        }
        for (start, end) in zip(known, known.dropFirst()) where end > start + 1 { fill(along: Array(start...end)) }
        if path.first?.position == path.last?.position {
            fill(along: Array(last..<path.count) + Array(0...first))
        } else {
            for index in 0..<first { filled[index].heights = path[first].heights }
            for index in last..<path.count { filled[index].heights = path[last].heights }
        }
        return filled
    }

    private static func between(_ start: [Double], and end: [Double], at fraction: Double) -> [Double] {
        zip(start, end).map { ($0 + ($1 - $0) * fraction).rounded(decimals: decimals) }
    }

    /// Returns these altitudes joined with those of the neighbourhood. Its own vertices keep their altitudes.
    package func among(_ neighbourhood: [Altitudes]) -> Altitudes {
        var joined = self
        joined.paths += neighbourhood.flatMap(\.paths)
        joined.neighbourhoodStart = neighbourhood.isEmpty ? 0 : paths.count
        return joined
    }

    /// Returns these altitudes, with further vertices at some places on the edges.
    package func adding(_ positions: [Point], on surface: Surface) -> Altitudes {
        var refined = self
        if !positions.isEmpty { refined.paths += vertices(of: positions.map { [$0] }, on: surface) }
        return refined
    }

    /// Returns these altitudes at other positions.
    package func moved(by transform: (Point) throws -> Point) rethrows -> Altitudes {
        var moved = self
        moved.paths = try paths.map { try $0.map { Vertex(position: try transform($0.position), heights: $0.heights) } }
        return moved
    }

    /// The altitudes of other linework, as `vertices(of:on:)` gives it.
    package func draped(over linework: [[Point]], on surface: Surface) -> Altitudes? {
        Altitudes(vertices(of: linework, on: surface))
    }

    /// Each position with its own altitude if it is one of these vertices, and else with that of the nearest place on an edge.
    ///
    /// A route that passes one position twice gets its altitudes there in their order.
    package func vertices(of linework: [[Point]], on surface: Surface) -> [[Vertex]] {
        let known = Dictionary(grouping: paths.joined()) { surface.nearestCopy(of: $0.position, to: .zero) }
        var edges: Edges?
        return linework.map { path in
            var visits: [Point: Int] = [:]
            let isRing = path.first == path.last && !paths.contains { $0.count == path.count && $0.first != $0.last }
            return path.map { position in
                let key = surface.nearestCopy(of: position, to: .zero)
                if let own = known[key] {
                    defer { if own.count > 1, !isRing, paths.count == linework.count { visits[key, default: 0] += 1 } }
                    return Vertex(position: position, heights: own[min(visits[key] ?? 0, own.count - 1)].heights)
                }
                edges = edges ?? Edges(Array(paths[neighbourhoodStart...]), on: surface)
                return Vertex(position: position, heights: edges?.heights(nearest: position) ?? [])
            }
        }
    }

    private struct Edges {
        private let plane: LocalPlane
        private var tree: BoxTree<(start: Vertex, end: Vertex)> = BoxTree()

        init(_ paths: [[Vertex]], on surface: Surface) {
            plane = LocalPlane(around: paths[0][0].position, pointSize: 1, on: surface)
            for path in paths {
                let seen = path.map { Vertex(position: point(for: $0.position), heights: $0.heights) }
                for (start, end) in zip(seen, seen.count > 1 ? seen.dropFirst() : seen[...]) {
                    tree.insert((start, end), in: Box([start.position, end.position]))
                }
            }
        }

        func heights(nearest position: Point) -> [Double] {
            let point = point(for: position)
            guard
                let (start, end) = tree.nearest(
                    to: point, distance: { [$0.start.position, $0.end.position].distance(to: point) })
            else { return [] }
            return between(
                start.heights, and: end.heights, at: point.fraction(alongSegment: start.position, end.position))
        }

        private func point(for position: Point) -> Point {
            plane.point(for: plane.surface.nearestCopy(of: position, to: plane.origin))
        }
    }
}
