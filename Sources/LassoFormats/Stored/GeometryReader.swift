import Foundation
import LassoKit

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
    private enum Source {
        case json(JSONSplitter)
        case wkt(RecordStream)
        case table(RecordStream, TableLayout)
        /// A file that was read whole.
        case parsed(ArraySlice<StoredRecord>)
    }

    /// The input's format.
    public let format: GeometryFormat
    /// What was passed over so far, in words.
    public private(set) var warnings: [String] = []
    package let hadByteOrderMark: Bool
    private var source: Source
    /// What to say before the first record.
    private var notice: String?
    private var pending: ArraySlice<StoredFeature> = []
    /// The reference system of the feature collection being read.
    private var srid: Int?

    /// Starts to read some bytes.
    ///
    /// - Throws: `LassoError.Code.unsupported` for a format that is GDAL's job.
    public init(bytes: some Sequence<UInt8>) throws {
        try self.init(RecordStream(bytes: bytes))
    }

    /// Starts to read a file or a pipe. Only XML and property lists are held in memory whole.
    ///
    /// - Throws: The file's error, or `LassoError.Code.unsupported` for a format that is GDAL's job.
    public init(reading file: FileHandle) throws {
        try self.init(RecordStream { Array(try file.read(upToCount: 1 << 16) ?? Data()) })
    }

    /// - Parameters:
    ///   - columns: The names of a table's coordinate columns.
    ///   - closesTracks: Whether a GPX track is a walked boundary, and not a line.
    package init(_ given: RecordStream, columns: CoordinateColumns.Names = .usual(on: .map), closesTracks: Bool = true)
        throws
    {
        var stream = given
        var format = try GeometryFormat(of: &stream)
        hadByteOrderMark = stream.hadByteOrderMark
        switch format {
        case .geoJSON: source = .json(JSONSplitter(stream, streamsFeatures: true))
        case .wkt: source = .wkt(stream)
        case .kml: source = .parsed(try XMLReader.read(&stream, into: KMLReader()).records[...])
        case .gpx:
            source = .parsed(try XMLReader.read(&stream, into: GPXReader(closesTracks: closesTracks)).records[...])
        case .propertyList: source = .parsed([.propertyList(Array(try stream.takeAll().bytes))])
        default: (format, source) = try Self.tableOrDamagedText(stream, columns: columns)
        }
        self.format = format
        if case .table(_, let layout) = source { notice = layout.warning }
    }

    /// The next feature, or `nil` at the end. After the refusal of one feature, reading can go on with the next.
    ///
    /// - Throws: A `LassoError` that names the line, if a feature is malformed or past the `Limits`.
    public mutating func next() throws -> StoredFeature? {
        while pending.isEmpty, let record = try nextRecord() {
            if case .json(.opening(let envelope)) = record {
                srid = try ReferenceSystem(of: JSONValue(json: envelope + "]}".utf8))?.code
            }
            if case .json(.closing) = record { srid = nil }
            if let warning = record.warning { warnings.append(warning) }
            pending = try record.features()[...]
        }
        guard var feature = pending.popFirst() else { return nil }
        if feature.geometry?.srid == nil { feature.geometry?.srid = srid }
        return feature
    }

    /// The next piece of the input, unparsed, so that other threads can do that.
    package mutating func nextRecord() throws -> StoredRecord? {
        if let words = notice.take() { return .notice(words) }
        switch source {
        case .json(var splitter):
            defer { source = .json(splitter) }
            return try splitter.next().map(StoredRecord.json)
        case .wkt(var stream):
            defer { source = .wkt(stream) }
            return try WKTReader.nextRecord(in: &stream).map { $0.bytes.isNull ? .padding($0) : .wkt($0) }
        case .table(var stream, let layout):
            defer { source = .table(stream, layout) }
            return try layout.nextRecord(in: &stream)
        case .parsed(var records):
            defer { source = .parsed(records) }
            return records.popFirst()
        }
    }

    /// False for a table that has only columns of coordinates.
    package var holdsGeometry: Bool {
        if case .table(_, let layout) = source { layout.hasGeometryColumn } else { true }
    }

    /// Whether reading on will not wait for the input.
    package var hasRecordReady: Bool {
        switch source {
        case .json(let splitter): splitter.hasLineReady
        case .wkt(let stream), .table(let stream, _): stream.hasLineReady
        case .parsed: true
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
            return (.geoJSON, .json(JSONSplitter(stream, streamsFeatures: true)))
        }
        if let line = lines.first, WKTReader.isMisspelt(line) { return (.wkt, .wkt(stream)) }
        let layout = try TableLayout(of: &stream, columns: columns)
        return (.table, .table(stream, layout))
    }
}
