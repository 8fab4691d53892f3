import LassoKit

extension Area {
    /// Reads all the polygons in some GeoJSON as one area. Those that are not valid are repaired.
    ///
    /// - Throws: A `LassoError` that names the place, if the text is malformed or a position is out of range.
    public init(geoJSON bytes: some Sequence<UInt8>) throws {
        var records = JSONRecords(RecordStream(bytes: bytes))
        try self.init { try records.next() }
    }

    /// Reads all the polygons in some Well-Known Text as one area. Those that are not valid are repaired.
    ///
    /// - Throws: A `LassoError` that names the place, if the text is malformed or a position is out of range.
    public init(wkt bytes: some Sequence<UInt8>) throws {
        var stream = RecordStream(bytes: bytes)
        try self.init { try WKTReader.nextRecord(in: &stream).map { StoredRecord(.wkt, $0) } }
    }

    private init(readingRecords next: () throws -> StoredRecord?) throws {
        var areas: [Area] = []
        while let record = try next() {
            for leaf in try record.feature()?.geometry?.leaves ?? [] where leaf.kind.single == .polygon {
                let repaired = try locating("line \(record.text.line)") {
                    try PolygonRepairer<P>().repair(polygons: leaf.polygons())
                }
                areas += [repaired.area].compactMap { $0 }
            }
        }
        self = try .union(of: areas)
    }
}
