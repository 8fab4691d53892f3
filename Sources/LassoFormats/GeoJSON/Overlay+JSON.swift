import LassoKit

extension Overlay {
    /// The overlay as a document's feature that stands alone, with no layer or style sheet behind it.
    var standaloneJSON: JSONValue {
        var model = OverlayModel<P>()
        model.add(self)
        return model.feature(model[id] ?? self)
    }

    init(standalone json: JSONValue) throws {
        let isOurs =
            json["lasso"] != nil || json["properties"]?["kind"]?.string.flatMap(OverlayKind.init(named:)) != nil
        let overlays = try FeatureReader<P>(feature: json, isFromDocument: isOurs).overlays(for: OverlayModel())
        guard overlays.count == 1 else {
            throw LassoError("expected a feature of one overlay, found \(overlays.count)")
        }
        self = overlays[0]
        appearance = json["lasso"]?["appearance"].map(OverlayStyle.init) ?? appearance
    }
}

extension OverlayLayer {
    var json: JSONValue {
        .object([
            "name": .string(name), "visible": .bool(isVisible), "editable": isEditable ? true : nil,
            "avoided": isAvoided ? true : nil, "style": style?.json,
        ])
    }

    init?(_ json: JSONValue) {
        guard let name = json["name"]?.string else { return nil }
        self.init(name: name)
        isVisible = json["visible"]?.isTrue ?? true
        isEditable = json["editable"]?.isTrue ?? false
        isAvoided = json["avoided"]?.isTrue ?? false
        style = json["style"].map(OverlayStyle.init)
    }
}
