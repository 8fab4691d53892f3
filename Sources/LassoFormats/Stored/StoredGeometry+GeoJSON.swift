import LassoKit

extension StoredGeometry {
    package init(geoJSON json: JSONValue) throws {
        guard let kind = Kind(named: try GeoJSONType(of: json).name) else {
            throw LassoError("a feature's geometry cannot be a feature")
        }
        self.init(kind: kind, srid: ReferenceSystem(of: json)?.code)
        func path(_ positions: JSONValue) throws -> [Vertex] {
            try positions.elements(named: "coordinates").map {
                Vertex(point: try Point(position: $0), altitude: $0.array?.dropFirst(2).first?.number)
            }
        }
        switch kind.single {
        case .point: parts = try json.parts().map { [try path(.array([$0]))] }
        case .lineString: parts = try json.parts().map { [try path($0)] }
        case .polygon: parts = try json.finishedPolygons().map { try $0.elements(named: "coordinates").map(path) }
        default: members = try json.required("geometries").elements(named: "geometries").map(Self.init(geoJSON:))
        }
        self = notingAltitudes
    }

    /// The geometry as GeoJSON, which has no place for measures.
    package var json: JSONValue {
        guard kind != .collection else {
            return .object(["type": JSONValue(kind), "crs": reference?.crs, "geometries": .array(members.map(\.json))])
        }
        let coordinates = parts.filter { !$0.joined().isEmpty }.map { paths -> JSONValue in
            let lists = paths.map { $0.map(\.json) }
            switch kind.single {
            case .point: return lists.joined().first ?? .null
            case .lineString: return .array(lists[0])
            default: return .array(lists.map(JSONValue.array))
            }
        }
        return .object([
            "type": JSONValue(kind), "crs": reference?.crs,
            "coordinates": kind.isMultiple ? .array(coordinates) : coordinates.first ?? .array([]),
        ])
    }
}

extension StoredGeometry.Vertex {
    fileprivate var json: JSONValue { .array([point.x, point.y, altitude].compactMap { $0.map { JSONValue($0) } }) }
}

extension StoredFeature {
    /// The features of any GeoJSON object. A bare geometry is a feature with no properties.
    package static func all(in json: JSONValue, line: Int) throws -> [StoredFeature] {
        guard json != .null else { return [StoredFeature(line: line)] }
        if let feature = json.featureOfMongoDocument { return try all(in: feature, line: line) }
        if let features = json["features"]?.array { return try features.flatMap { try all(in: $0, line: line) } }
        guard try json["geometry"] != nil || GeoJSONType(of: json) == .feature else {
            return [StoredFeature(geometry: try StoredGeometry(geoJSON: json), line: line)]
        }
        let geometry = try json["geometry"].map(StoredGeometry.init(geoJSON:))
        return [
            StoredFeature(id: json["id"], properties: json["properties"]?.object ?? [:], geometry: geometry, line: line)
        ]
    }

    package var json: JSONValue {
        .object([
            "type": JSONValue(GeoJSONType.feature), "id": id, "properties": .object(properties),
            "geometry": geometry?.json ?? .null,
        ])
    }
}
