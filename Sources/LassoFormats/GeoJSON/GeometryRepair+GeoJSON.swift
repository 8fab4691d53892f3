import LassoKit

/// GeoJSON is repaired as JSON, so that its foreign members, its keys' order and its numbers' digits all stay.
extension GeometryRepair {

    /// Any GeoJSON object, repaired. A bare geometry with no area becomes `null`.
    package mutating func repaired(_ json: JSONValue) throws -> JSONValue {
        guard json != .null else { return json }
        if json.isMongoDocument { return try json.mappingGeometries { try repaired(geometry: $0, name: nil) } }
        switch try GeoJSONType(of: json) {
        case .featureCollection:
            let features = try json.required("features").elements(named: "features")
            return json.setting(
                "features", to: .array(features.enumerated().map { repaired(member: $1, place: "feature \($0 + 1)") }))
        case .feature: return try repaired(feature: json, place: nil)
        default: return try repaired(geometry: json, name: nil)
        }
    }

    /// A collection's feature, repaired, or as it came if it is refused: the collection keeps every feature.
    package mutating func repaired(member feature: JSONValue, place: String?) -> JSONValue {
        do {
            return try repaired(feature: feature, place: place)
        } catch {
            refusals.append(error as? LassoError ?? LassoError("\(error)"))
            return feature
        }
    }

    private mutating func repaired(feature: JSONValue, place: String?) throws -> JSONValue {
        let name = feature["id"]?.scalarText.map { "feature \($0.quoted)" } ?? place
        guard let geometry = feature["geometry"] else {
            // Some programs list bare geometries as a collection's features.
            return feature["coordinates"] == nil ? feature : try repaired(geometry: feature, name: name)
        }
        let first = cases.count
        let mended = try locating(name ?? "the feature") { try repaired(geometry: geometry, name: name) }
        let own = cases[first...]
        let findings = own.flatMap { $0.report.findings }
        guard !findings.isEmpty || mended != geometry else { return feature }

        var report = RepairReport<P>(
            findings: findings, areaBefore: own.sum { $0.report.areaBefore }, areaAfter: own.sum { $0.area?.size ?? 0 })
        report.areaLost = own.sum { $0.report.areaLost }
        report.areaGained = own.sum { $0.report.areaGained }
        var member = report.added(to: feature["lasso"]?.object ?? [:])
        member["deviation"] = own.compactMap { $0.deviation }.max().map(JSONValue.init(measure:))
        return Self.refreshingBounds(of: feature, to: own.compactMap { $0.area }).setting("geometry", to: mended)
            .setting(
                "lasso", to: .object(member))
    }

    private mutating func repaired(geometry: JSONValue, name: String?) throws -> JSONValue {
        let type = try GeoJSONType(of: geometry)
        if closesLines, type == .lineString || type == .multiLineString {
            let closed = try StoredGeometry(geoJSON: geometry).closingLines.json
            return try repaired(
                geometry: geometry.setting("type", to: closed["type"]).setting(
                    "coordinates", to: closed["coordinates"]), name: name)
        }
        if type == .geometryCollection {
            let members = try geometry.required("geometries").elements(named: "geometries").map {
                try repaired(geometry: $0, name: name)
            }
            return geometry.setting("geometries", to: .array(members.filter { $0 != .null }))
        }
        guard type == .polygon || type == .multiPolygon else { return geometry }
        let given = try geometry.polygons()
        if geometry.hasUnfinishedPolygon {
            warnings.append((name.map { $0 + ": " } ?? "") + JSONValue.unfinishedWarning)
        }
        let item = try mend(given, name: name)
        guard let area = item.area else {
            return given.joined().isEmpty ? geometry : .null
        }

        let writer = try PositionWriter(keeping: geometry, budget: budget, cleaned: item.isReplaced ? area : nil)
        let parts = area.cut.polygons.map { JSONValue.array($0.map(writer.ring)) }
        let isSingle = type == .polygon && parts.count == 1
        let mended = geometry.setting("type", to: JSONValue(isSingle ? GeoJSONType.polygon : .multiPolygon))
            .setting("coordinates", to: isSingle ? parts[0] : .array(parts))
        return mended == geometry ? geometry : Self.refreshingBounds(of: mended, to: [area])
    }

    private static func refreshingBounds(of json: JSONValue, to areas: [Area<P>]) -> JSONValue {
        guard json["bbox"]?.array?.count == 4, json["geometry"]?["geometries"] == nil else { return json }
        let box = P.surface.box(enclosing: areas.flatMap { $0.joined.shellBoxes })
        return json.setting("bbox", to: box.isEmpty ? nil : JSONValue(bbox: box, on: P.surface))
    }
}
