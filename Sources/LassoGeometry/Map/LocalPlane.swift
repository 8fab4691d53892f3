/// Positions near one place, scaled so that a step of 1 is a view point either way.
///
/// The scaling is linear, so an edge that is straight in degrees is exactly straight here, however long it is.
@usableFromInline package struct LocalPlane: Sendable {
    @usableFromInline package let origin: Point
    package let surface: Surface
    /// The metres or canvas points that a view point covers.
    package let pointSize: Double
    @usableFromInline let scale: Vector

    /// The plane in which positions are their own points.
    package static let plainCanvas: LocalPlane = LocalPlane(around: .zero, pointSize: 1, on: .canvas)

    package init(around origin: Point, pointSize: Double, on surface: Surface) {
        self.origin = origin
        self.surface = surface
        self.pointSize = pointSize
        scale = surface.unitLengths(near: origin) * (1 / pointSize)
    }

    /// The plane about a position, at a view's scale there.
    package init(around position: Point, in view: Projection) {
        self.init(
            around: position, pointSize: view.pointSize(at: view.viewPoints(for: [position]).first ?? .zero),
            on: view.surface)
    }

    /// The plane about a point of a view.
    package init(at point: Point, in view: Projection) throws {
        self.init(around: try view.position(at: point), pointSize: view.pointSize(at: point), on: view.surface)
    }

    /// The distance, in points, within which rounding may have put a position.
    package var roundingError: Double { 2 * surface.grid * scale.dy }

    /// A flat, north-up view of the same place, in which shapes are as a map shows them.
    package var flatView: Projection { Projection(around: origin, pointSize: pointSize, on: surface) }

    @inlinable package func point(for position: Point) -> Point {
        Point(x: (position.x - origin.x) * scale.dx, y: (position.y - origin.y) * scale.dy)
    }

    @inlinable package func position(at point: Point) -> Point {
        Point(x: origin.x + point.x / scale.dx, y: origin.y + point.y / scale.dy)
    }

    /// A box of positions, grown by some points on every side.
    package func box(_ box: Box, expandedBy margin: Double) -> Box {
        box.isEmpty ? box : Box(Box(box.corners.map(point)).expanded(by: margin).corners.map(position))
    }

    /// The box of the positions within some points of one.
    package func box(around position: Point, radius: Double) -> Box {
        let half = Vector(dx: radius / scale.dx, dy: radius / scale.dy)
        return Box(x: position.x - half.dx, y: position.y - half.dy, width: 2 * half.dx, height: 2 * half.dy)
    }

    /// The distance between two positions, in points.
    @inlinable package func distance(from start: Point, to end: Point) -> Double {
        point(for: start).distance(to: point(for: end))
    }

    /// A path in the copy of the world that lies nearest.
    package func nearby(_ path: [Point]) -> [Point] {
        let turns = turns(for: Box(path))
        return turns == 0 ? path : path.map { Antimeridian.shifted($0, turns: turns) }
    }

    package func nearby<P>(_ area: Area<P>) throws -> PlanarArea {
        let polygons = area.joined.polygons
        let turns = polygons.map { self.turns(for: Box($0[0])) }
        guard turns.contains(where: { $0 != 0 }) else { return area.joined }
        return try PlanarArea(
            mending: zip(polygons, turns).map { rings, turns in
                rings.map { $0.map { Antimeridian.shifted($0, turns: turns) } }
            })
    }

    private func turns(for box: Box) -> Double {
        surface.isMap ? Antimeridian.turns(from: box.center.x, toward: origin.x) : 0
    }
}
