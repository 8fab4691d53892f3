/// A closed outline whose last point joins its first and is not a repeat of it. It may cross itself.
package typealias Ring = [Point]

/// A shell followed by its holes, not known to be valid.
package typealias RawPolygon = [Ring]

extension [Point] {
    /// The shoelace area: positive for a ring that runs counter-clockwise with y up.
    package var signedArea: Double {
        guard let origin = first else { return 0 }
        var twice = 0.0
        var previous = Vector.zero
        for point in self {
            twice += previous.cross(point - origin)
            previous = point - origin
        }
        return twice / 2
    }

    /// The ring as a path that returns to its start.
    package var closed: [Point] {
        var path: [Point] = []
        path.reserveCapacity(count + 1)
        path += self
        if let first { path.append(first) }
        return path
    }

    /// A path as a ring: without repeated neighbours, the return to the start among them.
    package var asRing: Ring {
        var ring = withoutRepeats
        if ring.count > 1, ring.first == ring.last { ring.removeLast() }
        return ring
    }

    package var perimeter: Double { length + endGap }

    /// Twice the area over the perimeter: the width of a strip, and the radius of a circle.
    package var meanWidth: Double { count < 3 ? 0 : 2 * abs(signedArea) / perimeter }

    /// The mean of the points.
    package var mean: Point {
        guard let origin = first else { return .zero }
        return origin + reduce(Vector.zero) { $0 + ($1 - origin) } * (1 / Double(count))
    }

    /// How many times the ring runs round `point`, with the sign of its direction.
    package func winding(around point: Point) -> Int {
        guard var previous = last else { return 0 }
        var winding = 0
        for next in self {
            if (previous.y <= point.y) != (next.y <= point.y) {
                let side = (next - previous).cross(point - previous)
                if next.y > previous.y, side > 0 { winding += 1 }
                if next.y < previous.y, side < 0 { winding -= 1 }
            }
            previous = next
        }
        return winding
    }
}
