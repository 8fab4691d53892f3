/// A place on the WGS 84 ellipsoid.
public struct Coordinate: Position, Codable {
    /// Degrees north of the equator, from −90 to 90.
    public var latitude: Double
    /// Degrees east of Greenwich. Within a shape that crosses the antimeridian it runs on past 180.
    public var longitude: Double

    /// Creates a coordinate. Whatever takes it checks its range.
    @inlinable public init(latitude: Double, longitude: Double) {
        self.latitude = latitude
        self.longitude = longitude
    }

    /// The map.
    @inlinable public static var surface: Surface { .map }

    /// The longitude as x and the latitude as y.
    @inlinable public var planar: Point { Point(x: longitude, y: latitude) }

    /// Creates a coordinate from a longitude as x and a latitude as y.
    @inlinable public init(planar: Point) { self.init(latitude: planar.y, longitude: planar.x) }

    /// This coordinate with its longitude within ±180.
    public var normalized: Coordinate { Coordinate(planar: Antimeridian.wrapped(planar)) }
}
