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
    private var tree: BoxTree<Edge> = BoxTree()

    /// Leaves out the edges that lie outside `window`.
    package init(_ paths: [[Point]], within window: Box, in plane: LocalPlane) {
        self.paths = paths
        self.plane = plane
        for (number, path) in paths.enumerated() {
            for start in path.indices.dropLast() {
                let box = Box(path[start], path[start + 1])
                if box.intersects(window) { tree.insert(Edge(path: number, start: start), in: box) }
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
        tree.forEach(meeting: plane.box(around: position, radius: reach)) { edge in
            let start = paths[edge.path][edge.start]
            let end = paths[edge.path][edge.start + 1]
            if besidesOwnEdges, start == position || end == position { return }
            let fraction = point.fraction(alongSegment: plane.point(for: start), plane.point(for: end))
            let nearest = start.interpolated(to: end, at: fraction)
            let vertex = fraction < 0.5 ? start : end
            let foot = plane.distance(from: nearest, to: vertex) <= plane.roundingError ? vertex : nearest
            let distance = plane.point(for: foot).distance(to: point)
            if distance < reach {
                feet.append(Foot(edge: edge, fraction: fraction, position: foot, distance: distance))
            }
        }
        return feet
    }
}
