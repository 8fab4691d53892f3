import LassoKit

/// A style as the properties of simplestyle 1.1.
extension OverlayStyle {

    func properties(for kind: OverlayKind) -> JSONObject {
        guard kind != .annotation else { return ["marker-color": .string(fill.hex)] }
        let hasFill = kind != .polyline
        return [
            "stroke": .string(stroke.hex), "stroke-opacity": JSONValue(stroke.opacity),
            "stroke-width": JSONValue(lineWidth),
            "fill": hasFill ? .string(fill.hex) : nil, "fill-opacity": hasFill ? JSONValue(fill.opacity) : nil,
        ]
    }

    /// This style with what the properties say. Those that it understood are taken out of them.
    func overridden(by properties: inout JSONObject, for kind: OverlayKind) -> OverlayStyle {
        var style = self
        func color(_ key: String, opacityKey: String?, _ color: inout OverlayColor) {
            if let given = properties.take(key, as: { $0.string.flatMap(OverlayColor.init(hex:)) }) {
                // A colour given for what is by default unseen was meant to be seen.
                color = given.withOpacity(color.opacity > 0 ? color.opacity : KMLStyle.defaultFillOpacity)
            }
            if let opacityKey, let opacity = properties.take(opacityKey, as: { $0.number(in: 0...1) }) {
                color = color.withOpacity(opacity)
            }
        }
        guard kind != .annotation else {
            color("marker-color", opacityKey: nil, &style.fill)
            return style
        }
        color("stroke", opacityKey: "stroke-opacity", &style.stroke)
        style.lineWidth = properties.take("stroke-width") { $0.number(in: 0...1_000) } ?? lineWidth
        guard kind != .polyline else { return style }
        if properties["fill"]?.string.flatMap(OverlayColor.init(hex:)) != nil {
            style.fill = style.fill.withOpacity(KMLStyle.defaultFillOpacity)
        }
        color("fill", opacityKey: "fill-opacity", &style.fill)
        return style
    }

    /// The whole style, for the `lasso` member.
    var json: JSONValue { .object(properties(for: .polygon)) }

    init(_ json: JSONValue) {
        var properties = json.object ?? [:]
        self = OverlayStyle(stroke: .blue).overridden(by: &properties, for: .polygon)
    }
}

extension StyleSheet {
    var json: JSONValue {
        func table(_ styles: [OverlayKind: OverlayStyle]) -> JSONValue {
            .object(OverlayKind.allCases.reduce(into: [:]) { $0[$1.name] = styles[$1]?.json })
        }
        let colors = markers.sorted { $0.key.name < $1.key.name }.reduce(into: JSONObject()) {
            $0.append($1.key.name, .string($1.value.hex))
        }
        return .object(["drawn": table(drawn), "received": table(received), "markers": .object(colors)])
    }

    init(_ json: JSONValue) {
        func table(_ key: String) -> [OverlayKind: OverlayStyle] {
            OverlayKind.allCases.reduce(into: [:]) { $0[$1] = json[key]?[$1.name].map(OverlayStyle.init) }
        }
        self.init()
        drawn = table("drawn")
        received = table("received")
        markers = (json["markers"]?.object?.members ?? []).reduce(into: [:]) { markers, member in
            markers[MarkerKind(member.key)] = member.value.string.flatMap(OverlayColor.init(hex:))
        }
    }
}

extension JSONValue {
    fileprivate func number(in range: ClosedRange<Double>) -> Double? {
        number.flatMap { range.contains($0) ? $0 : nil }
    }
}
