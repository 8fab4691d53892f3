/// The latitudes and longitudes that something lies between. Across the antimeridian, `west` exceeds `east`.
public struct CoordinateBounds: Sendable, Hashable {
    /// The western edge, in degrees within ±180.
    public var west: Double
    /// The southern edge, in degrees.
    public var south: Double
    /// The eastern edge, in degrees within ±180.
    public var east: Double
    /// The northern edge, in degrees.
    public var north: Double

    /// Creates bounds, in the order of a GeoJSON `bbox`.
    public init(west: Double, south: Double, east: Double, north: Double) {
        self.west = west
        self.south = south
        self.east = east
        self.north = north
    }

    /// The degrees from the western edge eastwards to the other.
    public var longitudeSpan: Double { east - west + (west > east ? 360 : 0) }

    /// The bounds of a box of unwrapped degrees.
    package init(_ box: Box) {
        let turns = -((box.minX + 180) / 360).rounded(.down)
        let east = Antimeridian.shifted(box.maxX, turns: turns)
        let edges = (
            Antimeridian.shifted(box.minX, turns: turns), east > 180 ? Antimeridian.shifted(east, turns: -1) : east
        )
        let (west, wrappedEast) = box.width >= 360 ? (-180, 180) : edges
        self.init(west: west, south: box.minY, east: wrappedEast, north: box.maxY)
    }

    /// The box of unwrapped degrees.
    package var box: Box { Box(x: west, y: south, width: longitudeSpan, height: north - south) }
}
