/// The azimuthal equidistant plane about one position, in metres. Distances from that position are exact, and those
/// across are too long by a sixth of the square of the angle from it: 0.1% at 500 km. A canvas is its own such plane.
struct EquidistantPlane {
    let origin: Point
    let surface: Surface

    private static let earthRadius: Double = 6_371_000
    /// Beyond this many metres the plane says little about the ground.
    private static let farthest: Double = 9_000_000
    /// No edge is cut into more pieces than this.
    private static let mostPieces: Double = 512

    func point(for position: Point) -> Point {
        guard surface.isMap else { return (position - origin).asPoint }
        let way = WGS84.geodesic(from: origin, to: position)
        let heading = Vector(angle: way.bearing) * way.meters
        return Point(x: heading.dy, y: heading.dx)
    }

    func position(at point: Point) -> Point {
        guard surface.isMap else { return origin + point.asVector }
        return WGS84.destination(
            from: origin, bearing: Vector(dx: point.y, dy: point.x).angle, meters: point.asVector.length)
    }

    /// A path of positions, with the vertices that keep it within `tolerance` metres of its edges.
    func path(for positions: [Point], tolerance: Double) -> [Point] {
        densified(positions, tolerance: tolerance, length: surface.length).map(point)
    }

    /// Returns the area of positions that lies under an area of this plane.
    func area(under area: PlanarArea, tolerance: Double) throws -> PlanarArea {
        let reach = area.vertices.map(\.asVector.length).max() ?? 0
        guard !surface.isMap || reach <= Self.farthest else {
            throw LassoError.limit("the area's radius", Int(Self.farthest / 1_000), "km")
        }
        func ring(_ ring: Ring) throws -> Ring {
            let positions = densified(ring.closed, tolerance: tolerance, length: \.length).map {
                surface.tidied(position(at: $0))
            }
            for position in positions { try surface.validate(position) }
            return surface.isMap ? Antimeridian.ring(withShortEdges: positions.asRing) : positions.asRing
        }
        return try PlanarArea(mending: area.polygons.map { try $0.map(ring) })
    }

    /// An edge that is straight in degrees curves on the ground, the more the nearer it is to a pole.
    private func densified(_ path: [Point], tolerance: Double, length: ([Point]) -> Double) -> [Point] {
        guard surface.isMap else { return path }
        let heading = Vector(angle: abs(origin.y).radians)
        let curvature = (1 + 2 * heading.dy / max(heading.dx, 0.01)) / Self.earthRadius
        let longest = (8 * tolerance / curvature).squareRoot()
        return path.densified { Int((length([$0, $1]) / longest).clamped(to: 1...Self.mostPieces).rounded(.up)) }
    }
}
