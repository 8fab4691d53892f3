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

    package init(_ single: GeometryKind, points parts: [[[Point]]]) {
        self.init(
            parts.count == 1 ? single : single.multiple,
            parts: parts.map { $0.map { $0.map { StoredVertex(position: $0) } } })
    }

    package init<P>(_ area: Area<P>, drapedOver altitudes: Altitudes? = nil) {
        let parts = area.cut.polygons(drapedOver: altitudes, on: P.surface)
        self.init(parts.count == 1 ? .polygon : .multiPolygon, parts: parts)
    }

}

extension PlanarArea {
    /// Returns its polygons with their rings closed, and with the altitudes that some altitudes has there.
    package func polygons(drapedOver altitudes: Altitudes?, on surface: Surface) -> [StoredGeometry.Part] {
        let flat = rings.map(\.closed)
        var raised = (altitudes?.vertices(of: flat, on: surface) ?? flat.map { $0.map { StoredVertex(position: $0) } })[
            ...]
        return polygons.map { $0.compactMap { _ in raised.popFirst() } }
    }
}

extension Area {
    /// The area as a Well-Known Text `POLYGON` or `MULTIPOLYGON`, cut at the antimeridian.
    public var wkt: String { StoredGeometry(self).wkt }
}
