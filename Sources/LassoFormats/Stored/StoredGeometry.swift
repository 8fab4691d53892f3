import LassoKit

/// A geometry as a file has it: perhaps not valid, and perhaps not in degrees.
public struct StoredGeometry: Sendable, Hashable {
    /// The sort of geometry.
    public struct Kind: NamedChoice {
        /// The spelling in GeoJSON. WKT has the same in capitals.
        public let name: String

        /// One place.
        public static let point: Kind = Kind(name: "Point")
        /// One path.
        public static let lineString: Kind = Kind(name: "LineString")
        /// A shell and its holes.
        public static let polygon: Kind = Kind(name: "Polygon")
        /// Several places.
        public static let multiPoint: Kind = Kind(name: "MultiPoint")
        /// Several paths.
        public static let multiLineString: Kind = Kind(name: "MultiLineString")
        /// Several polygons.
        public static let multiPolygon: Kind = Kind(name: "MultiPolygon")
        /// Geometries of any sorts.
        public static let collection: Kind = Kind(name: "GeometryCollection")
        /// Every kind, in the order of WKB's type codes.
        public static let allCases: [Kind] = [
            point, lineString, polygon, multiPoint, multiLineString, multiPolygon, collection,
        ]

        /// The kind of one part.
        var single: Kind {
            switch self {
            case .multiPoint: .point
            case .multiLineString: .lineString
            case .multiPolygon: .polygon
            default: self
            }
        }

        var isMultiple: Bool { self != single }
    }

    /// One position, with whatever else was stored for it.
    public struct Vertex: Sendable, Hashable {
        /// The longitude or easting as x, and the latitude or northing as y.
        public internal(set) var point: Point
        /// The z ordinate.
        public internal(set) var altitude: Double?
        /// The m ordinate.
        public internal(set) var measure: Double?
    }

    /// The sort of geometry.
    public internal(set) var kind: Kind
    /// Each polygon's rings. A line is a part with one path, and a point a part with one path of one vertex.
    public internal(set) var parts: [[[Vertex]]] = []
    /// The members of a collection.
    public internal(set) var members: [StoredGeometry] = []
    /// The code of its reference system, if it names one.
    public internal(set) var srid: Int?
    var hasAltitudes: Bool = false
    var hasMeasures: Bool = false

    /// What its reference system says that its positions lie on, or `nil` if it does not say.
    public var surface: Surface? { reference?.surface }

    package var reference: ReferenceSystem? { srid.map(ReferenceSystem.init) }

    /// Refuses a position that cannot be on a surface.
    package func validate(on surface: Surface) throws {
        for vertex in parts.joined().joined() { try surface.validate(vertex.point) }
        for member in members { try member.validate(on: surface) }
    }

    /// Its polygons and those of its members, as `PolygonRepairer` takes them.
    public func polygons<P: Position>(of _: P.Type = P.self) -> [[[P]]] {
        guard kind.single == .polygon else { return members.flatMap { $0.polygons() } }
        return parts.map { $0.map { $0.map { P(planar: $0.point) } } }
    }

    /// The places of a point or a multi-point, and none for any other kind.
    var places: [Point] { kind.single == .point ? parts.joined().joined().map(\.point) : [] }

    /// For formats that have no tag for it: a geometry has altitudes if every vertex does.
    var notingAltitudes: StoredGeometry {
        var noted = self
        let vertices = parts.joined().joined()
        noted.hasAltitudes = !vertices.isEmpty && vertices.allSatisfy { $0.altitude != nil }
        return noted
    }

    /// The polygons that its lines bound. Any other kind stays as it is.
    var closingLines: StoredGeometry {
        var closed = self
        closed.members = members.map(\.closingLines)
        guard kind.single == .lineString else { return closed }
        closed.kind = kind.isMultiple ? .multiPolygon : .polygon
        closed.parts = parts.map { paths in
            paths.map { $0.first?.point == $0.last?.point ? $0 : $0 + $0.prefix(1) }
        }
        return closed
    }
}

/// A geometry and what was stored beside it: a GeoJSON feature, a placemark, a track or a table's row.
public struct StoredFeature: Sendable, Hashable {
    /// Its id, if it has one.
    public internal(set) var id: JSONValue?
    /// Its name, its data or its other cells.
    public internal(set) var properties: JSONObject = [:]
    /// Its geometry, or `nil` where that is null.
    public internal(set) var geometry: StoredGeometry?
    /// The line of the input on which it starts.
    public internal(set) var line: Int
    /// For a track that was closed by a long edge which nobody walked, that edge's length in metres.
    package var unwalkedEdge: Double?
    /// Whether its geometry is a GPS track that was closed into a boundary.
    var isWalk: Bool = false
}
