/// Repairs one stored polygon, in the space that its file puts it in.
package struct StoredRepairer: Sendable {
    package var policy: RepairPolicy = .intended
    package var longEdges: LongEdgeRule = .judged
    /// Whether positions are not degrees, whatever the file says.
    package var isPlanar: Bool = false

    package init() {}

    package func repair(_ geometry: StoredGeometry) throws -> RepairedPolygon {
        let given = geometry.polygons(of: Point.self)
        return try isPlanar || geometry.surface == .canvas || staysAsWritten(given, in: geometry.space)
            ? repair(given, in: geometry.space, as: Point.self) : repair(given, in: geometry.space, as: Coordinate.self)
    }

    /// WKT that names no reference system may be a floor plan. It is read as degrees only where that changes nothing, or
    /// where it is within their range and makes no sense without crossing the antimeridian.
    private func staysAsWritten(_ polygons: [RawPolygon], in space: StoredSpace) throws -> Bool {
        guard space.surface == nil, space.convention == .none, longEdges == .judged else { return false }
        let box = Box(polygons.joined().joined().map(Antimeridian.denoised))
        if max(-box.minX, box.maxX) > 180 || max(-box.minY, box.maxY) > 90 { return true }
        guard box.width > 180 else { return false }
        return try PolygonRepairer<Point>().repair(planar: polygons, mustBeClosed: false).report.faults.isEmpty
    }

    @_specialize(where P == Coordinate)
    @_specialize(where P == Point)
    private func repair<P: Position>(_ given: [RawPolygon], in space: StoredSpace, as _: P.Type) throws
        -> RepairedPolygon
    {
        var repairer = PolygonRepairer<P>()
        repairer.options.policy = policy
        repairer.longEdges = longEdges
        if P.surface.isMap { repairer.outOfRangeAdvice = "; if these are not degrees, give --planar" }
        let isSpherical = P.surface.isMap && space.convention == .sphere
        let result =
            try isSpherical ? repairer.repair(spherical: given) : repairer.repair(planar: given, mustBeClosed: true)
        guard !result.isAmbiguous else {
            throw LassoError(
                "it has an edge of over 180°, which may go either way round the world; give --long-edges to read it as written, "
                    + "or --short-edges if it crosses the antimeridian")
        }
        return RepairedPolygon(
            given: given, space: space, surface: P.surface, area: result.area?.cut, report: RepairReport(result.report))
    }
}

extension ParsedRecord {
    /// Puts its repair in place of each polygon, and returns those repairs. If it throws, the record is as it was.
    ///
    /// - Parameters:
    ///   - closesLines: Whether lines are read as the boundaries of polygons.
    ///   - tidies: Whether a valid polygon is rewound and rid of repeats.
    ///   - repair: Gives the repair of each polygonal geometry in turn.
    package mutating func mapPolygons(
        closesLines: Bool = false, tidies: Bool = true, _ repair: (StoredGeometry) throws -> RepairedPolygon
    ) throws -> [RepairedPolygon] {
        var polygons: [RepairedPolygon] = []
        var changed = self
        try changed.mapGeometries { stored, isMain in
            let geometry = closesLines ? stored.closingLines : stored
            guard geometry.kind.single == .polygon else { return nil }
            var polygon = try repair(geometry)
            polygon.isMain = isMain
            if !tidies, polygon.report.faults.isEmpty { polygon.report.findings = [] }
            polygons.append(polygon)
            return polygon.isChanged
                ? polygon.replacing(geometry) : tidies || geometry.kind != stored.kind ? geometry : nil
        }
        self = changed
        return polygons
    }
}
