import LassoKit

/// Adds a value of the area that holds a point to that point's record, in the record's own format.
package struct PointTag {
    private let name: String
    /// One for each area.
    private let values: [JSONValue]

    /// Takes a property of some overlays, as a document has it, or else their `id`.
    package init<P>(_ name: String, of overlays: [Overlay<P>], in model: OverlayModel<P>) throws {
        let properties = overlays.map { overlay in
            let feature = model.feature(overlay)
            var properties = feature["properties"]?.object ?? [:]
            properties["id"] = properties["id"] ?? feature["id"]
            return properties
        }
        let known = properties.flatMap { $0.members.map(\.key) }.uniqued()
        guard known.contains(name) else {
            throw LassoError.unknown("property", name, among: known.map(\.printable))
        }
        self.name = name
        values = properties.map { $0[name] ?? .null }
    }

    /// Refuses a feature whose own value the tag would replace.
    func requireRoom(in json: JSONValue) throws {
        guard (json.isMongoDocument ? json : json["properties"])?[name] != nil else { return }
        throw LassoError("it already has a property \(name.quoted), which the tag would replace")
    }

    /// A bare geometry becomes a feature, to have somewhere to keep it.
    func adding(area: Int, to json: JSONValue) -> JSONValue {
        func tagged(_ object: JSONObject?) -> JSONValue {
            var object = object ?? [:]
            object[name] = values[area]
            return .object(object)
        }
        if json.isMongoDocument { return tagged(json.object) }
        guard json["coordinates"] != nil else {
            return json.setting("properties", to: tagged(json["properties"]?.object))
        }
        return .object(["type": JSONValue(GeoJSONType.feature), "properties": tagged(nil), "geometry": json])
    }

    func header(_ bytes: ArraySlice<UInt8>, of layout: TableLayout) throws -> [UInt8] {
        guard !layout.titles.contains(name) else {
            throw LassoError("it already has a column \(name.quoted), which the tag would repeat")
        }
        return Self.appending(Self.asText(name), to: bytes, delimiter: layout.delimiter)
    }

    /// - Parameters:
    ///   - area: The index of the area that holds the point.
    ///   - row: A table's row, or a line of WKT.
    ///   - delimiter: What parts the row's cells.
    ///   - missingCells: How many cells the row lacks at its end.
    func adding(area: Int, to row: ArraySlice<UInt8>, delimiter: UInt8, missingCells: Int = 0) -> [UInt8] {
        let value = values[area]
        let text = value == .null ? "" : value.string.map(Self.asText) ?? String(text: value.line.dropLast())
        return Self.appending(text, to: row, delimiter: delimiter, skipping: missingCells)
    }

    /// A spreadsheet would run text that starts as a formula does.
    private static func asText(_ text: String) -> String {
        text.unicodeScalars.first.map("=+-@\t\r".unicodeScalars.contains) == true && Double(text) == nil
            ? "'" + text : text
    }

    private static func appending(_ text: String, to row: ArraySlice<UInt8>, delimiter: UInt8, skipping: Int = 0)
        -> [UInt8]
    {
        let quote = UInt8(ascii: "\"")
        var cell = Array(text.utf8)
        if cell.contains(where: { $0 == delimiter || $0 == quote || $0 == "\n" || $0 == "\r" }) {
            cell = [quote] + cell.replacing([quote], with: [quote, quote]) + [quote]
        }
        let end = row.lastIndex { $0 != "\n" && $0 != "\r" }.map { $0 + 1 } ?? row.startIndex
        var bytes: [UInt8] = []
        bytes.reserveCapacity(row.count + skipping + cell.count + 1)
        bytes += row[..<end]
        bytes += repeatElement(delimiter, count: skipping + 1)
        bytes += cell
        bytes += row[end...]
        return bytes
    }
}
