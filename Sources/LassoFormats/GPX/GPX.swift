import LassoKit

/// Reads the tracks, routes and waypoints of GPX 1.0 and 1.1.
enum GPX {
    static func records(in document: XMLTree, closesTracks: Bool) throws -> [StoredRecord] {
        StoredRecord.collection(
            of: try document.descendants("trk", "rte", "wpt").map { element in
                var feature = StoredFeature(line: element.line)
                for field in element.children where field.children.isEmpty && !field.text.isEmpty && field.name != "ele"
                {
                    feature.properties.append(field.name == "desc" ? "description" : field.name, .string(field.text))
                }
                feature.geometry = try geometry(element, closesTracks: closesTracks)
                return feature
            })
    }

    /// A track is the segments that were walked, or else the one boundary that they make together.
    private static func geometry(_ element: XMLTree, closesTracks: Bool) throws -> StoredGeometry? {
        let parts = element.descendants("trkseg")
        let segments = try (parts.isEmpty ? [element] : parts).map(fixes).filter { !$0.isEmpty }
        let all = Array(segments.joined())
        guard !all.isEmpty else { return nil }
        let joined = StoredGeometry(kind: all.count == 1 ? .point : .lineString, parts: [[all]]).notingAltitudes
        if element.name == "trk", closesTracks, all.count > 2 { return joined.closingLines }
        guard segments.count > 1 else { return joined }
        return StoredGeometry(kind: .multiLineString, parts: segments.map { [$0] }).notingAltitudes
    }

    private static func fixes(in element: XMLTree) throws -> [StoredGeometry.Vertex] {
        try (element.name == "wpt" ? [element] : element.descendants("trkpt", "rtept")).map { fix in
            let altitude = [fix["ele"]?.text].compactMap { $0 }.filter { !$0.isEmpty }
            return try locating("line \(fix.line)") {
                try StoredGeometry.Vertex(
                    ordinates: [fix.attributes["lon"] ?? "", fix.attributes["lat"] ?? ""] + altitude)
            }
        }
    }
}
