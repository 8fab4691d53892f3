/// A part of the map given by its centre and its extent in degrees, like MapKit's region.
public struct CoordinateRegion: Sendable, Hashable {
    /// The middle of the region.
    public var center: Coordinate
    /// The extent from south to north, in degrees.
    public var latitudeDelta: Double
    /// The extent from west to east, in degrees.
    public var longitudeDelta: Double

    /// Creates a region from its extent in degrees.
    public init(center: Coordinate, latitudeDelta: Double, longitudeDelta: Double) {
        self.center = center
        self.latitudeDelta = latitudeDelta
        self.longitudeDelta = longitudeDelta
    }

    /// Creates a region from its extent on the ground.
    public init(center: Coordinate, latitudinalMeters: Double, longitudinalMeters: Double) {
        let perDegree = Surface.map.unitLengths(near: center.planar)
        self.init(
            center: center, latitudeDelta: latitudinalMeters / perDegree.dy,
            longitudeDelta: longitudinalMeters / perDegree.dx)
    }

    /// The region that shows a map rect.
    public init(_ rect: MapRect) {
        let bounds = rect.bounds
        self.init(
            center: rect.center.coordinate, latitudeDelta: bounds.north - bounds.south,
            longitudeDelta: bounds.longitudeSpan)
    }

    /// The map rect that has this centre in its middle and spans these degrees.
    public var mapRect: MapRect {
        let middle = Mercator.project(center.normalized.planar)
        func span(_ height: Double) -> Double {
            Mercator.unproject(Point(x: 0, y: middle.y - height / 2)).y
                - Mercator.unproject(Point(x: 0, y: middle.y + height / 2)).y
        }
        // Mercator stretches the poleward half more, so the height is found by bisection.
        var low = 0.0
        var high = 2 * MapPoint.worldSide
        for _ in 0..<60 {
            let height = (low + high) / 2
            if span(height) < latitudeDelta { low = height } else { high = height }
        }
        let width = longitudeDelta / 360 * MapPoint.worldSide
        return MapRect(origin: MapPoint(x: middle.x - width / 2, y: middle.y - low / 2), width: width, height: low)
    }
}
