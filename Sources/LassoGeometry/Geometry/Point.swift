import LassoMaths

/// A place on a plane. On a screen or a canvas it is in view points, from the top left, with y down.
public struct Point: Sendable, Hashable, Codable {
    /// The distance to the right of the origin.
    public var x: Double
    /// The distance along the other axis: downwards, on a screen.
    public var y: Double

    /// Creates a point.
    @inlinable public init(x: Double, y: Double) {
        self.x = x
        self.y = y
    }

    /// Hashes one word in place of two, since hashing is much of the cost of finding shared vertices.
    @inlinable public func hash(into hasher: inout Hasher) { hasher.combine(x + .pi * y) }

    /// The origin.
    public static let zero: Point = Point(x: 0, y: 0)

    /// The straight distance to another point.
    @inlinable public func distance(to other: Point) -> Double { (other - self).length }

    @inlinable package static func - (head: Point, tail: Point) -> Vector {
        Vector(dx: head.x - tail.x, dy: head.y - tail.y)
    }
    @inlinable package static func + (point: Point, step: Vector) -> Point {
        Point(x: point.x + step.dx, y: point.y + step.dy)
    }

    /// The step from the origin to this point.
    @inlinable package var asVector: Vector { Vector(dx: x, dy: y) }

    @inlinable package func interpolated(to other: Point, at fraction: Double) -> Point {
        self + (other - self) * fraction
    }

    @inlinable package func squaredDistance(toSegment start: Point, _ end: Point) -> Double {
        let along = end - start
        let offset = self - start
        let reach = offset.dot(along)
        if reach <= 0 { return offset.squaredLength }
        if reach >= along.squaredLength { return (self - end).squaredLength }
        let across = along.cross(offset)
        return across * across / along.squaredLength
    }

    /// How far along a segment its nearest point lies, from 0 to 1.
    @inlinable package func fraction(alongSegment start: Point, _ end: Point) -> Double {
        let along = end - start
        return along.squaredLength > 0 ? ((self - start).dot(along) / along.squaredLength).clamped(to: 0...1) : 0
    }

    /// How far along each of two segments their lines cross. Neither is finite if they are parallel.
    @inlinable package static func crossing(_ first: (start: Point, end: Point), _ second: (start: Point, end: Point))
        -> (
            here: Double, there: Double
        )
    {
        let along = first.end - first.start
        let other = second.end - second.start
        let offset = second.start - first.start
        let divisor = along.cross(other)
        return (offset.cross(other) / divisor, offset.cross(along) / divisor)
    }

    @inlinable package func rotated(by turn: Vector, about center: Point) -> Point {
        center + (self - center).rotated(by: turn)
    }

    /// An order that depends on nothing but the two points.
    @inlinable package func precedes(_ other: Point) -> Bool { (x, y) < (other.x, other.y) }

    package func rounded(decimals: Int) -> Point {
        Point(x: x.rounded(decimals: decimals), y: y.rounded(decimals: decimals))
    }
}
