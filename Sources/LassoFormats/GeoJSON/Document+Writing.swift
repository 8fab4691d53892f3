import LassoKit

/// The newest overlay document format that this release reads, and the one that it writes.
let documentVersion: Int = 1

extension OverlayModel {
    /// The model as an overlay document: one line of GeoJSON that ``init(geoJSON:)`` loads back whole.
    ///
    /// - Throws: `LassoError.Code.topologyFailure` if GEOS cannot unite the areas for their total size.
    public func geoJSON(id: String? = nil) throws -> String {
        String(decoding: try documentLine(id: id).dropLast(), as: UTF8.self)
    }

    /// The model as an overlay document, without some of its layers, such as search results that are fetched anew.
    ///
    /// - Throws: `LassoError.Code.topologyFailure` if GEOS cannot unite the areas for their total size.
    public func geoJSON(id: String? = nil, omittingLayers layers: Set<String>) throws -> String {
        var rest = self
        rest.withdraw(overlays.filter { layers.contains($0.layer) }.map(\.id))
        return try rest.geoJSON(id: id)
    }

    @_specialize(where P == Coordinate)
    @_specialize(where P == Point)
    package func documentLine(id: String?) throws -> [UInt8] {
        let overlays = overlays
        let sizes = overlays.map { $0.area?.size }
        let areas = sizes.compactMap { $0 }
        let box = P.surface.box(enclosing: overlays.map { $0.geometry.box })
        var document: JSONObject = [
            "type": JSONValue(GeoJSONType.featureCollection), "version": JSONValue(documentVersion),
            "id": id.map(JSONValue.string) ?? stored.members["id"] ?? .null, "units": .string(P.surface.units),
            "area": try (areas.count > 1 ? totalSizeWithinLimits() : areas.first ?? 0).map(JSONValue.init(measure:))
                ?? .null,
            "bbox": box.isEmpty ? nil : JSONValue(bbox: box, on: P.surface),
            "features": .array(
                features(of: overlays, sizes: sizes) + stored.placelessFeatures),
        ]
        var state = modelState
        // Numbers that were used by overlays which have gone must not be used again.
        let evident = overlays.reduce(into: Counters()) { $0.note(placing: $1.id) }
        if counters.lastNumber > evident.lastNumber { state.append("lastNumber", JSONValue(counters.lastNumber)) }
        var displaced: JSONObject = [:]
        for member in stored.members.members where member.key != "id" {
            if document[member.key] == nil {
                document.append(member.key, member.value)
            } else {
                displaced.append(member.key, member.value)
            }
        }
        if !displaced.members.isEmpty { state.append("displaced", .object(displaced)) }
        if !state.members.isEmpty { document.append("lasso", .object(state)) }
        return JSONValue.object(document).line
    }

    /// Overlays that were loaded from one feature, and are all untouched, are saved as that feature.
    private func features(of overlays: [Overlay<P>], sizes: [Double?]) -> [JSONValue] {
        var isWhole: [OverlayID: Bool] = [:]
        return zip(overlays, sizes).compactMap { overlay, size in
            guard let source = overlay.stored.source, let key = source.members.first, isWhole[key] != false else {
                return written(overlay, size: size)
            }
            guard isWhole[key] == nil else { return nil }
            let whole = untouchedFeature(source)
            isWhole[key] = whole != nil
            return whole ?? written(overlay, size: size)
        }
    }

    /// Each feature becomes text at once, so that only one is ever held as values.
    private func written(_ overlay: Overlay<P>, size: Double?) -> JSONValue {
        let feature = feature(overlay, size: size, isForWriting: true, isInDocument: true)
        return count > 1 ? .verbatim(feature.json) : feature
    }

    private func untouchedFeature(_ source: SourceFeature) -> JSONValue? {
        let members = source.members.compactMap { self[$0] }
        guard !source.wasRepaired,
            let loaded = try? FeatureReader<P>(feature: source.json, isFromDocument: false).overlays(for: self),
            let first = members.first, var feature = source.json.object, members.count == loaded.count,
            zip(members, loaded).allSatisfy({ now, then in
                now.stored.source?.members.first == first.id
                    && (now.layer, now.level, now.origin) == (first.layer, first.level, first.origin)
                    && (now.title, now.subtitle, now.marker, now.style) == (
                        then.title, then.subtitle, then.marker, then.style
                    )
                    && now.properties.isEquivalent(to: then.properties)
            })
        else { return nil }
        var state = source.json["lasso"]?.object ?? [:]
        let current = reloadState(of: first, path: JSONValue.written)
        for key in ["layer", "origin", "level"] { state[key] = current[key] }
        state["asLoaded"] = true
        feature["type"] = JSONValue(GeoJSONType.feature)
        feature["id"] = first.stored.id ?? first.id.json
        feature["properties"] = feature["properties"] ?? .object([:])
        feature["lasso"] = .object(state)
        return .object(feature)
    }

    private var modelState: JSONObject {
        let isPlain = layers.allSatisfy { $0 == OverlayLayer(name: OverlayLayer.drawings) }
        return [
            "layers": isPlain ? nil : .array(layers.map(\.json)), "styles": styles == .standard ? nil : styles.json,
        ]
    }

    /// - Parameter isForWriting: Whether nothing will look inside it, so that its positions can be text already.
    package func feature(_ overlay: Overlay<P>, isForWriting: Bool = false) -> JSONValue {
        feature(overlay, size: overlay.area?.size, isForWriting: isForWriting, isInDocument: false)
    }

