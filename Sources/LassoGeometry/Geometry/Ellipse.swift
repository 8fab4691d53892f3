import LassoMaths

/// An ellipse, or with equal radii a circle, kept exact until its outline is asked for.
package struct Ellipse: Sendable, Hashable {
    package var center: Point
    package var majorRadius: Double
    package var minorRadius: Double
    /// The major axis's angle from the x axis, in radians.
    package var angle: Double = 0

    package init(center: Point, majorRadius: Double, minorRadius: Double, angle: Double = 0) {
        self.center = center
        self.majorRadius = majorRadius
        self.minorRadius = minorRadius
        self.angle = angle
    }

    /// At this many sides a polygon's length is within 0.1% of its circle's.
    static let fewestSides: Int = 48
    /// The farthest that a side may lie from the curve, in points.
    static let flatness: Double = 0.5

    var sideCount: Int {
        let needed = Double.pi * (majorRadius / (2 * Self.flatness)).squareRoot()
        return 4 * Int((needed.clamped(to: Double(Self.fewestSides)...4_096) / 4).rounded(.up))
    }

    package var outline: Ring { outline(sides: sideCount) }

    /// A polygon of the same area: its corners lie just outside the curve, and its sides cut just inside.
    package func outline(sides: Int) -> Ring {
        let step = 2 * Double.pi / Double(sides)
        let turn = Vector(angle: step)
        let axis = Vector(angle: angle)
        var spoke = Vector(dx: (step / sin(step)).squareRoot(), dy: 0)
        return Ring(count: sides) { _ in
            defer { spoke = spoke.rotated(by: turn) }
            return center + Vector(dx: spoke.dx * majorRadius, dy: spoke.dy * minorRadius).rotated(by: axis)
        }
    }
}

extension Ellipse {
    package init(center: Point, radius: Double) { self.init(center: center, majorRadius: radius, minorRadius: radius) }
}
