/// One or more polygons with holes, valid by construction.
///
/// On a map its edges are straight in degrees, and a shape across the antimeridian is kept in one piece.
/// To make one from rings that may be broken, use ``PolygonRepairer``.
///
/// ```swift
/// let pond = try Area(shell: points)
/// print(pond.size, pond.perimeter, try pond.contains(Point(x: 10, y: 10)))
/// ```
public struct Area<P: Position>: Sendable, Hashable {
    /// One polygon of an area. Its rings do not repeat their first position.
    public struct Part: Sendable, Hashable {
        /// The outer ring, counter-clockwise with y up.
        public let shell: [P]
        /// The inner rings, clockwise with y up.
        public let holes: [[P]]
    }

    /// The area in one piece.
    package let joined: PlanarArea
    /// The area as files have it: cut at the antimeridian.
    package let cut: PlanarArea

    package init(_ area: PlanarArea) throws {
        cut = P.surface.isMap ? try Antimeridian.cut(area) : area
        let box = area.box
        let isOnePiece = box.maxX > 180 && (-180..<180).contains(box.minX) && box.width < 360
        joined = !P.surface.isMap || isOnePiece ? area : try Antimeridian.joined(cut)
    }

    /// Creates an area from rings that are already valid, closed or not, in either winding.
    ///
    /// - Throws: ``LassoError/Code/invalidGeometry`` with the reason and the location, if they are not.
    public init(shell: [P], holes: [[P]] = []) throws {
        let rings = ([shell] + holes).map { $0.map(\.planar).asRing }
        for point in rings.joined() { try P.surface.validate(point) }
        let polygon = P.surface.isMap ? Antimeridian.unwrapped(polygon: rings) : rings
        _ = try Crossings.of(polygon.map(\.closed))
        switch try PlanarArea.validating([polygon]) {
        case .success(let area): try self.init(area)
        case .failure(let fault):
            throw LassoError("\(fault.reason) at \(fault.location.text)", code: .invalidGeometry)
        }
    }

    /// The polygons. On a map, longitudes run on past 180 where a polygon crosses the antimeridian.
    public var parts: [Part] { Self.parts(of: joined) }

    /// The polygons as a server wants them: on a map, cut in two at the antimeridian.
    public var wrappedParts: [Part] { Self.parts(of: cut) }

    /// The smallest box round it, which on a map may run past the antimeridian.
    package var box: Box { P.surface.box(enclosing: joined.shellBoxes) }

    /// Whether nothing is left of the area.
    public var isEmpty: Bool { cut.isEmpty }

    /// Square metres on the ellipsoid, or square points on a canvas.
    public var size: Double { P.surface.area(of: cut.polygons) }

    /// Whether two areas have the same ``wrappedParts``.
    public static func == (first: Area, second: Area) -> Bool { first.cut == second.cut }

    /// Hashes the ``wrappedParts``.
    public func hash(into hasher: inout Hasher) { hasher.combine(cut) }

    /// The length of every ring, in metres or points. The cut at the antimeridian does not count.
    public var perimeter: Double {
        let surface = P.surface
        return cut.polygons.joined().sum { ring in
            let path = ring.closed
            let seams = path.indices.dropFirst().filter {
                surface.isMap && abs(path[$0].x) == 180 && path[$0 - 1].x == path[$0].x
            }
            return surface.length(of: path) - seams.sum { surface.length(of: Array(path[($0 - 1)...$0])) }
        }
    }

    /// Everything that any of the areas covers.
    ///
    /// - Throws: ``LassoError/Code/topologyFailure`` if GEOS cannot carry it out.
    public static func union(of areas: [Area]) throws -> Area {
        try areas.count == 1 ? areas[0] : Area(.union(of: areas.map(\.cut)))
    }

    /// What is left of this area outside another.
    ///
    /// - Throws: ``LassoError/Code/topologyFailure`` if GEOS cannot carry it out.
    public func subtracting(_ other: Area) throws -> Area { try Area(cut.subtracting(other.cut)) }

    /// What lies in both areas.
    ///
    /// - Throws: ``LassoError/Code/topologyFailure`` if GEOS cannot carry it out.
    public func intersection(_ other: Area) throws -> Area { try Area(cut.intersection(other.cut)) }

    /// Whether the areas overlap or touch.
    ///
    /// - Throws: ``LassoError/Code/topologyFailure`` if GEOS cannot carry it out.
    public func intersects(_ other: Area) throws -> Bool { try cut.intersects(other.cut) }

    /// Whether a position lies inside the area or on its edge.
    ///
    /// - Throws: ``LassoError/Code/topologyFailure`` if GEOS cannot carry it out.
    public func contains(_ position: P) throws -> Bool { try contains(each: [position]) == [true] }

    /// For each position, whether it lies inside the area or on its edge. The area is indexed once for them all.
    ///
    /// - Throws: ``LassoError/Code/topologyFailure`` if GEOS cannot carry it out.
    public func contains(each positions: [P]) throws -> [Bool] {
        let points = positions.map(\.planar)
        guard P.surface.isMap else { return try cut.covers(points) }
        let seam: Double = cut.box.maxX == 180 ? 180 : -180
        return try cut.covers(points.map { abs($0.x) == 180 ? Point(x: seam, y: $0.y) : Antimeridian.wrapped($0) })
    }

    /// The items whose position lies in the area, in their order.
    ///
    /// - Throws: ``LassoError/Code/topologyFailure`` if GEOS cannot carry it out.
    public func filter<Item>(_ items: [Item], by position: (Item) -> P) throws -> [Item] {
        try zip(items, contains(each: items.map(position))).filter(\.1).map(\.0)
    }

    private static func parts(of area: PlanarArea) -> [Part] {
        area.polygons.map { rings in
            Part(shell: rings[0].map(P.init(planar:)), holes: rings.dropFirst().map { $0.map(P.init(planar:)) })
        }
    }
}

extension Point {
    /// The point for a message, x first as in GeoJSON.
    package var text: String { "(\(x.text(decimals: 7)), \(y.text(decimals: 7)))" }
}
