import LassoMaths

/// A step between two points.
package struct Vector: Sendable, Hashable {
    package var dx: Double
    package var dy: Double

    package init(dx: Double, dy: Double) {
        self.dx = dx
        self.dy = dy
    }

    /// The unit vector at an angle in radians from the x axis.
    package init(angle: Double) { self.init(dx: cos(angle), dy: sin(angle)) }

    package static let zero: Vector = Vector(dx: 0, dy: 0)

    package var squaredLength: Double { dot(self) }
    package var length: Double { squaredLength.squareRoot() }
    package var angle: Double { atan2(dy, dx) }
    /// Where it leads from the origin.
    package var asPoint: Point { .zero + self }
    package var perpendicular: Vector { Vector(dx: -dy, dy: dx) }

    /// The unit vector the same way, or zero.
    package var direction: Vector { squaredLength > 0 ? self * (1 / length) : .zero }

    package func dot(_ other: Vector) -> Double { dx * other.dx + dy * other.dy }
    package func cross(_ other: Vector) -> Double { dx * other.dy - dy * other.dx }

    /// The signed angle, in radians, through which this vector turns to point along `other`.
    package func turn(to other: Vector) -> Double { atan2(cross(other), dot(other)) }

    /// This vector turned through the angle of a unit vector.
    package func rotated(by turn: Vector) -> Vector {
        Vector(dx: dx * turn.dx - dy * turn.dy, dy: dx * turn.dy + dy * turn.dx)
    }

    package static func + (first: Vector, second: Vector) -> Vector {
        Vector(dx: first.dx + second.dx, dy: first.dy + second.dy)
    }

    package static func - (first: Vector, second: Vector) -> Vector {
        Vector(dx: first.dx - second.dx, dy: first.dy - second.dy)
    }

    package static func * (vector: Vector, factor: Double) -> Vector {
        Vector(dx: vector.dx * factor, dy: vector.dy * factor)
    }

    package static prefix func - (vector: Vector) -> Vector { vector * -1 }
}
