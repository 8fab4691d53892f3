/// The two columns in which a table keeps its positions, as its header names them.
package struct CoordinateColumns: Sendable {
    /// The titles to look for, likeliest first.
    package struct Names: Sendable {
        fileprivate let y: [String]
        fileprivate let x: [String]
        fileprivate let surface: Surface
        /// Whether a table with no positions at all will do, if it has a column of nulls where geometry may have been.
        package var acceptsOnlyNulls: Bool = false

        package static func usual(on surface: Surface) -> Names {
            Names(
                y: (surface.isMap ? latitudeNames : []) + ["y"], x: (surface.isMap ? longitudeNames : []) + ["x"],
                surface: surface)
        }

        package static func given(y: String, x: String, on surface: Surface) -> Names {
            Names(y: [y], x: [x], surface: surface)
        }

        package var description: String { "\(y[0].quoted) and \(x[0].quoted)" }
    }

    private let xColumn: Int
    private let yColumn: Int
    /// The columns that say east or west, and north or south, where the numbers have no sign.
    private let hemisphereColumns: (x: Int?, y: Int?)
    private let surface: Surface

    private static let latitudeNames: [String] = ["latitude", "lat", "breitengrad", "breite", "latitud", "latitudine"]
    private static let longitudeNames: [String] = [
        "longitude", "lon", "lng", "long", "längengrad", "länge", "longitud", "longitudine",
    ]

    init?(titles: [String], names: Names) throws {
        var words = titles.map { Self.words(in: String($0.prefix(200))) }
        hemisphereColumns = (
            Self.hemisphere("ew", of: Self.longitudeNames, in: words),
            Self.hemisphere("ns", of: Self.latitudeNames, in: words)
        )
        for case let column? in [hemisphereColumns.x, hemisphereColumns.y] { words[column] = [] }
        // Each pair is read whole, so that a title such as `long_stay` never stands beside `y`.
        func pair(y: [String], x: [String]) throws -> (y: Int, x: Int)? {
            guard let y = try Self.column(named: y, in: words), let x = try Self.column(named: x, in: words), x != y
            else { return nil }
            return (y, x)
        }
        guard
            let (y, x) = try pair(y: names.y.dropLast(), x: names.x.dropLast())
                ?? pair(y: names.y.suffix(1), x: names.x.suffix(1))
        else { return nil }
        xColumn = x
        yColumn = y
        surface = names.surface
    }

    /// A row's position, or `nil` if both of its cells are empty.
    package func position(in row: TableRow) throws -> Point? {
        if hemisphereColumns == (nil, nil), let x = Self.plainNumber(row[xColumn]),
            let y = Self.plainNumber(row[yColumn])
        {
            try surface.validate(Point(x: x, y: y))
            return Point(x: x, y: y)
        }
        func cell(_ column: Int) -> String {
            row[column].isNull ? "" : String(lossy: row[column].filter { !$0.isWhitespace && $0 != "\"" })
        }
        guard !cell(xColumn).isEmpty || !cell(yColumn).isEmpty else { return nil }
        let x = cell(xColumn) + (hemisphereColumns.x.map { cell($0).prefix(1) } ?? "")
        let y = cell(yColumn) + (hemisphereColumns.y.map { cell($0).prefix(1) } ?? "")
        let point = Point(
            x: try Self.number(x, named: surface.isMap ? "longitude" : "x", letters: "EW"),
            y: try Self.number(y, named: surface.isMap ? "latitude" : "y", letters: "NS"))
        try surface.validate(point)
        return point
    }

    /// Returns a position by its columns, with a decimal comma if a row has one.
    func values(for position: Point, like row: TableRow) -> [Int: JSONValue] {
        let hasComma = row[xColumn].contains(UInt8(ascii: ","))
        var values: [Int: JSONValue] = [:]
        for (number, column, hemisphere, letters) in [
            (position.x, xColumn, hemisphereColumns.x, ["E", "W"]),
            (position.y, yColumn, hemisphereColumns.y, ["N", "S"]),
        ] {
            let value = JSONValue(hemisphere == nil ? number : abs(number))
            values[column] = hasComma ? .verbatim(value.json.replacing(".", with: ",")) : value
            if let hemisphere { values[hemisphere] = .string(letters[number < 0 ? 1 : 0]) }
        }
        return values
    }

    /// Nearly every cell is only digits and a point, and needs no string made of it.
    private static func plainNumber(_ cell: ArraySlice<UInt8>) -> Double? {
        ByteCursor.over(cell) { start in
            var cursor = start
            let number = cursor.shortDecimal()
            return cursor.isAtEnd ? number : nil
        }
    }

    /// A number with a decimal point or comma, and perhaps a degree sign and a compass letter.
    private static func number(_ cell: String, named name: String, letters: String) throws -> Double {
        if let plain = Double(cell), plain.isFinite { return plain }
        var text = cell.uppercased().filter { $0 != "°" && !$0.isWhitespace }.map {
            $0 == "," ? "." : $0 == "−" ? "-" : $0
        }[...]
        if text.first == "'" || text.first == "=" { text.removeFirst() }  // How spreadsheets mark a cell as text.
        let letter =
            text.last.map(letters.contains) == true
            ? text.popLast() : text.first.map(letters.contains) == true ? text.popFirst() : nil
        guard let value = Double(String(text)), value.isFinite, letter == nil || value >= 0 || letter == letters.last
        else {
            throw LassoError("the \(name) \(cell.quoted) is not a decimal number")
        }
        return letter == letters.last ? -abs(value) : value
    }

    /// Returns the column that is titled with a pair of compass letters, as `N/S` is, or as `GPSLatitudeRef` is.
    private static func hemisphere(_ letters: String, of names: [String], in titles: [[String]]) -> Int? {
        titles.firstIndex { words in
            let isForAxis = words.contains { word in names.contains { word.hasSuffix($0) } }
            return [letters, String(letters.reversed())].contains(words.joined())
                || isForAxis
                    && words.contains { ["ref", "dir", "direction", "hem", "hemisphere", letters].contains($0) }
        }
    }

    /// The column with one of the names; or else the only one with a name among its words, such as `store_lat`.
    private static func column(named names: [String], in titles: [[String]]) throws -> Int? {
        for name in names.map(words) {
            if let exact = titles.firstIndex(of: name) { return exact }
        }
        let near = titles.indices.filter {
            titles[$0].contains { $0.count > 1 && names.contains(String($0.trimmingPrefix("gps"))) }
        }
        guard near.count <= 1 else {
            let candidates = near.map { titles[$0].joined(separator: " ").quoted }.joined(separator: " or ")
            throw LassoError("the \(names[0]) is ambiguous: it may be \(candidates); name the columns")
        }
        return near.first
    }

    /// "decimalLatitude (°)" as `decimal` and `latitude`.
    private static func words(in title: String) -> [String] {
        var spaced = ""
        var wasLowercase = false
        for character in title {
            if character.isUppercase, wasLowercase { spaced += " " }
            spaced.append(character)
            wasLowercase = character.isLowercase
        }
        return spaced.lowercased().split { !$0.isLetter && !$0.isNumber }.map(String.init)
    }
}
