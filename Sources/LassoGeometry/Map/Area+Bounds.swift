import LassoMaths

extension Area where P == Coordinate {
    /// The latitudes and longitudes that it lies between, or `nil` if it is empty.
    public var bounds: CoordinateBounds? {
        isEmpty ? nil : CoordinateBounds(Antimeridian.enclosing(joined.shellBoxes))
    }

    /// The smallest map rect that holds it, or `nil` if it is empty.
    public var boundingMapRect: MapRect? { bounds.map(MapRect.init) }

    /// The smallest region that shows it, or `nil` if it is empty.
    public var region: CoordinateRegion? { boundingMapRect.map(CoordinateRegion.init) }
}
