/// Writes features as a new table, with their geometry as WKT in the column `wkt`.
///
/// The header must name every property, so the rows are held until the last feature has come.
struct TableWriter: FeatureWriter {
    private let delimiter: UInt8
    private var titles: [String] = []
    /// The column of each key, and of each repeat of a key within one feature.
    private var columns: [String: [Int]] = [:]
    private var rows: [(id: [UInt8], cells: [[UInt8]], geometry: [UInt8])] = []

    init(delimiter: Unicode.Scalar) { self.delimiter = UInt8(ascii: delimiter) }

    mutating func write(_ feature: StoredFeature) -> [UInt8] {
        var cells = [[UInt8]](repeating: [], count: titles.count)
        var repeats: [String: Int] = [:]
        for member in feature.properties.members {
            let seen = repeats[member.key] ?? 0
            repeats[member.key] = seen + 1
            if columns[member.key]?.count ?? 0 <= seen {
                columns[member.key, default: []].append(titles.count)
                titles.append(member.key)
                cells.append([])
            }
            if let column = columns[member.key]?[seen] { cells[column] = cell(member.value) }
        }
        rows.append((cell(feature.id ?? .null), cells, cell(.string(feature.geometry?.wkt ?? ""))))
        return []
    }

    func finish() -> [UInt8] {
        let hasIDs = rows.contains { !$0.id.isEmpty }
        // The geometry's title comes first here, so that a property of that name is the one to get a number.
        let idTitle = titles.contains("id") ? "feature_id" : "id"
        let header: [String] = ["wkt"] + titles + (hasIDs ? [idTitle] : [])
        let names = header.withRepeatsNumbered.map { cell(.string($0)) }
        let heading = (id: names[names.count - 1], cells: Array(names[1..<titles.count + 1]), geometry: names[0])
        return ([heading] + rows).flatMap { row in
            let cells = (hasIDs ? [row.id] : []) + row.cells + repeatElement([], count: titles.count - row.cells.count)
            let line = Array((cells + [row.geometry]).joined(separator: [delimiter]))
            // A blank line would not be read as a row.
            return (line.isEmpty ? Array("NULL".utf8) : line) + [0x0A]
        }
    }

    private func cell(_ value: JSONValue) -> [UInt8] { Self.cell(of: value, delimiter: delimiter) }

    /// Returns a value as one cell. Text that a spreadsheet would run as a formula gets an apostrophe before it.
    static func cell(of value: JSONValue, delimiter: UInt8) -> [UInt8] {
        guard value != .null else { return [] }
        let isFormula =
            value.string.map { $0.utf8.first.map("=+-@\t\r".utf8.contains) == true && Double($0) == nil } ?? false
        let content = value.string.map { Array(((isFormula ? "'" : "") + $0).utf8) } ?? value.bytes
        return content.contains { $0 == delimiter || $0 == "\"" || $0 == "\n" || $0 == "\r" }
            ? TableRow.quoted(content) : content
    }
}
