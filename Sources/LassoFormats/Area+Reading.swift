import LassoKit

extension Area {
    /// Reads all the polygons in some GeoJSON as one area. Those that are not valid are repaired.
    ///
    /// - Throws: A `LassoError` that names the place, if the text is malformed or a position is out of range.
    public init(geoJSON bytes: some Sequence<UInt8>) throws {
        var repair = GeometryRepair<P>()
        try RecordStream(bytes: bytes).forEachJSONValue { _ = try repair.repaired($0) }
        try self.init(repair)
    }

    /// Reads all the polygons in some Well-Known Text as one area. Those that are not valid are repaired.
    ///
    /// - Throws: A `LassoError` that names the place, if the text is malformed or a position is out of range.
    public init(wkt bytes: some Sequence<UInt8>) throws {
        var repair = GeometryRepair<P>()
        var stream = RecordStream(bytes: bytes)
        while let record = try WKTReader.nextRecord(in: &stream) {
            if !record.bytes.isNull { _ = try repair.repaired(WKTReader.geometry(in: record)) }
        }
        try self.init(repair)
    }

    private init(_ repair: GeometryRepair<P>) throws {
        if let refusal = repair.refusals.first { throw refusal }
        self = try .union(of: repair.cases.compactMap(\.area))
    }
}
