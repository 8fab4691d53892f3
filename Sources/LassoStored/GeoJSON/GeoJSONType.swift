/// The `type` of a GeoJSON object. WKT uses the same names, in capitals.
package enum GeoJSONType: String, NamedChoice {
    case point = "Point"
    case multiPoint = "MultiPoint"
    case lineString = "LineString"
    case multiLineString = "MultiLineString"
    case polygon = "Polygon"
    case multiPolygon = "MultiPolygon"
    case geometryCollection = "GeometryCollection"
    case feature = "Feature"
    case featureCollection = "FeatureCollection"

    package var name: String { rawValue }

    package init(of json: JSONValue) throws {
        guard let type = json["type"] else { throw LassoError("\"type\" is missing, so this is not GeoJSON") }
        self = try type.string.flatMap(Self.init(rawValue:)) ?? type.choice(as: "GeoJSON type")
    }

    /// Whether a record is a GeoJSON object, by its `type`, which may come last.
    package static func isGeoJSON(_ record: Record) -> Bool {
        (try? GeoJSONType(of: JSONValue(record))) != nil
    }
}

extension JSONValue {
    /// This object with a new value for a key, which keeps its place and its spelling.
    package func setting(_ key: String, to value: JSONValue?) -> JSONValue {
        guard var object else { return self }
        object[object[key] != nil ? key : object.members.first { $0.key.lowercased() == key }?.key ?? key] = value
        return .object(object)
    }
}
