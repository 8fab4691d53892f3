import Foundation

/// Where an overlay lies: an area, a circle, a route, an image or one place. It is valid by construction.
///
/// ```swift
/// let fence = try OverlayGeometry.circle(center: coordinate, radius: 150)
/// print(fence.kind, fence.area?.size ?? 0)
/// ```
public struct OverlayGeometry<P: Position>: Sendable, Hashable {
    package enum Form: Sendable, Hashable {
        case polygon(Area<P>)
        case circle(Disc, Area<P>)
        /// Paths of two points or more, joined across the antimeridian.
        case polyline([[Point]])
        case image(source: String, corners: [Point], Area<P>)
        case annotation(Point)
    }

    package let form: Form

    package init(_ form: Form) { self.form = form }

    /// An area.
    ///
    /// - Throws: ``LassoError/Code/invalidInput`` if the area is empty.
    public static func polygon(_ area: Area<P>) throws -> OverlayGeometry {
        guard !area.isEmpty else { throw LassoError("the area is empty") }
        return OverlayGeometry(.polygon(area))
    }

    /// The area within a boundary, which is repaired if it crosses itself. Each edge goes the short way round the world.
    ///
    /// - Throws: ``LassoError/Code/invalidInput`` if a position is out of range or the boundary encloses nothing.
    public static func polygon(boundary: [P]) throws -> OverlayGeometry {
        var repairer = PolygonRepairer<P>()
        repairer.longEdges = .shortWay
        guard let area = try repairer.repair(boundary).area else {
            throw LassoError("the boundary encloses no area")
        }
        return OverlayGeometry(.polygon(area))
    }

    /// All that lies within `radius` of a centre: metres along the ground on a map, and points on a canvas.
    ///
    /// - Throws: ``LassoError/Code/outOfRange`` if the centre or the radius is out of range.
    public static func circle(center: P, radius: Double) throws -> OverlayGeometry {
        try circle(Disc(center: center.planar, radius: radius, isGeodesic: P.surface.isMap))
    }

    package static func circle(_ disc: Disc, sides: Int = 96) throws -> OverlayGeometry {
        OverlayGeometry(.circle(disc, try Area(disc.area(on: P.surface, sides: sides))))
    }

    /// A route through two positions or more. Each leg goes the short way round the world.
    ///
    /// - Throws: ``LassoError/Code/invalidInput`` if a position is out of range, or if there are not two different
    ///   ones.
    public static func polyline(_ positions: [P]) throws -> OverlayGeometry {
        try polyline(paths: [positions.map(\.planar)])
    }

    package static func polyline(paths: [[Point]]) throws -> OverlayGeometry {
        for point in paths.joined() { try P.surface.validate(point) }
        let lines = paths.map(\.withoutRepeats).filter { $0.count > 1 }
        guard !lines.isEmpty else { throw LassoError("a line needs two different positions") }
        return OverlayGeometry(
            .polyline(P.surface.isMap ? Antimeridian.joined(lines.map(Antimeridian.unwrapped(_:))) : lines))
    }

    /// A picture stretched between corners. `source` names it for whoever draws it: a path, or an asset's name.
    ///
    /// - Throws: A ``LassoError`` if a corner is out of range, or if the corners enclose nothing.
    public static func image(_ source: String, corners: Corners<P>) throws -> OverlayGeometry {
        let area = try locating("the image's corners") { try Area(shell: corners.all) }
        let points = corners.all.map(\.planar)
        return OverlayGeometry(
            .image(source: source, corners: P.surface.isMap ? Antimeridian.unwrapped(points) : points, area))
    }

    /// One place, shown by a marker.
    ///
    /// - Throws: ``LassoError/Code/outOfRange`` if the position is out of range.
    public static func annotation(at position: P) throws -> OverlayGeometry {
        try P.surface.validate(position.planar)
        return OverlayGeometry(.annotation(P.surface.isMap ? Antimeridian.wrapped(position.planar) : position.planar))
    }

    /// The kind of map object that shows it.
    public var kind: OverlayKind {
        switch form {
        case .polygon: .polygon
        case .circle: .circle
        case .polyline: .polyline
        case .image: .image
        case .annotation: .annotation
        }
    }

    /// The area of a polygon or a circle.
    public var area: Area<P>? {
        switch form {
        case .polygon(let area), .circle(_, let area): area
        default: nil
        }
    }

    /// The radius of a circle, in metres or points. For a drawn one it is at the centre's scale.
    public var radius: Double? { if case .circle(let disc, _) = form { disc.radius } else { nil } }

    /// The paths of a polyline: one, unless it was loaded with more. Longitudes run on past the antimeridian.
    public var paths: [[P]]? {
        if case .polyline(let paths) = form { paths.map { $0.map(P.init(planar:)) } } else { nil }
    }

    /// The name of an image's picture.
    public var imageSource: String? { if case .image(let source, _, _) = form { source } else { nil } }

    /// The corners of an image.
    public var imageCorners: Corners<P>? {
        if case .image(_, let corners, _) = form { Corners(corners.map(P.init(planar:))) } else { nil }
    }

    /// The length of a polyline, or the perimeter of an area, in metres or points.
    public var length: Double? {
        if case .polyline = form { cutPaths.sum(of: P.surface.length) } else { area?.perimeter }
    }

    /// The place of an annotation, the centre of a circle, or else the middle of the bounds.
    public var center: P {
        let point = if case .circle(let disc, _) = form { disc.center } else { box.center }
        return P(planar: P.surface.isMap ? Antimeridian.wrapped(point) : point)
    }

    package var isGeodesicCircle: Bool {
        if case .circle(let disc, _) = form { disc.isGeodesic == P.surface.isMap } else { false }
    }

    /// The ground that it covers, which for an image is not counted as an area.
    package var footprint: Area<P>? { if case .image(_, _, let area) = form { area } else { area } }

    /// Its lines or closed rings, in one piece across the antimeridian; for an annotation, its one point.
    package var linework: [[Point]] {
        switch form {
        case .polyline(let paths): paths
        case .annotation(let point): [[point]]
        default: footprint?.joined.rings.map(\.closed) ?? []
        }
    }

    /// A polyline's paths as files have them.
    package var cutPaths: [[Point]] {
        guard case .polyline(let paths) = form else { return [] }
        return P.surface.isMap ? paths.flatMap(Antimeridian.cut) : paths
    }

    package var box: Box {
        P.surface.box(enclosing: footprint?.joined.shellBoxes ?? linework.map(Box.init))
    }
}

extension OverlayGeometry {
    /// Whether two geometries are alike as files have them, whichever way they were joined across the antimeridian.
    public static func == (first: OverlayGeometry, second: OverlayGeometry) -> Bool {
        switch (first.form, second.form) {
        case (.circle(let one, let area), .circle(let other, let otherArea)):
            (first.center, one.radius, one.isGeodesic, area) == (
                second.center, other.radius, other.isGeodesic, otherArea
            )
        case (.polyline, .polyline): first.form == second.form || first.cutPaths == second.cutPaths
        default: first.form == second.form
        }
    }

    /// Hashes the kind and the ground covered.
    public func hash(into hasher: inout Hasher) {
        hasher.combine(kind)
        hasher.combine(footprint)
    }
}
