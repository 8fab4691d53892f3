/// Where a table keeps its geometry: in columns of WKT, hex WKB or GeoJSON, in two of coordinates, or in both.
package final class TableLayout: Sendable {
    private let splitter: TableSplitter
    /// Where the header and the first row after it start, counted in bytes.
    private let headerOffset: Int?
    private let bodyOffset: Int
    private let header: TableRow?
    let titles: [String]
    /// The titles with a number after each repeat, as a join of two tables has them.
    private let keys: [String]
    /// Whether its first geometry is hex WKB.
    package let holdsHexWKB: Bool
    /// The columns that are known to hold geometry. The first is the features' own, and holds polygons if any does.
    package let geometryColumns: [Int]
    /// The columns that name a row in a message, likeliest first.
    let nameColumns: [Int]
    package let coordinates: CoordinateColumns?
    let warning: String?

    /// How far the first geometry is looked for, where no header names its column.
    private static let longestSearch: Int = 4 << 20

    /// Finds the layout from the start of a stream, of which nothing is consumed.
    convenience init(of stream: inout RecordStream, columns: CoordinateColumns.Names) throws {
        var start = try stream.peek(limit: Limits.recordBytes) {
            $0.lazy.filter { $0 == "\n" || $0 == "\r" }.dropFirst(2 * Sample.mostTitleRows).first != nil
        }
        var sample = try Sample.best(of: start, columns: columns)
        if sample == nil {
            start = try stream.peek(limit: Self.longestSearch) { _ in false }
            sample = try Sample.best(of: start, columns: columns)
        }
        if sample == nil, columns.acceptsOnlyNulls, start.count < Self.longestSearch { sample = Sample.allNull(start) }
        guard let sample else {
            _ = try String(utf8: start.prefix(start.lineLength ?? start.count))
            let found = String(lossy: start.drop(while: \.isWhitespace).prefix(200).prefix { $0 != "\n" && $0 != "\r" })
                .quoted
            throw LassoError(
                "this is not GeoJSON, WKT, KML or GPX, no column holds WKT, hex WKB or GeoJSON, and no header names the coordinate columns, \(columns.description); the first row is \(found). ogr2ogr converts other formats"
            )
        }
        self.init(sample, origin: start.startIndex)
    }

    private init(_ sample: Sample, origin: Int) {
        splitter = TableSplitter(delimiter: sample.delimiter, columnCount: sample.columnCount)
        headerOffset = sample.header.map { $0.record.bytes.startIndex - origin }
        bodyOffset = sample.header.map { $0.record.bytes.endIndex - origin } ?? 0
        let titles = sample.header.map { $0.cells.indices.map($0.text) } ?? []
        (header, self.titles) = (sample.header, titles)
        keys = titles.withRepeatsNumbered
        holdsHexWKB = sample.holdsHexWKB
        geometryColumns = sample.geometryColumns
        nameColumns = ["name", "title", "id"].compactMap { name in titles.firstIndex { $0.lowercased() == name } }
        coordinates = sample.coordinates
        warning = sample.warning
    }

    package var delimiter: UInt8 { splitter.delimiter }
    var columnCount: Int? { splitter.columnCount }

    /// Returns the header with more titles, and refuses to repeat one.
    package func header(adding new: [String]) throws -> [UInt8] {
        if let title = new.first(where: titles.contains) {
            throw LassoError("it already has a column \(title.quoted), which the tag would repeat")
        }
        return header?.bytes(
            replacing: [:], adding: new.map(JSONValue.string), after: titles.count, delimiter: delimiter) ?? []
    }

    /// Refuses a name that is not that of a geometry column.
    package func requireGeometry(in field: String) throws {
        let known = geometryColumns.map(key)
        guard known.contains(field) else {
            throw LassoError.unknown("geometry column", field, among: known.map(\.printable))
        }
    }

    /// Returns the name that a column has as a property.
    func key(of column: Int) -> String { column < keys.count ? keys[column] : "field_\(column + 1)" }

    /// Returns the column that holds a property.
    func column(keyed name: String) -> Int? {
        (0..<max(columnCount ?? 0, titles.count)).last { $0 != geometryColumns.first && key(of: $0) == name }
    }

    func row(_ row: TableRow, setting values: [Int: JSONValue]) -> TableRow {
        splitter.row(in: row.bytes(setting: values, delimiter: delimiter)[...], isAll: true, line: row.record.line)
            ?? row
    }

    func requireUTF8Titles() throws { _ = try String(utf8: header?.record.bytes ?? []) }

    package func nextRecord(in stream: inout RecordStream) throws -> StoredRecord? {
        if let headerOffset, stream.offset < bodyOffset {
            guard stream.offset == headerOffset else { return StoredRecord(.frame, stream.take(count: headerOffset)) }
            return StoredRecord(.header(self), stream.take(count: bodyOffset - headerOffset))
        }
        let line = stream.line
        var found: TableRow?
        let bytes = try stream.peek(limit: Limits.recordBytes) {
            found = splitter.row(in: $0, isAll: false, line: line)
            return found != nil
        }
        guard found != nil || bytes.count < Limits.recordBytes else {
            throw LassoError.limit("one record", Limits.recordBytes >> 20, "MiB").within("line \(line)")
        }
        guard let row = found ?? splitter.row(in: bytes, isAll: true, line: line) else { return nil }
        _ = stream.take(count: row.record.bytes.count)
        let isTitle = row.cells.count == 1 && geometryColumns.min() ?? 0 > 0 && !row.hasRunawayQuote
        return StoredRecord(row.isBlank || isTitle ? .frame : .row(row, self), row.record)
    }

    func requireWhole(_ row: TableRow) throws {
        guard !row.hasRunawayQuote else {
            throw LassoError(
                "a quote is not closed, and takes in \((row.record.bytes.trimmed.count { $0 == "\n" } + 1).counting("line"))"
            )
        }
        guard let count = splitter.columnCount, !row.cells.dropFirst(count).allSatisfy(\.trimmed.isEmpty) else {
            return
        }
        throw LassoError(
            "it has \(row.cells.count) fields and the table has \(count); quote any field with a \"\(Unicode.Scalar(splitter.delimiter))\" in it"
        )
    }
}
