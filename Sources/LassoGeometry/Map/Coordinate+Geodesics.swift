/// Measures along the shortest way on the WGS 84 ellipsoid. Bearings are degrees clockwise from north.
extension Coordinate {
    /// Returns the distance to another coordinate in metres. Between nearly opposite places it is right to about 0.5%.
    public func distance(to other: Coordinate) -> Double { WGS84.geodesic(from: planar, to: other.planar).meters }

    /// Returns the bearing on which the way to another coordinate sets out, from 0 up to 360.
    public func bearing(to other: Coordinate) -> Double {
        (Surface.map.bearing(from: planar, to: other.planar).degrees + 360).truncatingRemainder(dividingBy: 360)
    }

    /// Returns where one arrives after so many metres, setting out on a bearing.
    public func destination(bearing: Double, distance: Double) -> Coordinate {
        Coordinate(planar: Surface.map.destination(from: planar, bearing: bearing.radians, length: distance)).normalized
    }
}

/// Bearings here are radians clockwise from north, or on a canvas from up.
extension Surface {
    package func bearing(from start: Point, to end: Point) -> Double {
        isMap ? WGS84.geodesic(from: start, to: end).bearing : Vector(dx: start.y - end.y, dy: end.x - start.x).angle
    }

    package func destination(from start: Point, bearing: Double, length: Double) -> Point {
        isMap
            ? WGS84.destination(from: start, bearing: bearing, meters: length)
            : start + Vector(angle: bearing - .pi / 2) * length
    }
}
