import LassoMaths

/// The unit sphere, on which servers such as MongoDB and BigQuery read each edge as a great circle.
package enum Sphere {
    package typealias Direction = SIMD3<Double>

    package static func direction(_ degrees: Point) -> Direction {
        let longitude = (degrees.x == -180 ? 180 : degrees.x).radians
        let latitude = degrees.y.radians
        return [cos(latitude) * cos(longitude), cos(latitude) * sin(longitude), sin(latitude)]
    }

    package static func degrees(_ direction: Direction) -> Point {
        Point(
            x: atan2(direction.y, direction.x).degrees, y: atan2(direction.z, hypot(direction.x, direction.y)).degrees)
    }

    /// Returns a place on the great circle between two positions, in the same copy of the world as they are.
    package static func position(from start: Point, to end: Point, at share: Double) -> Point {
        let place = degrees(direction(start) * (1 - share) + direction(end) * share)
        return Surface.map.nearestCopy(of: place, to: start.interpolated(to: end, at: share))
    }

    /// Returns how far an edge's great circle strays from the edge, in degrees.
    package static func bow(from start: Point, to end: Point) -> Double {
        // Across the equator an edge bows both ways, so its middle alone can hide the bow.
        [0.25, 0.5, 0.75].map { [start, end].distance(to: position(from: start, to: end, at: $0)) }.max() ?? 0
    }
}
