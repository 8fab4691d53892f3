/// A way of storing geometry that ``GeometryReader`` reads.
public enum GeometryFormat: String, NamedChoice {
    /// GeoJSON, an overlay document, MongoDB's documents, or lines of any of them.
    case geoJSON = "GeoJSON"
    /// Well-Known Text, with or without an SRID.
    case wkt = "WKT"
    /// Rows with columns of WKT, hex WKB, GeoJSON or coordinates. Hex WKB alone is a table of one column.
    case table
    /// KML's placemarks.
    case kml = "KML"
    /// GPX's tracks, routes and waypoints.
    case gpx = "GPX"
    /// The layouts of `MapPropertyList`.
    case propertyList = "plist"

    /// The format's usual name.
    public var name: String { rawValue }
}

/// Telling formats apart, by content alone.
extension GeometryFormat {
    /// The keys by which ArcGIS's JSON and TopoJSON give themselves away.
    private static let foreignKeys: Set<String> = [
        "rings", "paths", "spatialReference", "geometryType", "attributes", "arcs",
    ]

    /// The format of a stream, of which nothing is consumed. Text of no other format is taken for a table.
    init(of stream: inout RecordStream) throws {
        let start = try stream.peek { $0.firstContent.count > 16 || $0.firstContent.lineLength != nil }
        let content = start.firstContent
        if start.starts(with: "bplist".utf8) {
            self = .propertyList
        } else if content.first == UInt8(ascii: "<")
            || start.prefix(4).contains(0) && start.prefix(4).contains(UInt8(ascii: "<"))
        {
            self = try Self.ofXML(root: XMLReader.rootName(in: stream.peek(limit: 1 << 16) { _ in false }))
        } else if start.prefix(64).contains(where: { $0 < 0x09 }) {
            throw LassoError(
                "this is a binary file, or text that is not UTF-8; convert a file with: \(LassoError.conversion), or name a text's encoding with --encoding",
                code: .unsupported)
        } else if content.first == UInt8(ascii: "{") && !content.isRowThatStartsWithJSON
            || content.first == UInt8(ascii: "[")
            || start.allSatisfy(\.isWhitespace)
        {
            if Self.isForeignJSON(content) { throw LassoError.foreign("ArcGIS JSON or TopoJSON") }
            self = .geoJSON
        } else {
            let line = try stream.peek(limit: Limits.recordBytes) { $0.firstContent.lineLength != nil }.firstContent
            self = WKTReader.standsAlone(atStartOf: line) ? .wkt : .table
        }
    }

    private static func ofXML(root: String?) throws -> GeometryFormat {
        switch root?.lowercased() {
        case "kml", "document", "folder", "placemark": .kml
        case "gpx": .gpx
        case "plist", "array", "dict": .propertyList
        // KML's reader says what is wrong with XML that has no root to read.
        case nil: .kml
        case let other?: throw LassoError.foreign("XML of another kind, \(other.quoted)")
        }
    }

    private static func isForeignJSON(_ start: ArraySlice<UInt8>) -> Bool {
        var keys = Set<String>()
        func noteKeys(_ reader: inout JSONReader) throws {
            try reader.object { reader, key in
                keys.insert(key.text)
                if key.text == "features", !keys.contains("type") { return try reader.array(noteKeys) }
                guard key.text == "type" else { return try reader.skipValue() }
                if try reader.value().string == "Topology" { keys = ["arcs"] }
            }
        }
        // The start may break off anywhere, so only the keys that were reached count.
        try? JSONReader.read(Record(start.prefix(4_096).drop { $0 != "{" }), noteKeys)
        return !keys.isDisjoint(with: foreignKeys)
            && keys.isDisjoint(with: ["type", "events", "coordinates", "properties", "_id"])
    }
}

extension LassoError {
    fileprivate static let conversion: String = "ogr2ogr -f GeoJSONSeq /vsistdout/ FILE"

    /// The one refusal for every format that is GDAL's job.
    package static func foreign(_ what: String) -> LassoError {
        LassoError(
            "this is \(what), which LassoKit does not read; convert it with: \(conversion)",
            code: .unsupported)
    }
}

extension ArraySlice<UInt8> {
    /// Whether this is how a database writes a missing value: nothing, `\N`, `NULL`, or R's `NA`.
    var isNull: Bool {
        let text = trimmed
        return text.count <= 4 && ["", "\\n", "null", "na", "\"\""].contains(String(lossy: text).lowercased())
    }

    /// Whether the first line is a GeoJSON geometry and then further cells.
    var isRowThatStartsWithJSON: Bool {
        let line = prefix(lineLength ?? count)
        guard let end = line.firstRange(of: "}\t".utf8) ?? line.firstRange(of: "}|".utf8) else { return false }
        return !line[end.upperBound...].trimmed.isEmpty && GeoJSONType.isGeoJSON(Record(line[...end.lowerBound]))
            && !line[end.upperBound...].trimmed.starts(with: "{".utf8)
    }

    package var trimmed: ArraySlice<UInt8> {
        guard let last = lastIndex(where: { !$0.isWhitespace }) else { return self[endIndex...] }
        return self[...last].drop(while: \.isWhitespace)
    }

    /// All from the first line that is not null.
    fileprivate var firstContent: ArraySlice<UInt8> {
        var rest = drop(while: \.isWhitespace)
        while let length = rest.lineLength, rest.prefix(length).isNull {
            rest = rest.dropFirst(length).drop(while: \.isWhitespace)
        }
        return rest
    }
}
