import LassoKit

extension OverlayModel {
    /// The overlays as one line of Well-Known Text: a geometry, or a `GEOMETRYCOLLECTION` unless there is just one.
    public var wkt: String {
        let geometries = overlays.map(StoredGeometry.init)
        return (geometries.count == 1 ? geometries[0] : StoredGeometry(members: geometries)).wkt
    }
}

extension StoredGeometry {
    init<P>(_ overlay: Overlay<P>) {
        let geometry = overlay.geometry
        if let raised = overlay.raisedGeometry.flatMap({ try? StoredGeometry(geoJSON: $0) }) {
            self = raised
        } else if let area = geometry.footprint {
            self.init(area)
        } else if geometry.kind == .polyline {
            self.init(.lineString, points: geometry.cutPaths.map { [$0] })
        } else {
            self.init(.point, points: [[[geometry.center.planar]]])
        }
    }
}
