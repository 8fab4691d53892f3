/// A cell's geometry, and the way in which it was spelled, so that its repair is spelled alike.
struct GeometryCell {
    private enum Spelling {
        case wkt
        case wkb(WKBDialect)
        /// PostgreSQL's `COPY` doubles each backslash.
        case geoJSON(JSONValue, isEscaped: Bool)
    }

    private(set) var geometry: StoredGeometry?
    private var spelling: Spelling
    private(set) var isChanged: Bool = false

    init(_ content: ArraySlice<UInt8>) throws {
        if content.first == UInt8(ascii: "{") {
            let plain = try? JSONValue(json: content)
            let json = try plain ?? JSONValue(json: Self.withoutCopyEscapes(content))
            geometry = try StoredFeature(geoJSON: json, line: 1).geometry
            spelling = .geoJSON(json, isEscaped: plain == nil)
        } else if content.first?.isLetter == true {
            geometry = try WKTReader.geometry(in: content)
            spelling = .wkt
        } else {
            let read = try WKBReader.geometry(inHex: content)
            geometry = read.geometry
            spelling = .wkb(read.dialect)
        }
    }

    /// The cell's content, as it now stands.
    var content: [UInt8] {
        switch spelling {
        case .wkt: Array((geometry?.wkt ?? "").utf8)
        case .wkb(let dialect): geometry.map(dialect.hex) ?? []
        case .geoJSON(let json, let isEscaped):
            isEscaped ? json.bytes.replacing([0x5C], with: [0x5C, 0x5C]) : json.bytes
        }
    }

    mutating func mapGeometries(_ change: (StoredGeometry) throws -> StoredGeometry?) throws {
        let old = geometry
        if case .geoJSON(let json, let isEscaped) = spelling {
            let changed = try json.mappingFeatureOrGeometry(within: StoredSpace(), change)
            spelling = .geoJSON(changed, isEscaped: isEscaped)
            geometry = try StoredFeature(geoJSON: changed, line: 1).geometry
        } else {
            geometry = try old?.mappingLeaves(change)
        }
        isChanged = isChanged || geometry != old
    }

    mutating func replaceGeometry(with new: StoredGeometry) throws {
        (geometry, isChanged) = (new.conforming(to: geometry), true)
        guard case .geoJSON(let json, let isEscaped) = spelling else { return }
        spelling = .geoJSON(try json.replacingGeometry(with: new), isEscaped: isEscaped)
    }

    private static func withoutCopyEscapes(_ content: ArraySlice<UInt8>) -> [UInt8] {
        let controls: [UInt8: UInt8] = [UInt8(ascii: "n"): 0x0A, UInt8(ascii: "r"): 0x0D, UInt8(ascii: "t"): 0x09]
        var isEscaped = false
        return content.compactMap { byte in
            defer { isEscaped = !isEscaped && byte == 0x5C }
            return isEscaped ? controls[byte] ?? byte : byte == 0x5C ? nil : byte
        }
    }

    /// Whether some content is a geometry that can be read.
    static func holdsGeometry(_ content: ArraySlice<UInt8>) -> Bool { GeometryCell(ifGeometry: content) != nil }

    /// Reads a cell of any column, or returns `nil` if it is no geometry.
    init?(ifGeometry content: ArraySlice<UInt8>) {
        let mayBeWKT = content.last == UInt8(ascii: ")") || content.last == UInt8(ascii: "Y")
        guard mayBeWKT && WKTReader.opens(content) || WKBReader.opens(content) || content.first == UInt8(ascii: "{")
        else { return nil }
        try? self.init(content)
    }

    /// Whether some content was meant as a geometry, even one that is damaged or unknown, and so is no title.
    static func resemblesGeometry(_ content: ArraySlice<UInt8>) -> Bool {
        let inBrackets = content.drop { $0 != "(" }.split(separator: UInt8(ascii: " "))
        let hasPosition = zip(inBrackets, inBrackets.dropFirst()).contains { x, y in
            x.last?.isDigit == true && y.drop { $0 == "-" }.first?.isDigit == true
        }
        return hasPosition || WKTReader.opens(content) || WKBReader.opens(content) || content.first == UInt8(ascii: "{")
            || content.reversed().starts(with: " EMPTY".utf8.reversed())
    }
}
