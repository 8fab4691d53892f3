/// A rectangle of map points. Across the antimeridian it runs past the world's east edge, as MapKit's does.
public struct MapRect: Sendable, Hashable {
    /// The north-west corner.
    public var origin: MapPoint
    /// The extent to the east, in map points.
    public var width: Double
    /// The extent to the south, in map points.
    public var height: Double

    /// Creates a map rect.
    public init(origin: MapPoint, width: Double, height: Double) {
        self.origin = origin
        self.width = width
        self.height = height
    }

    /// The map rect that shows exactly these bounds.
    public init(_ bounds: CoordinateBounds) {
        let origin = MapPoint(Coordinate(latitude: bounds.north, longitude: bounds.west))
        let bottom = MapPoint(Coordinate(latitude: bounds.south, longitude: bounds.west)).y
        self.init(origin: origin, width: bounds.longitudeSpan / 360 * MapPoint.worldSide, height: bottom - origin.y)
    }

    /// The middle of the rect.
    public var center: MapPoint { MapPoint(x: origin.x + width / 2, y: origin.y + height / 2) }

    /// The latitudes and longitudes of the rect's edges.
    public var bounds: CoordinateBounds {
        CoordinateBounds(
            Box(Box(x: origin.x, y: origin.y, width: width, height: height).corners.map(Mercator.unproject)))
    }
}
