import LassoKit

/// An overlay as the kind of object that a Mercator map draws. Across the antimeridian, x runs past the world's edge.
package enum MapFigure: Equatable {
    /// Each polygon's shell, followed by its holes.
    case polygons([[[MapPoint]]])
    case circle(center: Coordinate, radius: Double)
    case lines([[MapPoint]])
    case image(source: String, corners: [MapPoint])
    case marker

    /// A map's own circle is round on the screen. Up to this radius in metres, that is within 0.1% of a geodesic one.
    private static let largestNativeCircle: Double = 10_000

    package init(_ overlay: Overlay<Coordinate>) {
        func projected(_ path: [Point]) -> [MapPoint] { path.map { MapPoint(Coordinate(planar: $0)) } }
        switch overlay.geometry.form {
        case .circle(let disc, _) where disc.radius <= Self.largestNativeCircle:
            self = .circle(center: overlay.coordinate, radius: disc.radius)
        case .polygon(let area), .circle(_, let area):
            self = .polygons(area.joined.polygons.map { $0.map { projected($0.closed.followingDegrees.asRing) } })
        case .polyline(let paths): self = .lines(paths.map { projected($0.followingDegrees) })
        case .image(let source, let corners, _): self = .image(source: source, corners: projected(corners))
        case .annotation: self = .marker
        }
    }
}
