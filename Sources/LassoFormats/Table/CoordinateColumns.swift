import LassoKit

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

        var description: String { "\(y[0].quoted) and \(x[0].quoted)" }
    }

    private let xColumn: Int
    private let yColumn: Int
    private let surface: Surface

    private static let latitudeNames: [String] = ["latitude", "lat", "breitengrad", "breite", "latitud", "latitudine"]
    private static let longitudeNames: [String] = [
        "longitude", "lon", "lng", "long", "längengrad", "länge", "longitud", "longitudine",
    ]

    init?(titles: [String], names: Names) throws {
        let words = titles.map { Self.words(in: String($0.prefix(200))) }
        guard let y = try Self.column(named: names.y, in: words), let x = try Self.column(named: names.x, in: words),
            x != y
        else { return nil }
        xColumn = x
        yColumn = y
        surface = names.surface
    }

    /// A row's position, or `nil` if both of its cells are empty.
    func position(in row: TableRow) throws -> Point? {
        if let x = Self.plainNumber(row[xColumn]), let y = Self.plainNumber(row[yColumn]) {
            try surface.validate(Point(x: x, y: y))
            return Point(x: x, y: y)
        }
        func cell(_ column: Int) -> String {
            row[column].isNull ? "" : String(text: row[column].filter { !$0.isWhitespace && $0 != "\"" })
        }
        let x = cell(xColumn)
        let y = cell(yColumn)
        guard !x.isEmpty || !y.isEmpty else { return nil }
        let point = Point(
            x: try Self.number(x, named: surface.isMap ? "longitude" : "x", letters: "EW"),
            y: try Self.number(y, named: surface.isMap ? "latitude" : "y", letters: "NS"))
        try surface.validate(point)
        return point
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
        guard let value = Double(String(text)), value.isFinite, letter == nil || value >= 0 else {
            throw LassoError("the \(name) \(cell.quoted) is not a decimal number")
        }
        return letter == letters.last ? -value : value
    }

    /// The column with one of the names; or else the only one with a name among its words, such as `store_lat`.
    private static func column(named names: [String], in titles: [[String]]) throws -> Int? {
        for name in names.map(words) {
            if let exact = titles.firstIndex(of: name), name != ["x"], name != ["y"] { return exact }
        }
        let near = titles.indices.filter { titles[$0].contains { $0.count > 1 && names.contains($0) } }
        guard near.count <= 1 else {
            let candidates = near.map { titles[$0].joined(separator: " ").quoted }.joined(separator: " or ")
            throw LassoError("the \(names[0]) is ambiguous: it may be \(candidates); name the columns")
        }
        return near.first ?? titles.firstIndex { $0.count == 1 && names.contains($0[0].lowercased()) }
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