    private func feature(_ overlay: Overlay<P>, size: Double?, isForWriting: Bool, isInDocument: Bool) -> JSONValue {
        func path(_ points: [Point]) -> JSONValue { isForWriting ? .written(points) : JSONValue(points) }
        let asLoaded = overlay.stored.geometry.flatMap { isForWriting ? .verbatim($0) : try? JSONValue(json: $0.utf8) }
        var properties = Self.properties(of: overlay, size: size)
        var state = reloadState(of: overlay, path: path)
        var geometry = asLoaded ?? overlay.raisedGeometry ?? JSONValue(overlay.geometry, path: path)
        if overlay.stored.isMultiple { geometry = geometry.asMultiple }
        if let taken = overlay.stored.takenProperties, isInDocument,
            overlay.kind != .circle || overlay.geometry.isGeodesicCircle
        {
            properties = ownProperties(of: overlay, loadedAs: taken)
            state["asLoaded"] = true
            state["shape"] = overlay.shape.map(JSONValue.init)
            if overlay.kind == .circle {
                geometry = .geometry(.point, or: .multiPoint, parts: [JSONValue(overlay.geometry.center.planar)])
            }
        } else if let taken = overlay.stored.takenProperties {
            state["taken"] = .object(taken)
        }
        // The user's own properties win, and what they displace is kept for reloading.
        var displaced: JSONObject = [:]
        let ours = Set(overlay.properties.members.isEmpty ? [] : properties.members.map(\.key))
        for member in overlay.properties.members {
            guard ours.contains(member.key) else {
                properties.append(member.key, member.value)
                continue
            }
            displaced[member.key] = displaced[member.key] ?? properties[member.key]
            properties[member.key] = member.value
        }
        if !displaced.members.isEmpty { state.append("displaced", .object(displaced)) }
        var feature: JSONObject = [
            "type": JSONValue(GeoJSONType.feature), "id": overlay.stored.id ?? .string(overlay.id.description),
            "properties": .object(properties),
            "geometry": geometry,
        ]
        for member in overlay.stored.foreignMembers.members { feature.append(member.key, member.value) }
        if !state.members.isEmpty { feature.append("lasso", .object(state)) }
        return .object(feature)
    }

    /// Returns only what a feature of the user's file had or has been given, each unchanged value as it was written.
    func ownProperties(of overlay: Overlay<P>, loadedAs taken: JSONObject) -> JSONObject {
        let all = Self.properties(of: overlay, size: nil)
        var unread = taken
        let loadedStyle = inheritedStyle(of: overlay).overridden(by: &unread, for: overlay.kind).properties(
            for: overlay.kind)
        let derived = ["kind", "shape", "area", "length", "center", "repairs"]
        return all.members.filter { !derived.contains($0.key) }.reduce(into: [:]) { own, member in
            let written = taken.members.last { $0.key.lowercased() == member.key }
            let isUnchanged =
                loadedStyle[member.key] == member.value
                || member.key == "radius" && written?.value.number == member.value.number
            own[written?.key ?? member.key] = isUnchanged ? written?.value : member.value
        }
    }

    private static func properties(of overlay: Overlay<P>, size: Double?) -> JSONObject {
        let geometry = overlay.geometry
        var properties: JSONObject = [
            "kind": JSONValue(overlay.kind), "shape": overlay.shape.map(JSONValue.init),
            "area": size.map(JSONValue.init(measure:)),
            "length": geometry.length.map(JSONValue.init(measure:)),
            "center": geometry.radius == nil ? nil : JSONValue(geometry.center.planar),
            "radius": geometry.radius.map { JSONValue($0) },
            "repairs": .array(overlay.repairs.map(JSONValue.init)), "title": overlay.title.map(JSONValue.string),
            "description": overlay.subtitle.map(JSONValue.string),
            "marker-symbol": overlay.marker == .misc ? nil : .string(overlay.marker.name),
        ]
        properties.append(contentsOf: overlay.appearance.properties(for: overlay.kind))
        return properties
    }

    /// What only a reload needs. The defaults are those of a drawing, so that a plain drawing has none of it.
    private func reloadState(of overlay: Overlay<P>, path: ([Point]) -> JSONValue) -> JSONObject {
        var state = overlay.repairReport?.members ?? [:]
        if overlay.layer != OverlayLayer.drawings { state.append("layer", .string(overlay.layer)) }
        if overlay.origin != .drawn { state.append("origin", JSONValue(overlay.origin)) }
        if overlay.level != .aboveLabels { state.append("level", JSONValue(overlay.level)) }
        if let style = overlay.style, !isEvident(style, of: overlay) { state.append("style", style.json) }
        if overlay.stored.hasCorners { state.append("corners", true) }
        if let deviation = overlay.stored.deviation { state.append("deviation", JSONValue(measure: deviation)) }
        if let sketch = overlay.sketch {
            state.append(
                "drawn",
                .object([
                    "outline": path(sketch.path), "pointSize": JSONValue(sketch.pointSize),
                    "followed": sketch.followed.isEmpty ? nil : .array(sketch.followed.map(path)),
                ]))
        }
        switch overlay.geometry.form {
        case .circle(let disc, _) where disc.isGeodesic: state.append("geodesic", .bool(true))
        case .image(let source, let corners, _):
            state.append("image", .object(["source": .string(source), "corners": JSONValue(corners)]))
        default: break
        }
        return state
    }

    /// Whether the simplestyle properties alone show that an overlay has this style of its own.
    private func isEvident(_ style: OverlayStyle, of overlay: Overlay<P>) -> Bool {
        let inherited = inheritedStyle(of: overlay)
        var properties = style.properties(for: overlay.kind)
        return style != inherited && inherited.overridden(by: &properties, for: overlay.kind) == style
    }
}
