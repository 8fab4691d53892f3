import LassoMaths

/// A place on the Web Mercator world, in MapKit's units: from the north-west corner, 2²⁸ to a side.
public struct MapPoint: Sendable, Hashable {
    /// Map points east of the antimeridian.
    public var x: Double
    /// Map points south of the world's top edge.
    public var y: Double

    /// The width and height of the world.
    public static let worldSide: Double = 268_435_456

    /// The latitude at which the square world ends.
    package static let highestLatitude: Double = 85.051_128_779_806_6

    /// Creates a map point.
    public init(x: Double, y: Double) {
        self.x = x
        self.y = y
    }

    /// Projects a coordinate. Latitudes beyond ±85.05° are held to the world's edge.
    public init(_ coordinate: Coordinate) {
        let point = Mercator.project(coordinate.planar)
        self.init(x: point.x, y: point.y.clamped(to: 0...Self.worldSide))
    }

    /// The coordinate here, with its longitude within ±180.
    public var coordinate: Coordinate { Coordinate(planar: Mercator.unproject(Point(x: x, y: y))).normalized }
}

/// Web Mercator between planar degrees and map points, with no wrapping and no edge.
package enum Mercator {
    private static let perRadian: Double = MapPoint.worldSide / (2 * .pi)

    package static func project(_ degrees: Point) -> Point {
        let latitude = degrees.y.clamped(to: -89.999_999...89.999_999).radians
        return Point(x: (degrees.x.radians + .pi) * perRadian, y: (.pi - atanh(sin(latitude))) * perRadian)
    }

    package static func unproject(_ point: Point) -> Point {
        let latitude = 2 * atan(exp(.pi - point.y / perRadian)) - .pi / 2
        return Point(x: (point.x / perRadian - .pi).degrees, y: latitude.degrees)
    }

    /// On the ellipsoid the scale differs a little between north and east; their geometric mean keeps areas right.
    package static func metersPerMapPoint(atLatitude latitude: Double) -> Double {
        let latitude = latitude.clamped(to: -89.9...89.9)
        let perDegree = WGS84.metersPerDegree(atLatitude: latitude)
        return (perDegree.dx * perDegree.dy * cos(latitude.radians)).squareRoot() * 360 / MapPoint.worldSide
    }
}
