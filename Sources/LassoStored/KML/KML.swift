/// Writes KML 2.2.
package enum KML {
    package static let opening: String = """
        <?xml version="1.0" encoding="UTF-8"?>
        <kml xmlns="http://www.opengis.net/kml/2.2" xmlns:gx="http://www.google.com/kml/ext/2.2">
        <Document>

        """
    package static let closing: String = "</Document>\n</kml>\n"

    /// Viewers read a description as HTML, so its text is escaped twice.
    package static func heading(name: String?, description: String?, isVisible: Bool = true) -> String {
        (name.map { text("name", $0) } ?? "") + (isVisible ? "" : text("visibility", "0"))
            + (description.map { text("description", $0.escapedForMarkup) } ?? "")
    }

    package static func data(_ properties: JSONObject) -> String {
        let fields = fields(properties)
        return fields.isEmpty ? "" : element("ExtendedData", fields)
    }

    static func fields(_ properties: JSONObject) -> String {
        properties.members.filter { $0.value != .null }.map {
            "<Data name=\"\($0.key.escapedForMarkup)\">\(text("value", $0.value.string ?? $0.value.json))</Data>"
        }.joined()
    }

    package static func geometry(_ geometry: StoredGeometry) -> String {
        let parts = geometry.singles.filter { !$0.isEmpty }.map { single in
            element(single.kind.name, (single.kind == .point ? "" : text("tessellate", "1")) + positions(of: single))
        }
        return parts.count > 1 ? element("MultiGeometry", parts.joined()) : parts.joined()
    }

    /// Returns the elements that hold the positions of one point, line or polygon.
    package static func positions(of single: StoredGeometry) -> String {
        let lists = single.withEvenAltitudes.parts.joined().map {
            coordinates($0, hasAltitudes: single.dimensions.hasAltitudes)
        }
        guard single.kind == .polygon else { return lists.joined() }
        return lists.enumerated().map {
            element($0 == 0 ? "outerBoundaryIs" : "innerBoundaryIs", element("LinearRing", $1))
        }.joined()
    }

    package static func coordinates(_ path: [StoredVertex], hasAltitudes: Bool = false) -> String {
        let tuples = path.map { JSONValue(ordinatesOf: $0, heights: hasAltitudes ? 1 : 0).json.dropFirst().dropLast() }
        return element("coordinates", tuples.joined(separator: " "))
    }

    package static func element(_ tag: String, _ markup: String) -> String { "<\(tag)>\(markup)</\(tag)>" }

    package static func text(_ tag: String, _ text: String) -> String { element(tag, text.escapedForMarkup) }
}
