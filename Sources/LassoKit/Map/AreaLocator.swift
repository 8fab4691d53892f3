/// Finds which of many areas holds each of many positions. It lives on one thread.
package final class AreaLocator<P: Position> {
    /// Every polygon, with the index of its area.
    private let parts: [(area: Int, polygon: PlanarArea)]
    private var tree: BoxTree<Int> = BoxTree()
    /// A polygon is indexed when the first position comes near it.
    private var prepared: [PreparedArea?]

    package init(_ areas: [Area<P>]) {
        parts = areas.enumerated().flatMap { index, area in area.cut.parts.map { (index, $0) } }
        prepared = parts.map { _ in nil }
        for (number, part) in parts.enumerated() { tree.insert(number, in: part.polygon.box) }
    }

    /// The index of the last area that has a position inside it or on its edge.
    @_specialize(where P == Coordinate)
    @_specialize(where P == Point)
    package func topmost(holding position: P) throws -> Int? {
        let point = P.surface.isMap ? Antimeridian.wrapped(position.planar) : position.planar
        guard P.surface.isMap, abs(point.x) == 180 else { return try topmost(at: point) }
        return try [-180, 180].compactMap { try topmost(at: Point(x: $0, y: point.y)) }.max()
    }

    private func topmost(at point: Point) throws -> Int? {
        var near: [Int] = []
        tree.forEach(meeting: Box(x: point.x, y: point.y, width: 0, height: 0)) { near.append($0) }
        near.sort(by: >)
        for number in near {
            let polygon = try prepared[number] ?? PreparedArea(parts[number].polygon)
            prepared[number] = polygon
            if try polygon.covers(point) { return parts[number].area }
        }
        return nil
    }
}
