/// KML's styles, as the properties of simplestyle 1.1.
package enum KMLStyle {
    /// How a style shows icons, lines or fills.
    struct Part: Equatable {
        let name: String
        let content: String

        var markup: String { KML.element(name, content) }
    }

    /// What simplestyle gives a fill that states no opacity.
    package static let defaultFillOpacity: Double = 0.6
    /// Returns the properties that a `Style` element stands for.
    package static func properties(of style: XMLTree) -> JSONObject {
        func color(_ part: String) -> OverlayColor? {
            guard let text = style[part]?["color"]?.text.drop(while: { $0 == "#" }), text.count == 8,
                let bits = UInt32(text, radix: 16)
            else { return nil }
            return OverlayColor(rgb: bits.byteSwapped >> 8, opacity: (Double(bits >> 24) / 255).rounded(decimals: 2))
        }
        let (stroke, fill) = (color("LineStyle"), color("PolyStyle"))
        let isUnfilled = ["0", "false"].contains(style["PolyStyle"]?["fill"]?.text)
        return [
            "stroke": stroke.map { .string($0.hex) }, "stroke-opacity": stroke.map { JSONValue($0.opacity) },
            "stroke-width": style["LineStyle"]?["width"].flatMap { Double($0.text) }.map { JSONValue($0) },
            "fill": fill.map { .string($0.hex) }, "fill-opacity": isUnfilled ? 0 : fill.map { JSONValue($0.opacity) },
            "marker-color": color("IconStyle").map { .string($0.hex) },
        ]
    }

    /// Whether a property of a style shows on a geometry.
    static func shows(_ key: String, on geometry: StoredGeometry?) -> Bool {
        let kinds: [GeometryKind] =
            key.hasPrefix("marker") ? [.point] : key.hasPrefix("fill") ? [.polygon] : [.polygon, .lineString]
        return geometry?.leaves.contains { kinds.contains($0.kind.single) } ?? false
    }

    /// Returns the `Style` element for some properties, and takes those that it holds out of them.
    package static func markup(taking properties: inout JSONObject) -> String { markup(of: parts(taking: &properties)) }

    static func markup(of parts: [Part]) -> String {
        parts.isEmpty ? "" : KML.element("Style", parts.map(\.markup).joined())
    }

    static func parts(taking properties: inout JSONObject) -> [Part] {
        func color(_ key: String, usualOpacity: Double) -> String {
            guard let color = properties.take(key, as: { $0.string.flatMap(OverlayColor.init(hex:)) }) else {
                return ""
            }
            let opacity = color.withOpacity(properties.take(key + "-opacity", as: \.number) ?? usualOpacity).opacity
            // KML's colours are `aabbggrr`.
            let bits = UInt64(color.rgb.byteSwapped >> 8) | UInt64((opacity * 255).rounded()) << 24
            return KML.element("color", String(String(bits | 1 << 32, radix: 16).dropFirst()))
        }
        let width = properties.take("stroke-width", as: \.number).map { KML.element("width", $0.text()) } ?? ""
        return [
            Part(name: "IconStyle", content: color("marker-color", usualOpacity: 1)),
            Part(name: "LineStyle", content: color("stroke", usualOpacity: 1) + width),
            Part(name: "PolyStyle", content: color("fill", usualOpacity: defaultFillOpacity)),
        ].filter { !$0.content.isEmpty }
    }
}
