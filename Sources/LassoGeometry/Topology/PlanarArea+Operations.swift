#if LASSO_SYSTEM_GEOS
    import CGEOS
#else
    import geos
#endif

extension PlanarArea {
    package static func union(of areas: [PlanarArea]) throws -> PlanarArea {
        let areas = areas.filter { !$0.isEmpty }
        guard areas.count > 1 else { return areas.first ?? .empty }
        let all = try GEOSShape {
            try $0.makeCollection(GEOS_GEOMETRYCOLLECTION, of: areas.flatMap(\.polygons), make: $0.makePolygon)
        }
        return try PlanarArea(all.applying(GEOSUnaryUnion_r))
    }

    package func subtracting(_ other: PlanarArea) throws -> PlanarArea {
        guard box.intersects(other.box) else { return self }
        return try PlanarArea(shape().combined(with: other.shape(), by: GEOSDifference_r))
    }

    package func intersection(_ other: PlanarArea) throws -> PlanarArea {
        guard box.intersects(other.box) else { return .empty }
        return try PlanarArea(shape().combined(with: other.shape(), by: GEOSIntersection_r))
    }

    package func intersects(_ other: PlanarArea) throws -> Bool {
        try box.intersects(other.box) && shape().relates(to: other.shape(), by: GEOSIntersects_r)
    }

    package func intersects(paths: [[Point]]) throws -> Bool {
        try shape().relates(to: GEOSShape(lines: paths), by: GEOSIntersects_r)
    }

    package func covers(_ other: PlanarArea) throws -> Bool {
        // GEOS takes quadratic time over rings that coincide.
        try self == other || shape().relates(to: other.shape(), by: GEOSCovers_r)
    }

    /// For each point, whether it lies inside the area or on its edge.
    package func covers(_ points: [Point]) throws -> [Bool] {
        let box = box
        guard points.contains(where: box.contains) else { return points.map { _ in false } }
        let prepared = try PreparedShape(shape())
        return try points.map { try box.contains($0) && prepared.covers($0) }
    }

    /// A point well inside the area, even where its centroid is not.
    package func interiorPoint() throws -> Point? {
        isEmpty ? nil : try shape().applying(GEOSPointOnSurface_r).points.first
    }

    package static func convexHull(of points: [Point]) throws -> PlanarArea {
        try PlanarArea(GEOSShape(lines: [points]).applying(GEOSConvexHull_r))
    }

    /// The area grown on every side, with mitred corners so that it gains few vertices.
    package func grown(by distance: Double) throws -> PlanarArea {
        // Grown as one, the outlines of many parts would all cross each other.
        if distance > 0, polygons.count > 1 { return try .union(of: parts.map { try $0.grown(by: distance) }) }
        let cap = Int32(GEOSBUF_CAP_SQUARE.rawValue)
        let join = Int32(GEOSBUF_JOIN_MITRE.rawValue)
        return try PlanarArea(shape().applying { GEOSBufferWithStyle_r($0, $1, distance, 1, cap, join, 2) })
    }

    /// The area with the gaps and dents that are narrower than `width` filled: its morphological closing.
    package func closing(gapsUpTo width: Double) throws -> PlanarArea { try grown(by: width / 2).grown(by: -width / 2) }

    /// Returns this area with a vertex wherever one ring touches the middle of another's edge.
    package func noded() throws -> PlanarArea { rings.count > 1 ? try intersection(self) : self }

    /// Where a vertex comes within `distance` of another vertex or of an edge, if it does anywhere.
    package func pinch(within distance: Double) throws -> Point? {
        let line = try shape().applying(GEOSMinimumClearanceLine_r).points
        return line.count == 2 && line.length < distance ? line[0] : nil
    }

    /// The area on a decimal grid. GEOS snaps it only where plain rounding would make it invalid.
    package func rounded(decimals: Int) throws -> PlanarArea {
        let plain = polygons.map { $0.map { $0.map { $0.rounded(decimals: decimals) }.asRing } }
        if case .success(let area) = try Self.validating(plain) { return area }
        let cell = (0..<decimals).reduce(1.0) { cell, _ in cell / 10 }
        let snapped = try shape().applying { GEOSGeom_setPrecision_r($0, $1, cell, 0) }
        return try PlanarArea(snapped).mapped { $0.rounded(decimals: decimals) }
    }

    /// The sides in a quarter of a buffer's round corner. They lie within 0.12% of its radius.
    private static let quarterSides: Int32 = 16

    /// The area grown on every side with round corners, or shrunk.
    package func buffered(by distance: Double) throws -> PlanarArea {
        try PlanarArea(shape().applying { GEOSBuffer_r($0, $1, distance, Self.quarterSides) })
    }

    /// All that lies within a distance of a path of one point or more.
    init(around path: [Point], distance: Double) throws {
        try self.init(
            GEOSShape(lines: [path + path.suffix(1)]).applying { GEOSBuffer_r($0, $1, distance, Self.quarterSides) })
    }

    /// The middle of the smallest circle round some points.
    static func centerOfCircle(around points: [Point]) throws -> Point? {
        var (radius, center) = (0.0, OpaquePointer?.none)
        let circle = try GEOSShape(lines: [points]).applying { GEOSMinimumBoundingCircle_r($0, $1, &radius, &center) }
        defer { GEOSGeom_destroy_r(circle.context.handle, center) }
        return center.flatMap { circle.context.points(of: $0).first }
    }

    /// The largest circle that fits inside, to within a tolerance.
    func inscribedCircle(tolerance: Double) throws -> (center: Point, radius: Double)? {
        let spoke = try shape().applying { GEOSMaximumInscribedCircle_r($0, $1, tolerance) }.points
        return spoke.first.map { ($0, spoke.length) }
    }
}
