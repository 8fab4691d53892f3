import LassoKit

/// Where a table keeps its geometry: in a column of WKT, hex WKB or GeoJSON, in two of coordinates, or in both.
package final class TableLayout: Sendable {
    private let splitter: TableSplitter
    /// Where the header and the first row after it start, counted in bytes.
    private let headerOffset: Int?
    private let bodyOffset: Int
    let titles: [String]
    private let geometryColumn: Int?
    private let coordinates: CoordinateColumns?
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
            let found = String(text: start.drop(while: \.isWhitespace).prefix(200).prefix { $0 != "\n" && $0 != "\r" })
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
        titles = sample.header.map { $0.cells.indices.map($0.text) } ?? []
        geometryColumn = sample.geometryColumn
        coordinates = sample.coordinates
        warning = sample.warning
    }

    var delimiter: UInt8 { splitter.delimiter }

    package var hasGeometryColumn: Bool { geometryColumn != nil }

    func nextRecord(in stream: inout RecordStream) throws -> StoredRecord? {
        if let headerOffset, stream.offset < bodyOffset {
            guard stream.offset == headerOffset else { return .padding(stream.take(count: headerOffset)) }
            return .header(stream.take(count: bodyOffset - headerOffset), self)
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
        let isTitle = row.cells.count == 1 && geometryColumn ?? 0 > 0 && !row.hasRunawayQuote
        return row.isBlank || isTitle ? .padding(row.record) : .row(row, self)
    }

    /// A row's geometry, from its geometry column if it has one, with its other cells as properties.
    func feature(of row: TableRow) throws -> StoredFeature {
        var feature = StoredFeature(line: row.record.line)
        feature.geometry =
            try hasGeometryColumn
            ? cell(of: row)?.geometry
            : places(in: row).points.first.map {
                StoredGeometry(kind: .point, parts: [[[StoredGeometry.Vertex(point: $0)]]])
            }
        for column in row.cells.indices where column != geometryColumn {
            let title = column < titles.count ? titles[column] : "field_\(column + 1)"
            feature.properties.append(
                title, row[column].elementsEqual("\\N".utf8) ? .null : .string(row.text(at: column)))
        }
        return feature
    }

    /// A row's points, from its coordinate columns if it has them, and what they say that they lie on.
    package func places(in row: TableRow) throws -> (points: [Point], reference: ReferenceSystem?) {
        guard let coordinates else {
            let geometry = try cell(of: row)?.geometry
            return (geometry?.places ?? [], geometry?.reference)
        }
        try requireWhole(row)
        return (try coordinates.position(in: row).map { [$0] } ?? [], nil)
    }

    /// A row's bytes with its geometry changed and spelled as before. Where `change` gives `nil`, they stay as they are.
    package func bytes(of row: TableRow, changing change: (StoredGeometry) throws -> StoredGeometry?) throws -> [UInt8]
    {
        guard let geometryColumn, let cell = try cell(of: row), let changed = try change(cell.geometry) else {
            return Array(row.record.bytes)
        }
        return row.bytes(replacing: geometryColumn, with: cell.content(with: changed), delimiter: splitter.delimiter)
    }

    private func cell(of row: TableRow) throws -> GeometryCell? {
        guard let geometryColumn else { return nil }
        try requireWhole(row)
        return row[geometryColumn].isNull ? nil : try GeometryCell(row.content(at: geometryColumn))
    }

    private func requireWhole(_ row: TableRow) throws {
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
