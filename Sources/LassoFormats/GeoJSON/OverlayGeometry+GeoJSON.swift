import LassoKit

extension JSONValue {
    package init<P>(_ geometry: OverlayGeometry<P>) { self.init(geometry, path: JSONValue.init) }

    init<P>(_ geometry: OverlayGeometry<P>, path: ([Point]) -> JSONValue) {
        if let area = geometry.footprint {
            self.init(area, path: path)
        } else if geometry.kind == .polyline {
            self = .geometry(.lineString, or: .multiLineString, parts: geometry.cutPaths.map(path))
        } else {
            self = .geometry(.point, or: .multiPoint, parts: [JSONValue(geometry.center.planar)])
        }
    }

}

extension Overlay {
    /// The geometry with its altitudes, or `nil` if it has none.
    var raisedGeometry: JSONValue? {
        guard let altitudes = stored.altitudes else { return nil }
        let rings = geometry.footprint?.cut.polygons.map { $0.map(\.closed) }
        let linework = rings.map { Array($0.joined()) } ?? (kind == .polyline ? geometry.cutPaths : geometry.linework)
        var paths = altitudes.vertices(of: linework, on: P.surface).map { path in
            path.map { JSONValue(ordinatesOf: $0) }
        }[...]
        if kind == .annotation { return .geometry(.point, or: .multiPoint, parts: Array(paths.joined())) }
        guard let rings else { return .geometry(.lineString, or: .multiLineString, parts: paths.map(JSONValue.array)) }
        return .geometry(
            .polygon, or: .multiPolygon, parts: rings.map { .array($0.map { _ in .array(paths.popFirst() ?? []) }) })
    }
}
