import LassoKit

/// A line of `mongoexport` is an object with an `_id`, whose geometry may be under any key.
extension JSONValue {
    package var isMongoDocument: Bool {
        object?["_id"] != nil && (try? GeoJSONType(of: self)) == nil && self["events"] == nil
    }

    /// Whether this is a GeoJSON geometry, as far as its keys show.
    var isGeometry: Bool { self["coordinates", "geometries"] != nil && (try? GeoJSONType(of: self)) != nil }

    /// A document as a feature with all its geometries, and its other members as properties.
    package var featureOfMongoDocument: JSONValue? {
        guard isMongoDocument, let object else { return nil }
        let found = geometries
        let collection: JSONValue = ["type": JSONValue(GeoJSONType.geometryCollection), "geometries": .array(found)]
        return .object([
            "type": JSONValue(GeoJSONType.feature), "id": self["_id"]?["$oid"] ?? self["_id"],
            "properties": .object(object.filter { !$0.value.isGeometry }),
            "geometry": found.count > 1 ? collection : found.first ?? .null,
        ])
    }

    private var geometries: [JSONValue] {
        isGeometry ? [self] : (array ?? object?.members.map(\.value) ?? []).flatMap(\.geometries)
    }

    /// The same document with each geometry within it changed.
    func mappingGeometries(_ change: (JSONValue) throws -> JSONValue) rethrows -> JSONValue {
        if isGeometry { return try change(self) }
        if let array { return .array(try array.map { try $0.mappingGeometries(change) }) }
        guard let object else { return self }
        return .object(
            try object.members.reduce(into: [:]) { $0.append($1.key, try $1.value.mappingGeometries(change)) })
    }
}
