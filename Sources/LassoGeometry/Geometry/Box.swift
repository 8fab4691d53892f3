/// An upright bounding box.
package struct Box: Sendable, Hashable {
    package var minX: Double = .infinity
    package var minY: Double = .infinity
    package var maxX: Double = -.infinity
    package var maxY: Double = -.infinity

    @_specialize(where Points == [Point])
    package init<Points: Sequence<Point>>(_ points: Points) {
        for point in points { include(point) }
    }

    package init(_ one: Point, _ other: Point) {
        (minX, maxX) = (smaller(one.x, other.x), larger(one.x, other.x))
        (minY, maxY) = (smaller(one.y, other.y), larger(one.y, other.y))
    }

    package init(x: Double, y: Double, width: Double, height: Double) {
        minX = x
        minY = y
        maxX = x + width
        maxY = y + height
    }

    package static let empty: Box = Box([])

    package var isEmpty: Bool { minX > maxX }
    package var width: Double { isEmpty ? 0 : maxX - minX }
    package var height: Double { isEmpty ? 0 : maxY - minY }
    package var diagonal: Double { Vector(dx: width, dy: height).length }
    package var center: Point { isEmpty ? .zero : Point(x: (minX + maxX) / 2, y: (minY + maxY) / 2) }

    package var corners: Ring {
        [Point(x: minX, y: minY), Point(x: maxX, y: minY), Point(x: maxX, y: maxY), Point(x: minX, y: maxY)]
    }

    mutating func include(_ point: Point) {
        minX = smaller(point.x, minX)
        minY = smaller(point.y, minY)
        maxX = larger(point.x, maxX)
        maxY = larger(point.y, maxY)
    }

    package func union(_ other: Box) -> Box {
        var box = self
        box.minX = min(minX, other.minX)
        box.minY = min(minY, other.minY)
        box.maxX = max(maxX, other.maxX)
        box.maxY = max(maxY, other.maxY)
        return box
    }

    package func expanded(by margin: Double) -> Box {
        var box = self
        box.minX = minX - margin
        box.minY = minY - margin
        box.maxX = maxX + margin
        box.maxY = maxY + margin
        return box
    }

    package func intersects(_ other: Box) -> Bool {
        minX <= other.maxX && other.minX <= maxX && minY <= other.maxY && other.minY <= maxY
    }

    /// How far apart two boxes are along the axis where that is most. It is 0 or less if they meet.
    ///
    /// Unlike `intersects` it has no branch, which suits a loop over boxes that lie on all sides.
    package func gap(to other: Box) -> Double {
        larger(larger(minX - other.maxX, other.minX - maxX), larger(minY - other.maxY, other.minY - maxY))
    }

    package func contains(_ point: Point) -> Bool {
        minX <= point.x && point.x <= maxX && minY <= point.y && point.y <= maxY
    }

    /// 0 for a point within it.
    package func distance(to point: Point) -> Double {
        Vector(dx: max(minX - point.x, point.x - maxX, 0), dy: max(minY - point.y, point.y - maxY, 0)).length
    }
}

// Each of these is one instruction, where the standard library's `min` and `max` are not.
private func smaller(_ one: Double, _ other: Double) -> Double { one < other ? one : other }
private func larger(_ one: Double, _ other: Double) -> Double { one > other ? one : other }
