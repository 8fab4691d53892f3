extension TableLayout {
    /// What the first rows show, if they are cut at one delimiter.
    struct Sample {
        let delimiter: UInt8
        var header: TableRow?
        var columnCount: Int?
        /// The columns that hold geometry, with the first that holds polygons before the others.
        var geometryColumns: [Int] = []
        var coordinates: CoordinateColumns?
        /// Whether a geometry was seen, and not only a title that promises one.
        var hasSeenGeometry: Bool = false
        var holdsHexWKB: Bool = false
        var isAllNull: Bool = false
        /// Whether a table with no header starts with a row that has only words in its first cell.
        var mayHaveTitle: Bool = false

        /// Tabs come first, since WKT has commas of its own, and semicolons last, since an SRID has one.
        private static let delimiters: [UInt8] = Array("\t,|;".utf8)
        /// Title rows above the header are passed over, up to this many.
        static let mostTitleRows: Int = 30
        /// So many rows are looked at for further columns of geometry.
        private static let sampledRows: Int = 60
        private static let geometryTitles: Set<String> = [
            "geom", "geometry", "the_geom", "wkt", "wkb", "wkb_geometry", "geog", "geography",
        ]

        var warning: String? {
            if isAllNull { return "warning: no row holds any geometry" }
            return mayHaveTitle
                ? "line 1: warning: it may be a title, but with no header it is read as a row with no geometry" : nil
        }

        static func best(of bytes: ArraySlice<UInt8>, columns: CoordinateColumns.Names) throws -> Sample? {
            let escaping = bytes.contains(UInt8(ascii: "\\")) ? [true, false] : [false]
            let samples = delimiters.flatMap { delimiter in
                escaping.map { prefersEscapes in
                    Result {
                        try Sample(
                            of: bytes, by: TableSplitter(delimiter: delimiter, prefersEscapes: prefersEscapes),
                            columns: columns)
                    }
                }
            }
            let sound = samples.compactMap { try? $0.get() }
            return try sound.first(where: \.hasSeenGeometry) ?? sound.first { $0.coordinates != nil }
                ?? sound.first { !$0.geometryColumns.isEmpty }
                ?? samples.map { try $0.get() }.first { $0.header != nil }
        }

        /// The layout of a whole table in which nothing resembles geometry, if below any header a column is all null.
        static func allNull(_ bytes: ArraySlice<UInt8>) -> Sample? {
            for delimiter in delimiters {
                let splitter = TableSplitter(delimiter: delimiter)
                let rows = sequence(state: bytes) { rest -> TableRow? in
                    let row = splitter.row(in: rest, isAll: true)
                    rest = rest.dropFirst(row?.record.bytes.count ?? 0)
                    return row
                }.filter { !$0.record.isBlank }
                guard let first = rows.first, rows.allSatisfy({ $0.cells.count == first.cells.count }),
                    !rows.contains(where: { row in
                        row.cells.indices.contains { GeometryCell.resemblesGeometry(row[$0]) }
                    }),
                    let column = first.cells.indices.last(where: { column in
                        (rows.count > 1 ? rows.dropFirst() : rows[...]).allSatisfy { $0[column].isNull }
                    })
                else { continue }
                return Sample(delimiter: delimiter, header: first[column].isNull ? nil : first, nullColumn: column)
            }
            return nil
        }

        private init(delimiter: UInt8, header: TableRow?, nullColumn: Int) {
            self.delimiter = delimiter
            self.header = header
            geometryColumns = [nullColumn]
            isAllNull = true
        }

        private init(of bytes: ArraySlice<UInt8>, by given: TableSplitter, columns: CoordinateColumns.Names) throws {
            delimiter = given.delimiter
            var splitter = given
            var firstRows: [TableRow] = []
            var ambiguity: (any Error)?
            var rest = bytes
            while !hasSeenGeometry, let row = splitter.row(in: rest, isAll: true) {
                defer { splitter.columnCount = columnCount }
                rest = rest[row.record.bytes.endIndex...]
                if let column = row.cells.indices.first(where: { GeometryCell.holdsGeometry(row.content(at: $0)) }) {
                    take(firstGeometry: row, at: column, after: firstRows)
                    splitter.columnCount = columnCount
                    noteGeometryColumns(in: bytes[row.record.bytes.startIndex...], by: splitter)
                } else if header == nil, firstRows.count <= Self.mostTitleRows {
                    firstRows.append(row)
                    do { try takeIfHeader(row, columns: columns) } catch { ambiguity = error }
                }
            }
            if header == nil, !hasSeenGeometry, let ambiguity { throw ambiguity }
        }

        private mutating func takeIfHeader(_ row: TableRow, columns: CoordinateColumns.Names) throws {
            let titles = row.cells.indices.map(row.text)
            geometryColumns = titles.indices.filter { Self.geometryTitles.contains(titles[$0].lowercased()) }
            coordinates = try CoordinateColumns(titles: titles, names: columns)
            if !geometryColumns.isEmpty || coordinates != nil {
                header = row
                columnCount = titles.count
            }
        }

        private mutating func noteGeometryColumns(in bytes: ArraySlice<UInt8>, by splitter: TableSplitter) {
            var (rest, polygonal) = (bytes, [Int]())
            for _ in 0..<Self.sampledRows {
                guard let row = splitter.row(in: rest, isAll: true) else { break }
                rest = rest[row.record.bytes.endIndex...]
                for column in row.cells.indices where !polygonal.contains(column) {
                    guard let geometry = GeometryCell(ifGeometry: row.content(at: column))?.geometry else { continue }
                    geometryColumns.append(column)
                    if geometry.leaves.contains(where: { $0.kind.single == .polygon }) { polygonal.append(column) }
                }
            }
            let all = geometryColumns.uniqued()
            geometryColumns = all.filter(polygonal.contains) + all.filter { !polygonal.contains($0) }
        }

        private mutating func take(firstGeometry row: TableRow, at column: Int, after firstRows: [TableRow]) {
            hasSeenGeometry = true
            holdsHexWKB = WKBReader.opens(row.content(at: column))
            geometryColumns.removeAll { !row[$0].isNull && !GeometryCell.resemblesGeometry(row.content(at: $0)) }
            header =
                header
                ?? firstRows.last { earlier in
                    earlier.cells.count >= row.cells.count && !earlier[column].isNull
                        && !GeometryCell.resemblesGeometry(earlier[column])
                        && !Self.hasNumbers(earlier, likeThoseOf: row)
                }
            columnCount = header?.cells.count ?? row.cells.count
            guard header == nil, let top = firstRows.first, top.cells.count > 1 else { return }
            mayHaveTitle =
                !top[0].isNull && Double(top.text(at: 0)) == nil
                && top.cells.indices.dropFirst().allSatisfy { top[$0].isEmpty }
        }

        /// Whether a row has a number wherever another has, and so is data and no header.
        private static func hasNumbers(_ row: TableRow, likeThoseOf other: TableRow) -> Bool {
            func isNumber(_ cell: ArraySlice<UInt8>) -> Bool {
                !WKBReader.opens(cell) && Double(String(lossy: cell)) != nil
            }
            let columns = other.cells.indices.filter { isNumber(other[$0]) }
            return !columns.isEmpty && columns.allSatisfy { isNumber(row[$0]) }
        }
    }
}
