import LassoKit

/// Turns one GeoJSON feature into overlays: one, or one for each member of a collection or a multi-point.
struct FeatureReader<P: Position> {
    let feature: JSONValue
    let isFromDocument: Bool
    /// Whether each overlay keeps the feature as it came, and not only those that share one.
    var keepsSources: Bool = false

    private struct Loaded {
        let geometry: OverlayGeometry<P>
        /// What had to be repaired.
        var report: RepairReport<P>?
        /// The geometry as it was written, if it can be saved just so again.
        var written: JSONValue?
        var altitudes: Altitudes?
    }

    private var state: JSONValue { feature["lasso"] ?? .null }

    /// Whether properties such as `area` are LassoKit's, and not the user's own.
    private var hasDerivedProperties: Bool { isFromDocument && state["asLoaded"]?.isTrue != true }

    func overlays(for model: OverlayModel<P>) throws -> [Overlay<P>] {
        let loaded = try feature["geometry"].map(geometries) ?? []
        let name = feature["id"]?.scalarText ?? "feature-\(model.count + 1)"
        var overlays = try loaded.enumerated().map { index, loaded in
            let id = Self.freeID(like: index == 0 ? name : "\(name).\(index + 1)", in: model)
            var overlay = try overlay(id: id, from: loaded, for: model)
            if index == 0, let written = feature["id"], written != .string(id.description) {
                overlay.stored.id = written
            }
            return overlay
        }
        let wasRepaired = loaded.contains { $0.report != nil }
        let canBeSavedAsItCame = !wasRepaired && !hasDerivedProperties
        if keepsSources ? canBeSavedAsItCame || wasRepaired : canBeSavedAsItCame && overlays.count > 1 {
            let source = SourceFeature(json: feature, members: overlays.map(\.id), wasRepaired: wasRepaired)
            for index in overlays.indices { overlays[index].stored.source = source }
        }
        return overlays
    }

    /// Files may use an id twice, and a model may not.
    private static func freeID(like wanted: String, in model: OverlayModel<P>) -> OverlayID {
        var id = OverlayID(wanted)
        var number = model.count
        while model[id] != nil {
            id = "\(wanted)~\(number)"
            number += 1
        }
        return id
    }

    /// Whether some paths can be saved as they are: on a map, without being cut at the antimeridian.
    private static func areInRange(_ paths: [[Point]]) -> Bool {
        !P.surface.isMap || paths.allSatisfy { Antimeridian.unwrapped($0).allSatisfy { abs($0.x) <= 180 } }
    }

    private func places(in json: JSONValue) throws -> [Loaded] {
        let points = try json.parts().map(Point.init(position:))
        let written = points.count == 1 && Self.areInRange([points]) ? json : nil
        return try zip(points, json.parts()).map {
            Loaded(
                geometry: try .annotation(at: P(planar: $0)), written: written,
                altitudes: try Altitudes(paths: [.array([$1])]))
        }
    }

    private func lines(in json: JSONValue) throws -> [Loaded] {
        let paths = try json.parts().map { try $0.path() }
        guard paths.contains(where: { $0.withoutRepeats.count > 1 }) else { return [] }
        let isTidy = Self.areInRange(paths) && paths.allSatisfy { $0 == $0.withoutRepeats }
        return [
            Loaded(
                geometry: try .polyline(paths: paths), written: isTidy ? json : nil,
                altitudes: try Altitudes(paths: json.parts()))
        ]
    }

    private func polygons(in json: JSONValue) throws -> [Loaded] {
        let result = try PolygonRepairer<P>().repair(planar: json.polygons(), mustBeClosed: true)
        guard let area = result.area else { return [] }
        let kinds = result.report.kinds
        return [
            Loaded(
                geometry: try .polygon(area), report: kinds.allSatisfy(\.isCosmetic) ? nil : result.report,
                written: kinds.isEmpty ? json : nil,
                altitudes: try Altitudes(paths: json.finishedPolygons().flatMap { $0.array ?? [] }))
        ]
    }

    private func geometries(in json: JSONValue) throws -> [Loaded] {
        switch try GeoJSONType(of: json) {
        case .point, .multiPoint: return try places(in: json)
        case .lineString, .multiLineString: return try lines(in: json)
        case .polygon, .multiPolygon: return try polygons(in: json)
        case .geometryCollection:
            return try json.required("geometries").elements(named: "geometries").flatMap(geometries)
        case .feature, .featureCollection:
            throw LassoError("a feature's geometry cannot be a feature")
        }
    }

