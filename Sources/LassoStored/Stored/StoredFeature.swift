/// A geometry and what was stored beside it: a GeoJSON feature, a placemark, a track or a table's row.
public struct StoredFeature: Sendable, Hashable {
    /// Its id, if it has one.
    public internal(set) var id: JSONValue?
    /// Its name, its data or its other cells.
    public internal(set) var properties: JSONObject = [:]
    /// Its geometry, or `nil` where that is null.
    public internal(set) var geometry: StoredGeometry?
    /// The line of the input on which it starts.
    public internal(set) var line: Int
    /// The GeoJSON feature that it was read from, with the members and digits that the rest of this does not hold.
    package var source: JSONValue?
    /// What repair did, for a format that has a place for that.
    package var report: JSONObject?

    /// Its name or else its id, for a message.
    package var name: String? { Self.name(in: .object(properties), id: id) }

    package static func name(in properties: JSONValue?, id: JSONValue?) -> String? {
        [properties?["name", "title"], id].lazy.compactMap { $0?.scalarText }.first { !$0.isEmpty }
    }

    /// Reads a GeoJSON feature. A bare geometry is a feature with no properties.
    package init(geoJSON json: JSONValue, line: Int, within outer: StoredSpace = StoredSpace()) throws {
        self.line = line
        guard json != .null else { return }
        let isFeature = try json.isFeature
        geometry = try (isFeature ? json["geometry"] : json).map(StoredGeometry.init(geoJSON:))
        geometry = geometry.map {
            $0.lying(in: $0.space.inheriting(from: StoredSpace(of: json).inheriting(from: outer)))
        }
        guard isFeature else { return }
        (id, properties, source) = (json["id"], json["properties"]?.object ?? [:], json)
    }

    package init(id: JSONValue? = nil, properties: JSONObject = [:], geometry: StoredGeometry? = nil, line: Int) {
        (self.id, self.properties, self.geometry, self.line) = (id, properties, geometry, line)
    }

    /// The feature as GeoJSON that stands alone, and so names any projection itself.
    package var json: JSONValue {
        let ownGeometry = source?["geometry"].map { $0.setting("crs", to: $0["crs"] ?? geometry?.space.reference?.crs) }
        let feature =
            source?.setting("geometry", to: ownGeometry ?? .null)
            ?? .object([
                "type": JSONValue(GeoJSONType.feature), "id": id, "properties": .object(properties),
                "geometry": geometry?.json ?? .null,
            ])
        return report.map(feature.adding(report:)) ?? feature
    }
}

extension JSONObject {
    /// Adds fields of text. One whose key is taken gets a number after it, so that none is lost.
    package mutating func append(fields: [(key: String, text: String)]) {
        var keys = UniqueKeys(taken: members.map(\.key))
        for (key, text) in fields { append(keys.claim(key), .string(text)) }
    }
}
