#if LASSO_SYSTEM_GEOS
    import CGEOS
#else
    import geos
#endif

/// A GEOS geometry that frees itself. It lives within one call, on one thread.
package final class GEOSShape {
    package let context: GEOSContext
    package let pointer: OpaquePointer

    init(make: (GEOSContext) throws -> OpaquePointer?) throws {
        let context = GEOSContext.current
        pointer = try context.require(make(context))
        self.context = context
    }

    convenience init(polygons: [RawPolygon]) throws {
        try self.init { context in
            if polygons.count == 1 { return try context.makePolygon(polygons[0]) }
            return try context.makeCollection(GEOS_MULTIPOLYGON, of: polygons, make: context.makePolygon)
        }
    }

    convenience init(lines: [[Point]]) throws {
        try self.init {
            try $0.makeCollection(GEOS_MULTILINESTRING, of: lines.filter { $0.count > 1 }, make: $0.makeLine)
        }
    }

    deinit { GEOSGeom_destroy_r(context.handle, pointer) }

    /// Calls GEOS on this geometry, which stays alive meanwhile.
    func with<Result>(_ call: (GEOSContextHandle_t?, OpaquePointer) throws -> Result) rethrows -> Result {
        try withExtendedLifetime(self) { try call(context.handle, pointer) }
    }

    /// The geometry that a GEOS operation makes of this one.
    package func applying(_ operation: (GEOSContextHandle_t?, OpaquePointer) -> OpaquePointer?) throws -> GEOSShape {
        try GEOSShape { _ in with(operation) }
    }

    /// The geometry that a GEOS operation makes of this one and another.
    func combined(
        with other: GEOSShape, by operation: (GEOSContextHandle_t?, OpaquePointer?, OpaquePointer?) -> OpaquePointer?
    ) throws -> GEOSShape {
        try applying { handle, first in other.with { _, second in operation(handle, first, second) } }
    }

    func relates(to other: GEOSShape, by predicate: (GEOSContextHandle_t?, OpaquePointer?, OpaquePointer?) -> CChar)
        throws -> Bool
    {
        try context.truth(with { handle, first in other.with { _, second in predicate(handle, first, second) } })
    }

    package var polygons: [RawPolygon] { with { context.members(GEOS_POLYGON, in: $1).map(context.rings) } }
    package var points: [Point] { with { context.points(of: $1) } }

    /// Why this geometry is not valid, or `nil` if it is.
    func invalidity() throws -> Invalidity? {
        var reason = UnsafeMutablePointer<CChar>?.none
        var location = OpaquePointer?.none
        defer {
            GEOSFree_r(context.handle, reason)
            GEOSGeom_destroy_r(context.handle, location)
        }
        if try context.truth(with { GEOSisValidDetail_r($0, $1, 0, &reason, &location) }) { return nil }
        return Invalidity(
            reason: reason.map { String(cString: $0).lowercased() } ?? "invalid",
            location: location.flatMap { context.points(of: $0).first } ?? .zero)
    }

    /// The valid geometry that keeps this one's shells as shells and holes as holes.
    func madeValid() throws -> GEOSShape {
        try applying { handle, geometry in
            let parameters = GEOSMakeValidParams_create_r(handle)
            defer { GEOSMakeValidParams_destroy_r(handle, parameters) }
            GEOSMakeValidParams_setMethod_r(handle, parameters, GEOS_MAKE_VALID_STRUCTURE)
            GEOSMakeValidParams_setKeepCollapsed_r(handle, parameters, 0)
            return GEOSMakeValidWithParams_r(handle, geometry, parameters)
        }
    }

}
