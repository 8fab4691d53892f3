import LassoKit

extension OverlayModel {
    /// Loads an overlay document whole, or any other GeoJSON: a collection, a feature, a geometry, or lines of them.
    ///
    /// Ids, coordinates and properties stay as they are. A polygon that is not valid is repaired, and says so.
    ///
    /// - Throws: A refusal that names the feature and the cause; also if the file is of a canvas and `P` is
    ///   `Coordinate`, or the other way about.
    public init(geoJSON bytes: some Sequence<UInt8>) throws {
        self.init()
        try RecordStream(bytes: bytes).forEachLazyValue { try load($0) }
    }

    /// Adds the features of a GeoJSON object. If it throws, the model is not to be used.
    ///
    /// `surface` is what its positions lie on, where something other than the object says so. With `keepingSources`,
    /// a feature that nobody changes is saved as it came, without derived properties. `prepare` may change each feature first.
    @_specialize(where P == Coordinate)
    @_specialize(where P == Point)
    package mutating func load(
        _ given: LazyGeoJSON, on surface: Surface? = nil, keepingSources: Bool = false,
        prepare: (JSONValue) -> JSONValue = { $0 }
    ) throws {
        let json = given.head
        let type = try GeoJSONType(of: json)
        let isDocument = json.documentSurface != nil
        if isDocument, json["version"]?.number != Double(documentVersion) {
            throw LassoError(
                "document version \(json["version"]?.summary ?? "") is not one that this release reads; "
                    + "the newest is \(documentVersion)", code: .newerVersion
            )
        }
        guard surface ?? json.declaredSurface ?? .map == P.surface else {
            throw LassoError(
                "a canvas and a map cannot be mixed: this file is in \(P.surface.isMap ? "planar units" : "degrees")",
                code: .mixedSurfaces)
        }
        var features = [type == .feature ? json : .object(["geometry": json])]
        if type == .featureCollection {
            features = try json.required("features").elements(named: "features")
            loadCollectionState(json, isDocument: isDocument)
        }
        for index in 0..<features.count + given.laterFeatures.count {
            let feature = prepare(
                index < features.count ? features[index] : try JSONValue(given.laterFeatures[index - features.count]))
            try locating("feature \(index + 1)") {
                guard feature.object != nil else { throw LassoError("it must be an object, not \(feature.summary)") }
                let reader = FeatureReader<P>(
                    feature: feature, isFromDocument: isDocument, keepsSources: keepingSources)
                let overlays = try reader.overlays(for: self)
                if overlays.isEmpty { stored.placelessFeatures.append(feature) }
                add(loaded: overlays)
            }
        }
    }

    private mutating func loadCollectionState(_ json: JSONValue, isDocument: Bool) {
        let state = json["lasso"] ?? .null
        let derived = ["type", "features", "bbox", "lasso"] + (isDocument ? ["version", "units", "area"] : [])
        let foreign = (json.object?.members ?? []).filter { !derived.contains($0.key.lowercased()) }
        for member in foreign + (state["displaced"]?.object?.members ?? []) {
            stored.members[member.key] = member.value
        }
        if let styles = state["styles"] { setStyles(StyleSheet(styles)) }
        for layer in (state["layers"]?.array ?? []).compactMap(OverlayLayer.init) {
            setVisible(layer.isVisible, layer: layer.name)
            setStyle(layer.style, layer: layer.name)
            setEditable(layer.isEditable, layer: layer.name)
            setAvoided(layer.isAvoided, layer: layer.name)
        }
        counters.highestNumber = max(counters.highestNumber, state["lastNumber"]?.count ?? 0)
    }
}
