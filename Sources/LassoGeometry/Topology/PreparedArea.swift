#if LASSO_SYSTEM_GEOS
    import CGEOS
#else
    import geos
#endif

/// An area that is indexed once, to test many points. It lives on one thread.
final class PreparedArea {
    private let shape: GEOSShape
    private let prepared: OpaquePointer

    init(_ area: PlanarArea) throws {
        let shape = try area.shape()
        prepared = try shape.context.require(shape.with(GEOSPrepare_r))
        self.shape = shape
    }

    deinit { GEOSPreparedGeom_destroy_r(shape.context.handle, prepared) }

    /// Whether a point lies inside it or on its edge.
    func covers(_ point: Point) throws -> Bool {
        let context = shape.context
        let probe = try context.require(GEOSGeom_createPointFromXY_r(context.handle, point.x, point.y))
        defer { GEOSGeom_destroy_r(context.handle, probe) }
        return try context.truth(GEOSPreparedIntersects_r(context.handle, prepared, probe))
    }
}
