#if LASSO_SYSTEM_GEOS
    import CGEOS
#else
    import geos
#endif

/// Copies between Swift values and GEOS geometries. A `make` hands its result to the caller to own.
extension GEOSContext {
    /// GEOS hangs or crashes on numbers that are not finite or are near the largest.
    private static let largestOrdinate: Double = 1e15

    func makeLine(_ path: [Point]) throws -> OpaquePointer {
        try require(GEOSGeom_createLineString_r(handle, makeSequence(path)))
    }

    func makePolygon(_ polygon: RawPolygon) throws -> OpaquePointer {
        var rings = try makeAll(polygon) { try require(GEOSGeom_createLinearRing_r(handle, makeSequence($0.closed))) }
        guard !rings.isEmpty else { return try require(GEOSGeom_createEmptyPolygon_r(handle)) }
        let shell = rings.removeFirst()
        return try require(GEOSGeom_createPolygon_r(handle, shell, &rings, UInt32(rings.count)))
    }

    func makeCollection<Member>(
        _ type: GEOSGeomTypes, of members: [Member], make: (Member) throws -> OpaquePointer
    ) throws -> OpaquePointer {
        var made = try makeAll(members, make: make)
        return try require(GEOSGeom_createCollection_r(handle, Int32(type.rawValue), &made, UInt32(made.count)))
    }

    /// Frees what it has made if one fails. From here on, GEOS's constructors own the members even if they fail.
    private func makeAll<Member>(_ members: [Member], make: (Member) throws -> OpaquePointer) throws -> [OpaquePointer?]
    {
        var made: [OpaquePointer?] = []
        do {
            for member in members { made.append(try make(member)) }
        } catch {
            for geometry in made { GEOSGeom_destroy_r(handle, geometry) }
            throw error
        }
        return made
    }

    private func makeSequence(_ points: [Point]) throws -> OpaquePointer {
        guard !points.isEmpty,
            points.allSatisfy({ abs($0.x) < Self.largestOrdinate && abs($0.y) < Self.largestOrdinate })
        else { throw LassoError("a position is missing, not finite or out of range") }
        return try points.withUnsafeBytes { bytes in
            let ordinates = bytes.assumingMemoryBound(to: Double.self).baseAddress
            return try require(GEOSCoordSeq_copyFromBuffer_r(handle, ordinates, UInt32(points.count), 0, 0))
        }
    }

    /// The points of a point, a line or a ring.
    package func points(of geometry: OpaquePointer?) -> [Point] {
        let count = Int(GEOSGetNumCoordinates_r(handle, geometry))
        guard count > 0, let sequence = GEOSGeom_getCoordSeq_r(handle, geometry) else { return [] }
        var points = [Point](repeating: .zero, count: count)
        points.withUnsafeMutableBytes { bytes in
            _ = GEOSCoordSeq_copyToBuffer_r(
                handle, sequence, bytes.assumingMemoryBound(to: Double.self).baseAddress, 0, 0)
        }
        return points
    }

    /// The rings of a polygon, its shell first.
    package func rings(of polygon: OpaquePointer) -> RawPolygon {
        let holes = (0..<GEOSGetNumInteriorRings_r(handle, polygon)).map { GEOSGetInteriorRingN_r(handle, polygon, $0) }
        return ([GEOSGetExteriorRing_r(handle, polygon)] + holes).map { points(of: $0).asRing }
    }

    /// The non-empty members of one type, however deeply they are collected. They stay `geometry`'s own.
    package func members(_ type: GEOSGeomTypes, in geometry: OpaquePointer?) -> [OpaquePointer] {
        guard let geometry, GEOSisEmpty_r(handle, geometry) == 0 else { return [] }
        let found = GEOSGeomTypeId_r(handle, geometry)
        guard found >= GEOS_MULTIPOINT.rawValue else { return found == type.rawValue ? [geometry] : [] }
        return (0..<GEOSGetNumGeometries_r(handle, geometry)).flatMap {
            members(type, in: GEOSGetGeometryN_r(handle, geometry, $0))
        }
    }
}
