extension Point {
    /// The first two numbers of a GeoJSON position.
    package init(position: JSONValue) throws {
        guard let ordinates = position.array, ordinates.count >= 2 else {
            throw LassoError("a position must be an array of two numbers or more, not \(position.summary)")
        }
        func finite(_ value: JSONValue) throws -> Double {
            guard let number = value.ordinate, number.isFinite else {
                throw LassoError("an ordinate must be a finite number, not \(value.summary)")
            }
            return number
        }
        self.init(x: try finite(ordinates[0]), y: try finite(ordinates[1]))
    }
}

/// Reading and writing the coordinates of GeoJSON geometries.
extension JSONValue {
    package func path() throws -> [Point] { try elements(named: "coordinates").map(Point.init(position:)) }

    /// The coordinates of each member of a multi-geometry, or of a single geometry as a list of one.
    package func parts() throws -> [JSONValue] {
        let coordinates = try required("coordinates")
        let isMultiple = [.multiPoint, .multiLineString, .multiPolygon].contains(try GeoJSONType(of: self))
        return try isMultiple
            ? coordinates.elements(named: "coordinates") : coordinates.array?.isEmpty == true ? [] : [coordinates]
    }

    package static let unfinishedWarning: String =
        "warning: an unfinished polygon, with null for its positions, was skipped"

    /// Drawing libraries save a polygon that has no corner yet as `[[null]]`. Beside positions, a `null` is a fault.
    private var isUnfinished: Bool {
        guard let rings = array, !rings.isEmpty else { return false }
        return rings.allSatisfy { $0 == .null || $0.array.map { !$0.isEmpty && $0.allSatisfy { $0 == .null } } == true }
    }

    /// Whether a geometry, or any feature within this object, has a polygon that is still being drawn.
    package var hasUnfinishedPolygon: Bool {
        if let members = self["features", "geometries"]?.array {
            return members.contains(where: \.hasUnfinishedPolygon)
        }
        if let geometry = self["geometry"] { return geometry.hasUnfinishedPolygon }
        guard let type = try? GeoJSONType(of: self), type == .polygon || type == .multiPolygon else { return false }
        return (try? parts())?.contains(where: \.isUnfinished) ?? false
    }

    package func finishedPolygons() throws -> [JSONValue] { try parts().filter { !$0.isUnfinished } }

    package func polygons() throws -> [RawPolygon] {
        try finishedPolygons().map { try $0.elements(named: "coordinates").map { try $0.path() } }
    }

    /// A polygon or a line as a multi-geometry of one part. Any other value stays as it is.
    package var asMultiple: JSONValue {
        guard let type = self["type"]?.string, ["Polygon", "LineString"].contains(type), let part = self["coordinates"]
        else { return self }
        return setting("type", to: .string("Multi" + type)).setting("coordinates", to: [part])
    }

    package static func geometry(_ single: GeoJSONType, or multiple: GeoJSONType, parts: [JSONValue]) -> JSONValue {
        .object([
            "type": JSONValue(parts.count == 1 ? single : multiple),
            "coordinates": parts.count == 1 ? parts[0] : .array(parts),
        ])
    }

    package init<P>(_ area: Area<P>, path: ([Point]) -> JSONValue = JSONValue.init) {
        self = .geometry(
            .polygon, or: .multiPolygon, parts: area.cut.polygons.map { .array($0.map { path($0.closed) }) })
    }

    /// The `bbox` of a box, which on a map has west beyond east across the antimeridian.
    package init(bbox box: Box, on surface: Surface) {
        let bounds = CoordinateBounds(box)
        let edges =
            surface.isMap
            ? [bounds.west, bounds.south, bounds.east, bounds.north] : [box.minX, box.minY, box.maxX, box.maxY]
        self = .array(edges.map { JSONValue($0) })
    }
}

extension Area {
    /// The area as a GeoJSON `Polygon` or `MultiPolygon` that follows RFC 7946, ready for a server.
    public var geoJSON: String { JSONValue(self).json }
}

extension Altitudes {
    /// The altitudes in some arrays of positions, or `nil` if there are none.
    package init?(paths: [JSONValue]) throws {
        guard paths.contains(where: { $0.array?.contains { $0.array?.count ?? 0 > 2 } ?? false }) else { return nil }
        self.init(try paths.map { try ($0.array ?? []).map(StoredVertex.init(geoJSON:)) })
    }
}
