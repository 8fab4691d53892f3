import LassoKit

extension StoredGeometry {
    /// The geometry as Well-Known Text, with its SRID if it has one.
    public var wkt: String {
        var writer = JSONWriter()
        if let srid { writer.raw("SRID=\(srid);") }
        write(to: &writer)
        return String(decoding: writer.bytes, as: UTF8.self)
    }

    private func write(to writer: inout JSONWriter) {
        let tag = (hasAltitudes ? "Z" : "") + (hasMeasures ? "M" : "")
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
        func writePart(_ paths: [[Vertex]], _ writer: inout JSONWriter) {
            guard kind.single == .polygon else { return list(paths.first ?? [], &writer, write) }
            list(paths, &writer) { list($0, &$1, write) }
        }
        if kind == .collection { return list(members, &writer) { $0.write(to: &$1) } }
        if kind.isMultiple { list(parts, &writer, writePart) } else { writePart(parts.first ?? [], &writer) }
    }

    private func write(_ vertex: Vertex, to writer: inout JSONWriter) {
        writer.write(vertex.point.x)
        writer.put(" ")
        writer.write(vertex.point.y)
        if hasAltitudes {
            writer.put(" ")
            writer.write(vertex.altitude ?? 0)
        }
        if hasMeasures {
            writer.put(" ")
            writer.write(vertex.measure ?? 0)
        }
    }

    /// What stands for a missing geometry, so that the lines after it keep their places.
    package static let empty: StoredGeometry = StoredGeometry(kind: .polygon)

    fileprivate init(_ single: Kind, or multiple: Kind, parts: [[[Point]]]) {
        self.init(
            kind: parts.count == 1 ? single : multiple, parts: parts.map { $0.map { $0.map { Vertex(point: $0) } } })
    }

    fileprivate init<P>(_ area: Area<P>) {
        self.init(.polygon, or: .multiPolygon, parts: area.cut.polygons.map { $0.map(\.closed) })
    }

    fileprivate init<P>(_ geometry: OverlayGeometry<P>) {
        if let area = geometry.footprint {
            self.init(area)
        } else if geometry.kind == .polyline {
            self.init(.lineString, or: .multiLineString, parts: geometry.cutPaths.map { [$0] })
        } else {
            self.init(.point, or: .multiPoint, parts: [[[geometry.center.planar]]])
        }
    }
}

extension OverlayModel {
    /// The overlays as one line of Well-Known Text: a geometry, or a `GEOMETRYCOLLECTION` unless there is just one.
    public var wkt: String {
        let geometries = overlays.map { overlay in
            overlay.raisedGeometry.flatMap { try? StoredGeometry(geoJSON: $0) } ?? StoredGeometry(overlay.geometry)
        }
        return (geometries.count == 1 ? geometries[0] : StoredGeometry(kind: .collection, members: geometries)).wkt
    }
}

extension Area {
    /// The area as a Well-Known Text `POLYGON` or `MULTIPOLYGON`, cut at the antimeridian.
    public var wkt: String { StoredGeometry(self).wkt }
}
