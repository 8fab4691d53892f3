/// What a drag does to the selection as a whole.
enum SelectionHold: Sendable {
    case move, turn, scale
}

/// The selected overlays as one thing to move, turn and scale.
struct SelectionFrame<P: Position> {
    let overlays: [Overlay<P>]
    let view: Projection

    /// The handles stand this many points off the overlays, clear of their own.
    private static var standoff: Double { 2 * Touch.reach }
    /// No drag leaves less than this share of the size.
    private static var leastFactor: Double { 0.02 }

    var middle: Point {
        let box = P.surface.box(enclosing: overlays.map(\.geometry.box))
        return Similarity.middle(of: overlays.flatMap { $0.geometry.linework.joined() }, in: box, on: P.surface)
    }

    /// A lone pin, circle, ellipse or rectangle has none, since its own handles do all that can be done.
    var handles: [Feedback.Handle] {
        if overlays.count == 1, let only = overlays.first,
            only.kind == .annotation || only.kind == .circle || only.shape == .ellipse || only.shape == .rectangle
        {
            return []
        }
        // Every so many vertices of a long outline show its extent well enough.
        let seen = overlays.flatMap(\.geometry.linework).flatMap { path in
            view.viewPoints(for: stride(from: 0, to: path.count, by: path.count / 500 + 1).map { path[$0] })
        }
        guard case let box = Box(seen), !box.isEmpty else { return [] }
        return [
            Feedback.Handle(kind: .turn, point: Point(x: box.center.x, y: box.minY - Self.standoff)),
            Feedback.Handle(kind: .scale, point: box.expanded(by: 0.7 * Self.standoff).corners[2]),
        ]
    }

    /// Returns what a finger that lands on a handle takes hold of.
    func hold(at point: Point, reach: Double) -> SelectionHold? {
        handles.first { $0.point.distance(to: point) <= reach }.map { $0.kind == .turn ? .turn : .scale }
    }

    /// Returns what a drag between two points of the view does about a middle.
    func change(by hold: SelectionHold, from start: Point, to end: Point, about middle: Point) throws -> Similarity {
        let plane = LocalPlane(around: middle, in: view)
        func spoke(_ point: Point) throws -> Vector {
            plane.point(for: P.surface.nearestCopy(of: try view.position(at: point), to: middle)).asVector
        }
        let (from, to) = (try spoke(start), try spoke(end))
        switch hold {
        case .move: return Similarity(about: middle, to: plane.position(at: (to - from).asPoint), on: P.surface)
        case .turn:
            return Similarity(
                about: middle, radians: P.surface.isMap ? to.turn(to: from) : from.turn(to: to), on: P.surface)
        case .scale:
            return Similarity(
                about: middle, factor: max(to.dot(from) / max(from.squaredLength, 1), Self.leastFactor), on: P.surface)
        }
    }

    /// Returns the outlines after a change, in the view.
    func draft(after change: Similarity) throws -> [[Point]] {
        try overlays.flatMap(\.geometry.linework).map { view.viewPath(for: try $0.map(change.position)) }
    }
}

extension Overlay {
    func changed(by change: Similarity, isMove: Bool) throws -> Overlay {
        func moved(_ path: [Point]) throws -> [Point] { try path.map(change.position) }
        // Of two neighbours, only one may have a vertex where their edge was cut at the antimeridian.
        func withoutSeam(_ ring: Ring) -> Ring {
            let path = ring.closed.startingAtCorner(on: P.surface)
            return path.indices.dropLast().filter {
                abs(Antimeridian.wrapped(path[$0]).x) != 180 || !path.isFromDensifying(at: $0, on: P.surface)
            }.map { path[$0] }
        }
        func movedGeometry() throws -> OverlayGeometry<P> {
            switch geometry.form {
            case .annotation(let place): return try .annotation(at: P(planar: change.position(for: place)))
            case .circle(let disc, _):
                let radius = (disc.radius * change.factor).rounded(decimals: 4)
                return try .circle(
                    Disc(center: change.position(for: disc.center), radius: radius, isGeodesic: disc.isGeodesic))
            case .polyline(let paths): return try .polyline(paths: paths.map(moved))
            case .polygon(let area):
                return try .polygon(
                    Area(PlanarArea(mending: area.joined.polygons.map { try $0.map(withoutSeam).map(moved) })))
            case .image(let source, let points, _):
                guard let corners = Corners(try moved(points).map(P.init(planar:))) else {
                    throw LassoError("the image cannot go there")
                }
                return try .image(source, corners: corners)
            }
        }
        var changed = self
        try changed.replaceGeometry(
            with: movedGeometry(), by: isMove ? .motion(change.position) : .transformation(change.position))
        return changed
    }
}
