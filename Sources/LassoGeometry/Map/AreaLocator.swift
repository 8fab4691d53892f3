/// Finds which of many areas holds each of many positions. It lives on one thread.
package final class AreaLocator<P: Position> {
    /// Every polygon, with the index of its area.
    private let parts: [(area: Int, polygon: PlanarArea)]
    private let areas: [Area<P>]
    private var tree: BoxTree<Int> = BoxTree()
    /// For each pair that has been asked about, inner first, whether one lies inside the other.
    private var nesting: [[Int]: Bool] = [:]
    /// A polygon is indexed when the first position comes near it.
    private var prepared: [PreparedShape?]

    package init(_ areas: [Area<P>]) {
        self.areas = areas
        parts = areas.enumerated().flatMap { index, area in area.cut.parts.map { (index, $0) } }
        prepared = parts.map { _ in nil }
        for (number, part) in parts.enumerated() { tree.insert(number, in: part.polygon.box) }
    }

    /// Returns the indices of the areas that have a position inside them or on their edge.
    @_specialize(where P == Coordinate)
    @_specialize(where P == Point)
    package func areas(holding position: P) throws -> [Int] {
        let point = P.surface.isMap ? Antimeridian.wrapped(position.planar) : position.planar
        guard P.surface.isMap, abs(point.x) == 180 else { return try areas(at: point) }
        return try [-180, 180].flatMap { try areas(at: Point(x: $0, y: point.y)) }
    }

    /// Returns the topmost of some areas that has none of the others inside it.
    package func innermost(of holders: [Int]) throws -> Int? {
        guard holders.count > 1 else { return holders.first }
        return try holders.sorted(by: >).first { outer in try !holders.contains { try lies($0, inside: outer) } }
    }

    /// An area lies inside a larger one that holds this share of it, since borders that were drawn twice differ.
    private static var insideShare: Double { 0.95 }

    private func lies(_ inner: Int, inside outer: Int) throws -> Bool {
        if let known = nesting[[inner, outer]] { return known }
        let size = areas[inner].size
        let isInside =
            try size < areas[outer].size && areas[inner].intersection(areas[outer]).size >= Self.insideShare * size
        nesting[[inner, outer]] = isInside
        return isInside
    }

    private func areas(at point: Point) throws -> [Int] {
        var near: [Int] = []
        tree.forEach(meeting: Box(x: point.x, y: point.y, width: 0, height: 0)) { near.append($0) }
        return try near.compactMap { number in
            let polygon = try prepared[number] ?? PreparedShape(parts[number].polygon.shape())
            prepared[number] = polygon
            return try polygon.covers(point) ? parts[number].area : nil
        }
    }
}
