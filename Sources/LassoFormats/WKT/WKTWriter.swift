import LassoKit

extension StoredGeometry {
    /// The geometry as Well-Known Text, with its SRID if it has one.
    public var wkt: String {
        var writer = JSONWriter()
        if let srid { writer.raw("SRID=\(srid);") }
        withEvenAltitudes.write(to: &writer)
        return String(decoding: writer.bytes, as: UTF8.self)
    }

    private func write(to writer: inout JSONWriter) {
        let tag = (dimensions.hasAltitudes ? "Z" : "") + (dimensions.hasMeasures ? "M" : "")
        writer.raw(kind.name.uppercased() + (tag.isEmpty ? " " : " \(tag) "))
        func list<Item>(_ items: [Item], _ writer: inout JSONWriter, _ write: (Item, inout JSONWriter) -> Void) {
            guard !items.isEmpty else { return writer.raw("EMPTY") }
            for index in items.indices {
                writer.put(index == 0 ? "(" : ",")
                if index > 0 { writer.put(" ") }
                write(items[index], &writer)
            }
            writer.put(")")
        }
        func writePart(_ paths: Part, _ writer: inout JSONWriter) {
            guard kind.single == .polygon else { return list(paths.first ?? [], &writer, write) }
            list(paths, &writer) { list($0, &$1, write) }
        }
        if case .collection(let members) = form { return list(members, &writer) { $0.write(to: &$1) } }
        if kind.isMultiple { list(parts, &writer, writePart) } else { writePart(parts.first ?? [], &writer) }
    }

    private func write(_ vertex: StoredVertex, to writer: inout JSONWriter) {
        writer.write(vertex.position.x)
        writer.put(" ")
        writer.write(vertex.position.y)
        for index in 0..<dimensions.heightCount {
            writer.put(" ")
            writer.write(index < vertex.heights.count ? vertex.heights[index] : 0)
        }
    }

    private init(_ single: GeometryKind, points parts: [[[Point]]]) {
        self.init(
            parts.count == 1 ? single : single.multiple,
            parts: parts.map { $0.map { $0.map { StoredVertex(position: $0) } } })
    }

    init<P>(_ area: Area<P>, drapedOver relief: Relief? = nil) {
        let parts = area.cut.polygons(drapedOver: relief, on: P.surface)
        self.init(parts.count == 1 ? .polygon : .multiPolygon, parts: parts)
    }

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

extension PlanarArea {
    /// Returns its polygons with their rings closed, and with the altitudes that a relief has there.
    func polygons(drapedOver relief: Relief?, on surface: Surface) -> [StoredGeometry.Part] {
        let flat = rings.map(\.closed)
        var raised = (relief?.vertices(of: flat, on: surface) ?? flat.map { $0.map { StoredVertex(position: $0) } })[
            ...]
        return polygons.map { $0.compactMap { _ in raised.popFirst() } }
    }
}

extension OverlayModel {
    /// The overlays as one line of Well-Known Text: a geometry, or a `GEOMETRYCOLLECTION` unless there is just one.
    public var wkt: String {
        let geometries = overlays.map(StoredGeometry.init)
        return (geometries.count == 1 ? geometries[0] : StoredGeometry(members: geometries)).wkt
    }
}

extension Area {
    /// The area as a Well-Known Text `POLYGON` or `MULTIPOLYGON`, cut at the antimeridian.
    public var wkt: String { StoredGeometry(self).wkt }
}
