#if canImport(CGEOS)
    import CGEOS
#else
    import geos
#endif

/// What GEOS says of exported text, by a way that shares no code with the engine.
package func isValidToGEOS(wkt: String) -> Bool {
    let handle = GEOS_init_r()
    let reader = GEOSWKTReader_create_r(handle)
    let geometry = GEOSWKTReader_read_r(handle, reader, wkt)
    defer {
        GEOSGeom_destroy_r(handle, geometry)
        GEOSWKTReader_destroy_r(handle, reader)
        GEOS_finish_r(handle)
    }
    return geometry != nil && GEOSisValid_r(handle, geometry) == 1
}
