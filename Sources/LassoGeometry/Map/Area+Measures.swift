/// A circle on the ground, as a geofence takes it.
public struct GroundCircle<P: Position>: Sendable, Hashable {
    /// Its middle.
    public let center: P
    /// In metres, or in a canvas's units.
    public let radius: Double
}

/// Measures in metres on the ellipsoid, or in a canvas's own units. They are right across the antimeridian.
extension Area {
    /// A buffer's edge strays by at most this share of its distance for the Earth's curve.
    private static var bufferTolerance: Double { 0.001 }

    /// The corridor along a path: all that lies within a distance of it.
    ///
    /// - Throws: A refusal of an empty path, of a position or a distance that is out of range, or of a result over 9,000 km in radius.
    public init(around path: [P], distance: Double) throws {
        guard !path.isEmpty else { throw LassoError("a corridor needs at least one position") }
        try distance.require("distance", in: 0.01...1e9)
        for position in path { try P.surface.validate(position.planar) }
        let positions = P.surface.isMap ? Antimeridian.unwrapped(path.map(\.planar)) : path.map(\.planar)
        let plane = EquidistantPlane(origin: Box(positions).center, surface: P.surface)
        let tolerance = Self.bufferTolerance * distance
        let corridor = try PlanarArea(around: plane.path(for: positions, tolerance: tolerance), distance: distance)
        try self.init(plane.area(under: corridor, tolerance: tolerance))
    }

    /// The area grown by a distance on every side, or with a negative one shrunk, perhaps to nothing.
    ///
    /// The distance is kept to 0.5% in a result of up to 1,000 km across, and to 2% in one of 4,000 km.
    ///
    /// - Throws: A refusal of a distance that is out of range, or of a result over 9,000 km in radius.
    public func buffered(by distance: Double) throws -> Area {
        try distance.require("distance", in: -1e9...1e9)
        guard distance != 0, !isEmpty else { return self }
        let plane = EquidistantPlane(origin: box.center, surface: P.surface)
        let tolerance = Self.bufferTolerance * abs(distance)
        let flat = try PlanarArea(
            mending: joined.polygons.map { $0.map { plane.path(for: $0.closed, tolerance: tolerance) } })
        return try Area(plane.area(under: flat.buffered(by: distance), tolerance: tolerance))
    }

    /// The distance from a position to the nearest edge, holes' edges too. It is negative inside.
    ///
    /// - Throws: A refusal of a position that is out of range, or of an empty area.
    /// - Complexity: O(*n* log *n*) in the number of vertices.
    public func distance(to position: P) throws -> Double {
        try P.surface.validate(position.planar)
        guard !isEmpty else { throw LassoError("an empty area has no edge to measure to") }
        let outlines = joined.outlines
        let distance =
            P.surface.isMap
            ? WGS84.distance(from: position.planar, to: outlines)
            : outlines.map { $0.distance(to: position.planar) }.min() ?? 0
        return try contains(position) ? -distance : distance
    }

    /// The smallest circle that holds it, or within 1% of that. An empty area's has no radius.
    public var enclosingCircle: GroundCircle<P> {
        var plane = EquidistantPlane(origin: box.center, surface: P.surface)
        let tolerance = 1e-6 * perimeter
        func outline() -> [Point] { joined.polygons.flatMap { plane.path(for: $0[0].closed, tolerance: tolerance) } }
        // The plane is true only about its origin, so the centre is found again from where it was.
        for _ in 0..<(P.surface.isMap ? 3 : 1) {
            guard let center = try? PlanarArea.centerOfCircle(around: outline()) else { break }
            plane = EquidistantPlane(origin: plane.position(at: center), surface: P.surface)
        }
        let radius = outline().map(\.asVector.length).max() ?? 0
        return GroundCircle(
            center: P(planar: P.surface.nearestCopy(of: plane.origin, to: .zero)),
            radius: radius + (P.surface.isMap ? tolerance : 0))
    }

    /// A position well inside it, for a label: the middle of the largest circle that fits in its largest part.
    public var labelPosition: P {
        guard let part = joined.parts.max(by: { $0.planarSize < $1.planarSize }) else { return P(planar: .zero) }
        let plane = LocalPlane(around: part.box.center, pointSize: 1, on: P.surface)
        let flat = try? part.mapped(plane.point)
        // GEOS starts from a grid as fine as the shorter side, which for a sliver would be vast.
        let isRoomy =
            flat.map {
                min($0.box.width, $0.box.height) > $0.box.diagonal / 1_000 && $0.meanWidth > $0.box.diagonal / 10_000
            } ?? false
        let center =
            isRoomy
            ? (try? flat?.inscribedCircle(tolerance: (flat?.meanWidth ?? 1) / 20)).map { plane.position(at: $0.center) }
            : nil
        let inside =
            center.flatMap { (try? part.covers([$0])) == [true] ? $0 : nil } ?? (try? part.interiorPoint())
            ?? plane.origin
        return P(planar: P.surface.nearestCopy(of: inside, to: .zero))
    }
}

extension WGS84 {
    /// The shortest way to some paths, by branch and bound over their edges.
    fileprivate static func distance(from position: Point, to paths: [[Point]]) -> Double {
        func distance(to place: Point) -> Double { geodesic(from: position, to: place).meters }
        let pieces = paths.flatMap { path in
            let fine =
                path.prefix(1)
                + zip(path, path.dropFirst()).flatMap {
                    MeasuredPath([$0, $1]).samples(count: Int($0.distance(to: $1)) + 2).dropFirst()
                }
            let distances = fine.map(distance)
            return fine.indices.dropFirst().map { end in
                let length = length(of: [fine[end - 1], fine[end]])
                return (
                    start: fine[end - 1], end: fine[end], atLeast: (distances[end - 1] + distances[end] - length) / 2
                )
            }
        }
        var best = Double.infinity
        for piece in pieces.sorted(by: { $0.atLeast < $1.atLeast }) where piece.atLeast < best {
            // Along a degree of edge the distance has one minimum, which a ternary search finds to a tenth of a millimetre.
            var (low, high) = (piece.start, piece.end)
            while low.distance(to: high) > 1e-9 {
                let (first, second) = (low.interpolated(to: high, at: 1 / 3), low.interpolated(to: high, at: 2 / 3))
                if distance(to: first) < distance(to: second) { high = second } else { low = first }
            }
            best = min(best, distance(to: low), distance(to: high))
        }
        return best
    }
}
