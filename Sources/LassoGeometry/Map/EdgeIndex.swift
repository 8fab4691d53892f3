/// The edges of some paths of positions, for finding the nearest.
package final class EdgeIndex {
    package struct Edge: Hashable {
        package let path: Int
        /// The index of its first vertex.
        package let start: Int

        package init(path: Int, start: Int) {
            self.path = path
            self.start = start
        }
    }

    /// The nearest place on an edge.
    package struct Foot {
        package let edge: Edge
        package let fraction: Double
        package let position: Point
        /// In points.
        package let distance: Double
    }

    private let paths: [[Point]]
    private let plane: LocalPlane
    private let window: Box
    /// It holds short runs of edges, since those that follow each other lie together anyway.
    private var tree: BoxTree<(path: Int, starts: Range<Int>)> = BoxTree()

    private static let runLength: Int = 4

    /// Leaves out the edges that lie outside `window`.
    package init(_ paths: [[Point]], within window: Box, in plane: LocalPlane) {
        self.paths = paths
        (self.plane, self.window) = (plane, window)
        for (number, path) in paths.enumerated() {
            for first in stride(from: 0, to: path.count - 1, by: Self.runLength) {
                let starts = first..<min(first + Self.runLength, path.count - 1)
                let box = starts.reduce(Box.empty) { $0.union(Box(path[$1], path[$1 + 1])) }
                if box.intersects(window) { tree.insert((number, starts), in: box) }
            }
        }
    }

    package func ends(of edge: Edge) -> (start: Point, end: Point) {
        (paths[edge.path][edge.start], paths[edge.path][edge.start + 1])
    }

    package func foot(of position: Point, within reach: Double) -> Foot? {
        feet(of: position, within: reach).min { $0.distance < $1.distance }
    }

    /// The nearest place on each edge that is within reach, or only on those that do not end at the position.
    package func feet(of position: Point, within reach: Double, besidesOwnEdges: Bool = false) -> [Foot] {
        let point = plane.point(for: position)
        var feet: [Foot] = []
        forEach(meeting: plane.box(around: position, radius: reach)) { edge, start, end in
            if besidesOwnEdges, start == position || end == position { return }
            let fraction = point.fraction(alongSegment: plane.point(for: start), plane.point(for: end))
            let nearest = start.interpolated(to: end, at: fraction)
            let vertex = fraction < 0.5 ? start : end
            let foot = plane.distance(from: nearest, to: vertex) <= min(plane.roundingError, reach) ? vertex : nearest
            let distance = plane.point(for: foot).distance(to: point)
            if distance < reach {
                feet.append(Foot(edge: edge, fraction: fraction, position: foot, distance: distance))
            }
        }
        return feet
    }

    /// Whether the edges meet only at their ends, beyond any doubt of rounding. None may be listed twice.
    package var isPlainlyNoded: Bool {
        paths.indices.allSatisfy { path in
            paths[path].indices.dropLast().allSatisfy { index in
                let own = Segment(paths[path][index], paths[path][index + 1])
                var isClear = true
                forEach(meeting: Box(own.start, own.end)) { edge, start, end in
                    if (edge.path, edge.start) > (path, index), Ring.mayMeet(own, Segment(start, end)) {
                        isClear = false
                    }
                }
                return isClear
            }
        }
    }

    @inline(__always)
    private func forEach(meeting box: Box, _ visit: (Edge, _ start: Point, _ end: Point) -> Void) {
        tree.forEach(meeting: box) { path, starts in
            for index in starts {
                let (start, end) = (paths[path][index], paths[path][index + 1])
                let own = Box(start, end)
                if own.intersects(box), own.intersects(window) { visit(Edge(path: path, start: index), start, end) }
            }
        }
    }
}
