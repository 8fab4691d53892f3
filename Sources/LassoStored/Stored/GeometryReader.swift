import Foundation

/// Reads stored geometry in any ``GeometryFormat``, a feature at a time.
///
/// ```swift
/// var reader = try GeometryReader(bytes: "id,geom\n7,\"POLYGON ((0 0, 2 2, 2 0, 0 2))\"".utf8)
/// while let feature = try reader.next() {
///     let polygons = feature.geometry?.polygons(of: Coordinate.self) ?? []
///     print(try PolygonRepairer().repair(polygons: polygons).report.kinds)
/// }
/// ```
public struct GeometryReader {
    /// Turns a property list into lines of GeoJSON. A list holds overlays, which only a higher module knows.
    package typealias PropertyListConverter = ([UInt8]) throws -> [UInt8]

    private enum Source {
        case json(JSONRecords)
        case wkt(RecordStream)
        case table(RecordStream, TableLayout)
        /// A file that was read whole.
        case parsed(ArraySlice<StoredRecord>)
        case propertyList([UInt8], PropertyListConverter)
    }

    /// The input's format.
    public let format: GeometryFormat
    /// What was passed over so far, in words.
    public private(set) var warnings: [String] = []
    package let hadByteOrderMark: Bool
    /// Whether each ASCII character is one byte, as it must be for records to be written back.
    package let isASCIICompatible: Bool
    private var source: Source
    /// What to say before the first record.
    private var notice: String?

    /// Starts to read some bytes.
    ///
    /// - Throws: `LassoError.Code.unsupported` for a format that is GDAL's job.
    public init(bytes: some Sequence<UInt8>) throws { try self.init(RecordStream(bytes: bytes), propertyLists: nil) }

    /// Starts to read a file or a pipe. Only XML is held in memory whole.
    ///
    /// - Throws: The file's error, or `LassoError.Code.unsupported` for a format that is GDAL's job.
    public init(reading file: FileHandle) throws {
        try self.init(RecordStream { Array(try file.read(upToCount: 1 << 16) ?? Data()) }, propertyLists: nil)
    }

    package init(
        _ given: RecordStream, columns: CoordinateColumns.Names = .usual(on: .map), tracks: TrackRule = .judged,
        propertyLists converter: PropertyListConverter?
    ) throws {
        var stream = given
        var format = try GeometryFormat(of: &stream)
        hadByteOrderMark = stream.hadByteOrderMark
        isASCIICompatible = try !stream.peek { _ in true }.prefix(4).contains(0)
        switch format {
        case .geoJSON: source = .json(JSONRecords(stream))
        case .wkt: source = .wkt(stream)
        case .kml: source = .parsed(try XMLReader.records(in: &stream, of: KMLReader())[...])
        case .gpx: source = .parsed(try XMLReader.records(in: &stream, of: GPXReader(tracks: tracks))[...])
        case .propertyList:
            guard let converter else {
                throw LassoError("this is a property list: read it with MapPropertyList", code: .unsupported)
            }
            source = .propertyList(Array(try stream.takeAll().bytes), converter)
        case .table: (format, source) = try Self.tableOrDamagedText(stream, columns: columns)
        }
        self.format = format
        notice = table?.warning
    }

    /// Returns the next feature, or `nil` at the end. After the refusal of one feature, reading can go on with the next.
    ///
    /// - Throws: A `LassoError` that names the line, if a feature is malformed or past the `Limits`.
    public mutating func next() throws -> StoredFeature? {
        while let record = try nextRecord() {
            switch record.kind {
            case .notice(let words), .omission(let words): warnings.append(words)
            default: if let feature = try record.feature() { return feature }
            }
        }
        return nil
    }

    package mutating func nextRecord() throws -> StoredRecord? {
        if let words = notice.take() { return StoredRecord(.notice(words)) }
        switch source {
        case .json(var records):
            defer { source = .json(records) }
            return try records.next()
        case .wkt(var stream):
            defer { source = .wkt(stream) }
            return try WKTReader.nextRecord(in: &stream).map { StoredRecord($0.isBlank ? .frame : .wkt, $0) }
        case .table(var stream, let layout):
            defer { source = .table(stream, layout) }
            return try layout.nextRecord(in: &stream)
        case .parsed(var records):
            defer { source = .parsed(records) }
            return records.popFirst()
        case .propertyList(let bytes, let convert):
            source = .parsed([])
            source = .json(JSONRecords(RecordStream(bytes: try convert(bytes))))
            return try nextRecord()
        }
    }

    /// Returns how a JSON input's values stand together, or `nil` for another format. Ask before the first record.
    package mutating func jsonLayout() throws -> JSONLayout? {
        guard case .json(var records) = source else { return nil }
        defer { source = .json(records) }
        return try records.layout()
    }

    package var table: TableLayout? { if case .table(_, let layout) = source { layout } else { nil } }

    package var propertyList: [UInt8]? { if case .propertyList(let bytes, _) = source { bytes } else { nil } }

    /// Whether reading on will not wait for the input.
    package var hasRecordReady: Bool {
        switch source {
        case .json(let records): records.hasRecordReady
        case .wkt(let stream), .table(let stream, _): stream.hasLineReady
        case .parsed, .propertyList: true
        }
    }

    /// JSON or WKT whose first line is damaged still goes to its own parser, which says what is wrong and reads on.
    private static func tableOrDamagedText(_ given: RecordStream, columns: CoordinateColumns.Names) throws -> (
        GeometryFormat, Source
    ) {
        var stream = given
        let start = try stream.peek { _ in true }.prefix(4_096)
        let lines = start.split(separator: 0x0A)
        if lines.contains(where: { $0.starts(with: "{\"".utf8) && !$0.isRowThatStartsWithJSON })
            || start.trimmed.elementsEqual("null".utf8)
        {
            return (.geoJSON, .json(JSONRecords(stream)))
        }
        if let line = lines.first, WKTReader.isMisspelt(line) { return (.wkt, .wkt(stream)) }
        let layout = try TableLayout(of: &stream, columns: columns)
        return (.table, .table(stream, layout))
    }
}
