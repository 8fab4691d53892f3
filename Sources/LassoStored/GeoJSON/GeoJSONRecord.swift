/// One GeoJSON feature or geometry. It is changed as JSON, so its foreign members, its keys' order and its digits stay.
struct GeoJSONRecord: ParsedRecord {
    var json: JSONValue
    let line: Int
    /// The space of the collection round it.
    let space: StoredSpace

    var name: String? { StoredFeature.name(in: json["properties"], id: json["id"]) }
    var keepsValidPolygonsAsWritten: Bool { false }
    var isUnfinished: Bool { json.hasUnfinishedPolygon }
    var warnings: [String] { isUnfinished ? [JSONValue.unfinishedWarning] : [] }
    var bytes: [UInt8] { json.bytes }

    func feature() throws -> StoredFeature { try StoredFeature(geoJSON: json, line: line, within: space) }

    mutating func mapGeometries(_ change: GeometryChange) throws {
        json = try json.mappingFeatureOrGeometry(within: space) { try change($0, true) }
    }

    mutating func add(report: JSONObject) {
        if json["coordinates", "geometries"] == nil { json = json.adding(report: report) }
    }

    mutating func add(property name: String, _ value: JSONValue) throws {
        try changeProperties { try $0.adding(new: name, value) }
    }

    mutating func apply(_ revision: FeatureRevision) throws {
        if let geometry = revision.geometry { json = try json.replacingGeometry(with: geometry) }
        if !revision.properties.members.isEmpty { changeProperties(revision.applied) }
    }

    /// A bare geometry becomes a feature, to have somewhere to keep properties.
    private mutating func changeProperties(_ change: (JSONObject) throws -> JSONObject) rethrows {
        if json == .null || (try? json.isFeature) == false {
            json = ["type": JSONValue(GeoJSONType.feature), "properties": [:], "geometry": json]
        }
        json = json.setting("properties", to: .object(try change(json["properties"]?.object ?? [:])))
    }
}

extension JSONValue {
    /// Whether this is a feature, and not a bare geometry. Some programs give a feature another type, or none.
    var isFeature: Bool {
        get throws { try self["geometry"] != nil || GeoJSONType(of: self) == .feature }
    }

    /// Returns a feature with a repair's report in its `lasso` member.
    func adding(report: JSONObject) -> JSONValue {
        setting(
            "lasso", to: .object(report.members.reduce(into: self["lasso"]?.object ?? [:]) { $0[$1.key] = $1.value }))
    }

    /// Returns a feature or a geometry with other geometries in place of its own. One that has lost all becomes `null`.
    func mappingFeatureOrGeometry(within outer: StoredSpace, _ change: (StoredGeometry) throws -> StoredGeometry?)
        throws -> JSONValue
    {
        guard self != .null else { return self }
        let space = StoredSpace(of: self).inheriting(from: outer)
        if try isFeature {
            guard let geometry = self["geometry"] else { return self }
            return try replacing("geometry", with: geometry.mappingFeatureOrGeometry(within: space, change), in: space)
        }
        let type = try GeoJSONType(of: self)
        if type == .geometryCollection {
            let members = try required("geometries").elements(named: "geometries").map {
                try $0.mappingFeatureOrGeometry(within: space, change)
            }
            return try replacing("geometries", with: .array(members.filter { $0 != .null }), in: space)
        }
        let read = Result { try StoredGeometry(geoJSON: self).lying(in: space) }
        if case .failure = read, [.point, .multiPoint, .lineString, .multiLineString].contains(type) { return self }
        let given = try read.get()
        guard !given.isEmpty || !hasUnfinishedPolygon, let changed = try change(given) else { return self }
        guard !changed.isEmpty else { return given.isEmpty ? self : .null }
        return try setting("type", to: JSONValue(changed.kind))
            .replacing("coordinates", with: changed.coordinates(writing: positionWriter()), in: space)
    }

    /// Returns a feature or a geometry with another geometry as a whole, which keeps any `crs`.
    func replacingGeometry(with geometry: StoredGeometry) throws -> JSONValue {
        guard try isFeature else { return geometry.json.setting("crs", to: self["crs"]) }
        return try replacing(
            "geometry", with: geometry.json.setting("crs", to: self["geometry"]?["crs"]), in: StoredSpace(of: self))
    }

    /// Returns this object with a new value for its geometry, and its `bbox` brought up to date.
    private func replacing(_ key: String, with value: JSONValue, in space: StoredSpace) throws -> JSONValue {
        guard value != self[key] else { return self }
        let changed = setting(key, to: value)
        guard var bounds = self["bbox"]?.array, [4, 6].contains(bounds.count) else { return changed }
        let paths =
            try StoredFeature(geoJSON: changed, line: 1).geometry?.leaves.flatMap(\.parts).joined().filter {
                !$0.isEmpty
            } ?? []
        let boxes = paths.map { Box($0.map(\.position)) }
        let surface = space.surface ?? (boxes.allSatisfy { $0.minX >= -180 && $0.maxX <= 180 } ? .map : .canvas)
        guard !boxes.isEmpty, let edges = JSONValue(bbox: surface.box(enclosing: boxes), on: surface).array else {
            return changed.setting("bbox", to: nil)
        }
        for (place, edge) in zip([0, 1, bounds.count / 2, bounds.count / 2 + 1], edges) { bounds[place] = edge }
        return changed.setting("bbox", to: .array(bounds))
    }

    /// Returns a function that writes this geometry's own positions in their digits, and new ones in the same style.
    private func positionWriter() -> (StoredVertex) -> JSONValue {
        func positions(in json: JSONValue) -> [JSONValue] {
            json.array?.first?.ordinate != nil ? [json] : (json.array ?? []).flatMap(positions)
        }
        let all = positions(in: self["coordinates"] ?? .null)
        // Servers refuse numbers in quotes, so those are written anew.
        let reusable = all.filter { $0.array?.allSatisfy { $0.string == nil } == true }
        let written = Dictionary(reusable.compactMap { json in (try? StoredVertex(geoJSON: json)).map { ($0, json) } })
        { first, _ in first }
        let isCanonical = all.first?.array?.first?.object != nil
        return { vertex in
            written[vertex]
                ?? (isCanonical ? JSONValue(ordinatesOf: vertex).asCanonicalNumbers : JSONValue(ordinatesOf: vertex))
        }
    }
}
