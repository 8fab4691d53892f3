import LassoMaths

/// A step between two points.
@usableFromInline package struct Vector: Sendable, Hashable {
    @usableFromInline package var dx: Double
    @usableFromInline package var dy: Double

    @inlinable package init(dx: Double, dy: Double) {
        self.dx = dx
        self.dy = dy
    }

    /// The unit vector at an angle in radians from the x axis.
    @inlinable package init(angle: Double) { self.init(dx: cos(angle), dy: sin(angle)) }

    @inlinable package static var zero: Vector { Vector(dx: 0, dy: 0) }

    @inlinable package var squaredLength: Double { dot(self) }
    @inlinable package var length: Double { squaredLength.squareRoot() }
    @inlinable package var angle: Double { atan2(dy, dx) }
    /// Where it leads from the origin.
    @inlinable package var asPoint: Point { .zero + self }
    @inlinable package var perpendicular: Vector { Vector(dx: -dy, dy: dx) }

    /// The unit vector the same way, or zero.
    @inlinable package var direction: Vector { squaredLength > 0 ? self * (1 / length) : .zero }

    @inlinable package func dot(_ other: Vector) -> Double { dx * other.dx + dy * other.dy }
    @inlinable package func cross(_ other: Vector) -> Double { dx * other.dy - dy * other.dx }

    /// The signed angle, in radians, through which this vector turns to point along `other`.
    @inlinable package func turn(to other: Vector) -> Double { atan2(cross(other), dot(other)) }

    /// This vector turned through the angle of a unit vector.
    @inlinable package func rotated(by turn: Vector) -> Vector {
        Vector(dx: dx * turn.dx - dy * turn.dy, dy: dx * turn.dy + dy * turn.dx)
    }

    @inlinable package static func + (first: Vector, second: Vector) -> Vector {
        Vector(dx: first.dx + second.dx, dy: first.dy + second.dy)
    }

    @inlinable package static func - (first: Vector, second: Vector) -> Vector {
        Vector(dx: first.dx - second.dx, dy: first.dy - second.dy)
    }

    @inlinable package static func * (vector: Vector, factor: Double) -> Vector {
        Vector(dx: vector.dx * factor, dy: vector.dy * factor)
    }

    @inlinable package static prefix func - (vector: Vector) -> Vector { vector * -1 }
}
