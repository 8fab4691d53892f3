/// One row of a table. Only the cells whose geometry changes are written anew.
struct TableRecord: ParsedRecord {
    private var row: TableRow
    private let layout: TableLayout
    /// The geometry cells that have been through `mapGeometries`, by their columns.
    private var cells: [Int: GeometryCell] = [:]
    private var added: JSONObject = [:]

    init(_ row: TableRow, of layout: TableLayout) throws {
        try layout.requireWhole(row)
        (self.row, self.layout) = (row, layout)
    }

    var name: String? { layout.nameColumns.lazy.map(row.text).first { !$0.isEmpty } }
    var keepsValidPolygonsAsWritten: Bool { true }

    var bytes: [UInt8] {
        row.bytes(
            replacing: cells.filter(\.value.isChanged).mapValues(\.content), adding: added.members.map(\.value),
            after: layout.columnCount ?? row.cells.count, delimiter: layout.delimiter)
    }

    /// Returns the main column's geometry, or else the point of its coordinates, with the other cells as properties.
    func feature() throws -> StoredFeature {
        try layout.requireUTF8Titles()
        let main = layout.geometryColumns.first
        var feature = StoredFeature(
            geometry: try main.map { try cell(at: $0)?.geometry } ?? coordinatePoint(), line: row.record.line)
        for column in row.cells.indices
        where column != main && (column < layout.columnCount ?? .max || !row[column].isEmpty) {
            let text = try String(
                utf8: cells[column].flatMap { $0.isChanged ? $0.content[...] : nil } ?? row.content(at: column))
            feature.properties.append(layout.key(of: column), text == "\\N" ? .null : .string(text))
        }
        feature.properties.append(contentsOf: added)
        return feature
    }

    func location(in field: String?) throws -> StoredGeometry? {
        guard field != nil || layout.coordinates == nil else { return try coordinatePoint() }
        return try layout.geometryColumns.compactMap { column in
            try cell(at: column)?.geometry.map { (name: layout.key(of: column), geometry: $0) }
        }.points(in: field)
    }

    private func coordinatePoint() throws -> StoredGeometry? {
        try layout.coordinates?.position(in: row).map {
            StoredGeometry(.point, parts: [[[StoredVertex(position: $0)]]])
        }
    }

    mutating func mapGeometries(_ change: GeometryChange) throws {
        for column in row.cells.indices {
            guard var cell = try cell(at: column) else { continue }
            try cell.mapGeometries { try change($0, column == layout.geometryColumns.first) }
            cells[column] = cell
        }
    }

    /// A property that has no column is left for `add(property:_:)`, since the header must name it.
    mutating func apply(_ revision: FeatureRevision) throws {
        var values: [Int: JSONValue] = [:]
        for member in revision.properties.members {
            if let column = layout.column(keyed: member.key) { values[column] = member.value }
        }
        if let geometry = revision.geometry {
            // Coordinates beside a geometry column follow it only if they named the same place.
            if let coordinates = layout.coordinates, try coordinatePoint()?.places == feature().geometry?.places,
                geometry.kind == .point,
                let place = geometry.places.first
            {
                values.merge(coordinates.values(for: place, like: row)) { $1 }
            } else if layout.geometryColumns.isEmpty {
                throw LassoError("a table of coordinates holds only single points; export CSV instead")
            }
            if let main = layout.geometryColumns.first, var cell = try cell(at: main) {
                try cell.replaceGeometry(with: geometry)
                cells[main] = cell
            }
        }
        row = layout.row(row, setting: values)
    }

    mutating func add(property name: String, _ value: JSONValue) { added.append(name, value) }

    /// In a column that is known to hold geometry, a cell that cannot be read is a fault. In any other it is text.
    private func cell(at column: Int) throws -> GeometryCell? {
        if let done = cells[column] { return done }
        guard layout.geometryColumns.contains(column) else { return GeometryCell(ifGeometry: row.content(at: column)) }
        return row[column].isNull ? nil : try GeometryCell(row.content(at: column))
    }
}
