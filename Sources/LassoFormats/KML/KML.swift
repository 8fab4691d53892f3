import LassoKit

/// Writes KML 2.2.
package enum KML {
    package static let opening: String = """
        <?xml version="1.0" encoding="UTF-8"?>
        <kml xmlns="http://www.opengis.net/kml/2.2" xmlns:gx="http://www.google.com/kml/ext/2.2">
        <Document>

        """
    package static let closing: String = "</Document>\n</kml>\n"

    /// One folder for the whole model, since GDAL reads each folder as a layer of its own and most formats take one.
    package static func folder(_ model: OverlayModel<Coordinate>, named name: String?) -> String {
        let hidden = Set(model.layers.filter { !$0.isVisible }.map(\.name))
        let features = model.overlays.map { feature($0, isVisible: !hidden.contains($0.layer)) + "\n" }
        return "<Folder>" + text("name", name ?? "Overlays") + "\n" + features.joined() + "</Folder>\n"
    }

    private static func feature(_ overlay: Overlay<Coordinate>, isVisible: Bool) -> String {
        let heading = heading(
            name: overlay.displayTitle ?? overlay.id.description, description: overlay.subtitle, isVisible: isVisible)
        if case .image(let source, let corners, _) = overlay.geometry.form {
            let quad = element(
                "gx:LatLonQuad",
                coordinates(corners.reversed().map { StoredVertex(position: Antimeridian.wrapped($0)) }))
            return element("GroundOverlay", heading + element("Icon", text("href", source)) + quad)
        }
        var style = overlay.appearance.properties(for: overlay.kind)
        var properties: JSONObject = ["layer": overlay.properties["layer"] == nil ? .string(overlay.layer) : nil]
        properties.append(contentsOf: overlay.properties)
        return element(
            "Placemark",
            heading + KMLStyle.markup(taking: &style) + data(properties) + geometry(StoredGeometry(overlay)))
    }

    /// Viewers read a description as HTML, so its text is escaped twice.
    static func heading(name: String?, description: String?, isVisible: Bool = true) -> String {
        (name.map { text("name", $0) } ?? "") + (isVisible ? "" : text("visibility", "0"))
            + (description.map { text("description", $0.escapedForMarkup) } ?? "")
    }

    static func data(_ properties: JSONObject) -> String {
        let fields = properties.members.filter { $0.value != .null }.map {
            "<Data name=\"\($0.key.escapedForMarkup)\">\(text("value", $0.value.string ?? $0.value.json))</Data>"
        }
        return fields.isEmpty ? "" : element("ExtendedData", fields.joined())
    }

    static func geometry(_ geometry: StoredGeometry) -> String {
        let parts = geometry.singles.filter { !$0.isEmpty }.map { single in
            element(single.kind.name, (single.kind == .point ? "" : text("tessellate", "1")) + positions(of: single))
        }
        return parts.count > 1 ? element("MultiGeometry", parts.joined()) : parts.joined()
    }

    /// Returns the elements that hold the positions of one point, line or polygon.
    static func positions(of single: StoredGeometry) -> String {
        let lists = single.withEvenAltitudes.parts.joined().map {
            coordinates($0, hasAltitudes: single.dimensions.hasAltitudes)
        }
        guard single.kind == .polygon else { return lists.joined() }
        return lists.enumerated().map {
            element($0 == 0 ? "outerBoundaryIs" : "innerBoundaryIs", element("LinearRing", $1))
        }.joined()
    }

    private static func coordinates(_ path: [StoredVertex], hasAltitudes: Bool = false) -> String {
        let tuples = path.map { JSONValue(ordinatesOf: $0, heights: hasAltitudes ? 1 : 0).json.dropFirst().dropLast() }
        return element("coordinates", tuples.joined(separator: " "))
    }

    static func element(_ tag: String, _ markup: String) -> String { "<\(tag)>\(markup)</\(tag)>" }

    static func text(_ tag: String, _ text: String) -> String { element(tag, text.escapedForMarkup) }
}

extension OverlayModel where P == Coordinate {
    /// The overlays as a KML document, with their titles, styles and properties.
    public func kml(name: String? = nil) -> String { KML.opening + KML.folder(self, named: name) + KML.closing }
}

extension Overlay {
    /// The title, or else the `name` that other programs' GeoJSON has in its place.
    package var displayTitle: String? { title ?? properties["name"]?.string }
}
