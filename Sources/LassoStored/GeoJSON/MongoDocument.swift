/// A document from `mongoexport`: an object with an `_id`, whose geometries may be under any keys.
struct MongoDocument: ParsedRecord {
    private(set) var json: JSONValue
    private let line: Int

    private static let space: StoredSpace = StoredSpace(convention: .sphere)

    init?(_ json: JSONValue, line: Int) {
        guard json.object?["_id"] != nil else { return nil }
        (self.json, self.line) = (json, line)
    }

    private var id: JSONValue? { json["_id"]?["$oid", "$numberLong", "$numberInt"] ?? json["_id"] }

    var name: String? { StoredFeature.name(in: json, id: id) }
    var keepsValidPolygonsAsWritten: Bool { true }
    var bytes: [UInt8] { json.bytes }

    /// Returns a feature with all the document's geometries, and its other members as properties.
    ///
    /// Several geometries stay among the properties too, since only their keys tell them apart.
    func feature() throws -> StoredFeature {
        let found = try json.geometries.map(StoredGeometry.init(geoJSON:))
        let geometry = found.count > 1 ? StoredGeometry(members: found) : found.first
        var properties = json.object?.filter { found.count > 1 || !$0.value.isGeometry } ?? [:]
        if json["type"] == JSONValue(GeoJSONType.feature), let own = properties.take("properties", as: \.object) {
            properties = properties.filter { $0.key != "type" }
            properties.append(contentsOf: own)
        }
        return StoredFeature(id: id, properties: properties, geometry: geometry?.lying(in: Self.space), line: line)
    }

    func location(in field: String?) throws -> StoredGeometry? {
        try json.geometries(under: []).map { ($0.path, try StoredGeometry(geoJSON: $0.value).lying(in: Self.space)) }
            .points(in: field)
    }

    mutating func mapGeometries(_ change: GeometryChange) throws {
        func mapped(_ value: JSONValue) throws -> JSONValue {
            guard value.isGeometry else { return try value.mappingChildren(mapped) }
            let changed = try value.mappingFeatureOrGeometry(within: Self.space) { try change($0, true) }
            guard changed == .null, value.object?["_id"] != nil else { return changed }
            throw LassoError("it has no area, and the geometry is the whole document")
        }
        json = try mapped(json)
    }

    mutating func apply(_ revision: FeatureRevision) throws {
        if let geometry = revision.geometry {
            guard try json.geometries.count == 1 && feature().geometry?.kind != .collection,
                geometry.kind != .collection
            else {
                throw LassoError(
                    "it has several geometries, so a change has no one place to go; export GeoJSON instead")
            }
            try mapGeometries { _, _ in geometry }
        }
        guard json["type"] == JSONValue(GeoJSONType.feature), let own = json["properties"]?.object else {
            json = .object(revision.applied(to: json.object ?? [:]))
            return
        }
        json = json.setting("properties", to: .object(revision.applied(to: own)))
    }

    mutating func add(property name: String, _ value: JSONValue) throws {
        json = .object(try (json.object ?? [:]).adding(new: name, value))
    }
}

extension JSONValue {
    /// A number, also in the canonical form of MongoDB's Extended JSON.
    var ordinate: Double? { number ?? self["$numberDouble", "$numberInt", "$numberLong", "$numberDecimal"]?.number }

    /// An array of numbers in the canonical form of MongoDB's Extended JSON.
    var asCanonicalNumbers: JSONValue {
        .array((array ?? []).map { ["$numberDouble": .string(($0.number ?? 0).description)] })
    }

    /// Whether this is a GeoJSON geometry, as far as its keys show.
    fileprivate var isGeometry: Bool {
        self["coordinates", "geometries"]?.array != nil
            && self["type"]?.string.flatMap(GeometryKind.init(named:)) != nil
    }

    fileprivate var geometries: [JSONValue] { geometries(under: []).map(\.value) }

    /// Returns the geometries within, each with its keys joined by dots, as a query names it.
    fileprivate func geometries(under keys: [String]) -> [(path: String, value: JSONValue)] {
        if isGeometry { return [(keys.joined(separator: "."), self)] }
        return array?.flatMap { $0.geometries(under: keys) }
            ?? object?.members.flatMap { $0.value.geometries(under: keys + [$0.key]) } ?? []
    }

    fileprivate func mappingChildren(_ change: (JSONValue) throws -> JSONValue) rethrows -> JSONValue {
        if let array { return .array(try array.map(change)) }
        guard let object else { return self }
        return .object(try object.members.reduce(into: [:]) { $0.append($1.key, try change($1.value)) })
    }
}
