/// The sorts of stored geometry, in the order of WKB's type codes and with GeoJSON's spelling.
package enum GeometryKind: String, NamedChoice {
    case point = "Point"
    case lineString = "LineString"
    case polygon = "Polygon"
    case multiPoint = "MultiPoint"
    case multiLineString = "MultiLineString"
    case multiPolygon = "MultiPolygon"
    case collection = "GeometryCollection"

    package var name: String { rawValue }

    /// The kind of one part.
    package var single: GeometryKind {
        switch self {
        case .multiPoint: .point
        case .multiLineString: .lineString
        case .multiPolygon: .polygon
        default: self
        }
    }

    /// The kind of several such parts.
    var multiple: GeometryKind { Self.allCases.last { $0.single == single } ?? self }

    package var isMultiple: Bool { self != single }
}

/// Which ordinates a geometry's positions have after x and y.
package struct Dimensions: Sendable, Hashable {
    var hasAltitudes: Bool = false
    var hasMeasures: Bool = false

    var heightCount: Int { (hasAltitudes ? 1 : 0) + (hasMeasures ? 1 : 0) }

    /// Returns the dimensions of positions with so many further ordinates. An untagged third one is an altitude.
    func adding(heights count: Int) -> Dimensions {
        count <= heightCount ? self : Dimensions(hasAltitudes: true, hasMeasures: count > 1)
    }
}
