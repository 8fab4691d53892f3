#if LASSO_SYSTEM_GEOS
    import CGEOS
#else
    import geos
#endif

/// A geometry that is indexed once, to ask about many points. It lives on one thread.
final class PreparedShape {
    private let shape: GEOSShape
    private let prepared: OpaquePointer

    init(_ shape: GEOSShape) throws {
        prepared = try shape.context.require(shape.with(GEOSPrepare_r))
        self.shape = shape
    }

    deinit { GEOSPreparedGeom_destroy_r(shape.context.handle, prepared) }

    /// Whether a point lies inside it or on its edge.
    func covers(_ point: Point) throws -> Bool {
        try shape.context.truth(asking(about: point) { GEOSPreparedIntersects_r($0, prepared, $1) })
    }

    func distance(to point: Point) throws -> Double {
        var distance = 0.0
        guard try asking(about: point, { GEOSPreparedDistance_r($0, prepared, $1, &distance) }) == 1 else {
            throw shape.context.failure
        }
        return distance
    }

    private func asking<Answer>(about point: Point, _ ask: (GEOSContextHandle_t?, OpaquePointer) -> Answer) throws
        -> Answer
    {
        let context = shape.context
        let probe = try context.require(GEOSGeom_createPointFromXY_r(context.handle, point.x, point.y))
        defer { GEOSGeom_destroy_r(context.handle, probe) }
        return ask(context.handle, probe)
    }
}
