/// Finds where paths cross, and gives up early on a tangle that GEOS would take too long to node.
package struct Crossings {
    /// One place where two edges cross.
    package struct Crossing {
        package let location: Point
        /// The edges' numbers, counted through all the paths. The first is the lower.
        package let firstEdge: Int
        package let secondEdge: Int
    }

    private struct Edge {
        let start: Point
        let end: Point
        let box: Box

        package init(start: Point, end: Point, box: Box) {
            self.start = start
            self.end = end
            self.box = box
        }
    }

    private let edges: [Edge]
    /// A binary tree of boxes over runs of edges. Consecutive edges lie together, so the runs need no sorting.
    private var boxes: [Box]
    private var found: [Crossing] = []
    private var pairsTried: Int = 0
    private var limit: Int = Limits.crossings

    private static let leafSize: Int = 8

    /// The places where the paths cross themselves or each other.
    ///
    /// - Throws: A refusal past `Limits.crossings` or `Limits.nearbyEdgePairs`.
    package static func of(_ paths: [[Point]]) throws -> [Point] { try detailed(in: paths).map(\.location) }

    /// Returns the crossings in some paths, with the edges that cross at each.
    package static func detailed(in paths: [[Point]], limit: Int = Limits.crossings) throws -> [Crossing] {
        var search = Crossings(paths)
        search.limit = limit
        let root = Node(index: 1, edges: search.edges.indices)
        search.measure(root)
        try search.compare(root, root)
        return search.found
    }

    private init(_ paths: [[Point]]) {
        edges = paths.flatMap { path in
            path.indices.dropFirst().map { Edge(start: path[$0 - 1], end: path[$0], box: Box(path[$0 - 1], path[$0])) }
        }
        boxes = Array(repeating: .empty, count: 4 * (edges.count / Self.leafSize + 1))
    }

    private struct Node {
        let index: Int
        let edges: Range<Int>

        var isLeaf: Bool { edges.count <= Crossings.leafSize }
        var left: Node { Node(index: 2 * index, edges: edges.prefix(edges.count / 2)) }
        var right: Node { Node(index: 2 * index + 1, edges: edges.dropFirst(edges.count / 2)) }
    }

    private mutating func measure(_ node: Node) {
        if node.isLeaf {
            boxes[node.index] = edges[node.edges].reduce(Box.empty) { $0.union($1.box) }
        } else {
            measure(node.left)
            measure(node.right)
            boxes[node.index] = boxes[node.left.index].union(boxes[node.right.index])
        }
    }

    private mutating func compare(_ first: Node, _ second: Node) throws {
        guard first.edges.lowerBound < second.edges.upperBound, boxes[first.index].intersects(boxes[second.index])
        else { return }
        if first.isLeaf, second.isLeaf {
            try compareEdges(first.edges, second.edges)
        } else if first.edges.count > second.edges.count {
            try compare(first.left, second)
            try compare(first.right, second)
        } else {
            try compare(first, second.left)
            try compare(first, second.right)
        }
    }

    private mutating func compareEdges(_ firsts: Range<Int>, _ seconds: Range<Int>) throws {
        for first in firsts {
            for second in seconds where second > first && edges[first].box.intersects(edges[second].box) {
                pairsTried += 1
                guard let point = Self.crossing(edges[first], edges[second]) else { continue }
                found.append(Crossing(location: point, firstEdge: first, secondEdge: second))
            }
        }
        if found.count > limit { throw LassoError.limit("the tangle", limit, "crossings") }
        if pairsTried > Limits.nearbyEdgePairs {
            throw LassoError.limit("the tangle", Limits.nearbyEdgePairs, "pairs of nearby edges")
        }
    }

    /// Each edge owns its start and not its end, so that a crossing at a vertex counts once and a joint not at all.
    private static func crossing(_ first: Edge, _ second: Edge) -> Point? {
        guard first.end != second.start, second.end != first.start else { return nil }
        let (here, there) = Point.crossing((first.start, first.end), (second.start, second.end))
        guard (0..<1).contains(here), (0..<1).contains(there) else { return nil }
        return first.start.interpolated(to: first.end, at: here)
    }
}
