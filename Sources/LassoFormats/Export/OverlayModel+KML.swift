import LassoKit

extension OverlayModel where P == Coordinate {
    /// The overlays as a KML document, with their titles, styles and properties.
    public func kml(name: String? = nil) -> String { KML.opening + KML.folder(self, named: name) + KML.closing }
}

extension Overlay {
    /// The title, or else the `name` that other programs' GeoJSON has in its place.
    package var displayTitle: String? { title ?? properties["name"]?.string }
}

extension KML {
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

}
