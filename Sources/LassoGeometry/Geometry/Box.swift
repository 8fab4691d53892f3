/// An upright bounding box.
@usableFromInline package struct Box: Sendable, Hashable {
    @usableFromInline package var minX: Double = .infinity
    @usableFromInline package var minY: Double = .infinity
    @usableFromInline package var maxX: Double = -.infinity
    @usableFromInline package var maxY: Double = -.infinity

    @inlinable package init<Points: Sequence<Point>>(_ points: Points) {
        for point in points { include(point) }
    }

    @inlinable package init(_ one: Point, _ other: Point) {
        (minX, maxX) = (smaller(one.x, other.x), larger(one.x, other.x))
        (minY, maxY) = (smaller(one.y, other.y), larger(one.y, other.y))
    }

    @inlinable package init(x: Double, y: Double, width: Double, height: Double) {
        minX = x
        minY = y
        maxX = x + width
        maxY = y + height
    }

    @inlinable package static var empty: Box { Box([]) }

    @inlinable package var isEmpty: Bool { minX > maxX }
    @inlinable package var width: Double { isEmpty ? 0 : maxX - minX }
    @inlinable package var height: Double { isEmpty ? 0 : maxY - minY }
    @inlinable package var diagonal: Double { Vector(dx: width, dy: height).length }
    @inlinable package var center: Point { isEmpty ? .zero : Point(x: (minX + maxX) / 2, y: (minY + maxY) / 2) }

    @inlinable package var corners: [Point] {
        [Point(x: minX, y: minY), Point(x: maxX, y: minY), Point(x: maxX, y: maxY), Point(x: minX, y: maxY)]
    }

    @inlinable mutating func include(_ point: Point) {
        minX = smaller(point.x, minX)
        minY = smaller(point.y, minY)
        maxX = larger(point.x, maxX)
        maxY = larger(point.y, maxY)
    }

    @inlinable package func union(_ other: Box) -> Box {
        var box = self
        box.minX = min(minX, other.minX)
        box.minY = min(minY, other.minY)
        box.maxX = max(maxX, other.maxX)
        box.maxY = max(maxY, other.maxY)
        return box
    }

    @inlinable package func expanded(by margin: Double) -> Box {
        var box = self
        box.minX = minX - margin
        box.minY = minY - margin
        box.maxX = maxX + margin
        box.maxY = maxY + margin
        return box
    }

    @inlinable package func intersects(_ other: Box) -> Bool {
        minX <= other.maxX && other.minX <= maxX && minY <= other.maxY && other.minY <= maxY
    }

    /// How far apart two boxes are along the axis where that is most. It is 0 or less if they meet.
    ///
    /// Unlike `intersects` it has no branch, which suits a loop over boxes that lie on all sides.
    @inlinable package func gap(to other: Box) -> Double {
        larger(larger(minX - other.maxX, other.minX - maxX), larger(minY - other.maxY, other.minY - maxY))
    }

    @inlinable package func contains(_ point: Point) -> Bool {
        minX <= point.x && point.x <= maxX && minY <= point.y && point.y <= maxY
    }

    /// 0 for a point within it.
    @inlinable package func distance(to point: Point) -> Double {
        Vector(dx: max(minX - point.x, point.x - maxX, 0), dy: max(minY - point.y, point.y - maxY, 0)).length
    }
}

// Each of these is one instruction, where the standard library's `min` and `max` are not.
@inlinable func smaller(_ one: Double, _ other: Double) -> Double { one < other ? one : other }
@inlinable func larger(_ one: Double, _ other: Double) -> Double { one > other ? one : other }
