import LassoKit

/// A cell's geometry, and the way in which it was spelled, so that its repair is spelled alike.
struct GeometryCell {
    private enum Spelling {
        case wkt
        case wkb(WKBDialect)
        case geoJSON(JSONValue)
    }

    let geometry: StoredGeometry
    private let spelling: Spelling

    init(_ content: ArraySlice<UInt8>) throws {
        if content.first == UInt8(ascii: "{") {
            let json = try JSONValue(json: content)
            geometry = try StoredGeometry(geoJSON: json["geometry"] ?? json)
            spelling = .geoJSON(json)
        } else if content.first?.isLetter == true {
            geometry = try WKTReader.geometry(in: content)
            spelling = .wkt
        } else {
            let read = try WKBReader.geometry(inHex: content)
            geometry = read.geometry
            spelling = .wkb(read.dialect)
        }
    }

    /// The cell's content with another geometry in it.
    func content(with changed: StoredGeometry) -> [UInt8] {
        switch spelling {
        case .wkt: return Array(changed.wkt.utf8)
        case .wkb(let dialect): return dialect.hex(of: changed)
        case .geoJSON(let json):
            let new = changed.json
            let geometry = ["type", "coordinates", "geometries", "bbox"].reduce(json["geometry"] ?? json) {
                $0.setting($1, to: new[$1])
            }
            return (json["geometry"] == nil ? geometry : json.setting("geometry", to: geometry)).bytes
        }
    }

    /// Whether some content is a geometry that can be read.
    static func holdsGeometry(_ content: ArraySlice<UInt8>) -> Bool {
        let mayBeWKT = content.last == UInt8(ascii: ")") || content.last == UInt8(ascii: "Y")
        return (mayBeWKT && WKTReader.opens(content) || WKBReader.opens(content) || content.first == UInt8(ascii: "{"))
            && (try? GeometryCell(content)) != nil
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