    private func overlay(id: OverlayID, from loaded: Loaded, for model: OverlayModel<P>) throws -> Overlay<P> {
        var properties = feature["properties"]?.object ?? [:]
        let displaced = state["displaced"]?.object?.members ?? []
        let usersOwn = displaced.map { ($0.key, properties[$0.key]) }
        for member in displaced { properties[member.key] = member.value }

        var overlay = Overlay(id: id, try refined(loaded.geometry, by: &properties))
        overlay.layer = state["layer"]?.string ?? (isFromDocument ? OverlayLayer.drawings : OverlayLayer.standard)
        overlay.origin = try state["origin"]?.choice(as: "origin") ?? (isFromDocument ? .drawn : .received)
        overlay.level = try state["level"]?.choice(as: "level") ?? .aboveLabels
        overlay.title = properties.take("title", as: \.string)
        overlay.subtitle = properties.take("description", as: \.string)
        overlay.marker = properties.take("marker-symbol", as: \.string).map { MarkerKind($0) } ?? .misc
        overlay.repairReport = try loaded.report ?? RepairReport(in: state)
        overlay.stored.hasCorners = state["corners"]?.isTrue ?? false
        if hasDerivedProperties { takeDerived(from: &properties, for: &overlay) }
        overlay.shape = overlay.shape ?? state["shape"]?.string.flatMap(ShapeKind.init(named:))
        if let drawn = state["drawn"] { overlay.sketch = try locating("the outline as drawn") { try sketch(drawn) } }

        let inherited = model.inheritedStyle(of: overlay)
        let own = state["style"].map(OverlayStyle.init)
        let style = (own ?? inherited).overridden(by: &properties, for: overlay.kind)
        overlay.style = own == nil && style == inherited ? nil : style

        for (key, value) in usersOwn { properties[key] = value }
        overlay.properties = properties
        overlay.stored.takenProperties =
            hasDerivedProperties
            ? state["taken"]?.object : (feature["properties"]?.object ?? [:]).filter { properties[$0.key] == nil }
        if let type = try feature["geometry"].map(GeoJSONType.init), [.multiPolygon, .multiLineString].contains(type) {
            overlay.stored.isMultiple = try overlay.origin == .received || feature["geometry"]?.parts().count == 1
        }
        overlay.stored.geometry =
            loaded.geometry.kind == .annotation && overlay.kind == .circle ? nil : loaded.written?.json
        overlay.stored.altitudes = overlay.kind == .circle ? nil : loaded.altitudes
        overlay.stored.deviation = state["deviation"]?.number
        let known = ["type", "id", "properties", "geometry", "lasso", "bbox"]
        overlay.stored.foreignMembers = feature.object?.filter { !known.contains($0.key.lowercased()) } ?? [:]
        return overlay
    }

    /// A polygon as the circle or the image that it stands for.
    private func refined(_ geometry: OverlayGeometry<P>, by properties: inout JSONObject) throws -> OverlayGeometry<P> {
        // Drawing libraries save a circle as its centre, with a radius.
        if !hasDerivedProperties, geometry.kind == .annotation,
            let key = properties.members.map(\.key).last(where: { $0.lowercased() == "radius" }),
            let radius = properties[key]?.number,
            let circle = try? OverlayGeometry.circle(center: geometry.center, radius: radius)
        {
            properties[key] = nil
            return circle
        }
        guard let area = geometry.area else { return geometry }
        if let image = state["image"], let source = image["source"]?.string {
            guard let corners = Corners(try image.required("corners").path().map(P.init(planar:))) else {
                throw LassoError("an image needs four corners")
            }
            return try .image(source, corners: corners)
        }
        guard hasDerivedProperties, properties["kind"] == JSONValue(OverlayKind.circle),
            let center = properties["center"],
            let radius = properties.take("radius", as: { $0.number.flatMap { $0.isFinite && $0 > 0 ? $0 : nil } })
        else { return geometry }
        properties["center"] = nil
        let disc = Disc(
            center: try Point(position: center), radius: radius,
            isGeodesic: P.surface.isMap && state["geodesic"]?.isTrue == true)
        try P.surface.validate(disc.center)
        return OverlayGeometry(.circle(disc, area))
    }

    /// Takes out the properties that saving writes anew.
    private func takeDerived(from properties: inout JSONObject, for overlay: inout Overlay<P>) {
        overlay.shape = properties.take("shape") { $0.string.flatMap(ShapeKind.init(named:)) }
        _ = properties.take("kind") { $0.string.flatMap(OverlayKind.init(named:)) }
        if overlay.area != nil { _ = properties.take("area", as: \.number) }
        if overlay.area != nil || overlay.kind == .polyline { _ = properties.take("length", as: \.number) }
        if properties["repairs"] == .array(overlay.repairs.map(JSONValue.init)) || properties["repairs"] == .array([]) {
            properties["repairs"] = nil
        }
    }

    private func sketch(_ json: JSONValue) throws -> Sketch {
        var sketch = Sketch(path: try json.required("outline").path(), pointSize: try json.number("pointSize"))
        sketch.followed = try json.list("followed") { try $0.path() } ?? []
        try sketch.pointSize.require("pointSize", in: 1e-9...1e9)
        for point in sketch.path + sketch.followed.joined() { try P.surface.validate(point) }
        return sketch
    }
}
