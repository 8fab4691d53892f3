/// The grips of one overlay, as one view shows them.
struct Controls<P: Position> {
    let overlay: Overlay<P>
    let view: Projection
    let plane: LocalPlane
    /// How far from the finger a grip can be taken, in points.
    let reach: Double

    /// A side shorter than this, in points, has no room for a grip of its own between its corners'.
    private static var shortestGrippedSide: Double { 3 * Touch.reach }
    /// How far the grip for turning stands off from the shape, in points.
    private static var turnOffset: Double { 2 * Touch.reach }

    /// Of a path with more vertices than this, only the part in view gets grips.
    private static var longestWholePath: Int { 500 }

    /// The share of a small shape's mean width that its handles take up from each side.
    private static var handleShareOfWidth: Double { 0.4 }

    init(of overlay: Overlay<P>, in view: Projection, reach: Double) {
        self.overlay = overlay
        self.reach = reach
        self.view = view
        plane = LocalPlane(around: overlay.geometry.box.center, in: view)
    }

    /// The overlay's linework, all in one copy of the world.
    var linework: [[Point]] { overlay.geometry.linework.map { plane.nearby($0).startingAtCorner(on: P.surface) } }

    /// The grips that stand at a place of their own. An outline or an inside can be gripped anywhere.
    ///
    /// - Parameter window: The positions outside which none are wanted.
    func grips(within window: Box? = nil) -> [Grip] {
        if case .circle = overlay.geometry.form {
            let ring = overlay.geometry.linework[0]
            return (0..<4).map { Grip(action: .changeRadius, position: ring[$0 * ring.count / 4]) }
        }
        if let oriented = OrientedBox(of: overlay, in: plane.flatView) { return grips(of: oriented) }
        if isFreehand { return linework.flatMap(sharpCorners).map { Grip(action: .pull, position: $0) } }
        guard hasCorners else { return [] }
        return linework.flatMap { path in
            guard let window, path.count > Self.longestWholePath else { return grips(along: path) }
            return path.runs { Box($0, $1).intersects(window) }.flatMap(grips)
        }
    }

    /// Where a freehand outline plainly turns, as it does from one street into another.
    private func sharpCorners(of path: [Point]) -> [Point] {
        let (tolerance, leastTurn, leastSide) = (3.0, 0.75, 16.0)
        let seen = path.map(plane.point)
        let outline = seen.simplified(tolerance: tolerance).asRing
        let corners = Set(
            outline.indices.filter {
                let (before, after) = (outline[$0] - outline[cyclic: $0 - 1], outline[cyclic: $0 + 1] - outline[$0])
                return abs(before.turn(to: after)) > leastTurn && min(before.length, after.length) > leastSide
            }.map { outline[$0] })
        let ring = Array(seen.dropLast())
        return ring.indices.filter {
            corners.contains(ring[$0])
                && abs((ring[$0] - ring[cyclic: $0 - 1]).turn(to: ring[cyclic: $0 + 1] - ring[$0])) > leastTurn
        }.map { path[$0] }
    }

    func viewPoint(of position: Point) -> Point? { view.viewPoints(for: [position], middle: plane.origin).first }

    /// What a finger that lands at a point takes hold of.
    func grip(at point: Point, allowsMoving: Bool) throws -> Grip? {
        let position = (try? view.position(at: point)).map { P.surface.nearestCopy(of: $0, to: plane.origin) }
        let outlines = view.viewPaths(of: overlay.geometry)
        let depth = outlines.map { $0.distance(to: point) }.min() ?? .infinity
        let isInside = try position.flatMap { try overlay.geometry.footprint?.contains(P(planar: $0)) }
        let reach = allowsMoving ? handleReach(amid: outlines, isInside: isInside) : reach
        let near = position.map { plane.box(around: $0, radius: 50 * self.reach) }
        let inReach = grips(within: near).compactMap { grip -> (grip: Grip, distance: Double)? in
            guard grip.action != .changeRadius, let distance = viewPoint(of: grip.position)?.distance(to: point),
                distance <= reach
            else { return nil }
            return (grip, distance)
        }
        if let nearest = inReach.min(by: { $0.distance < $1.distance }) { return nearest.grip }
        guard let position else { return nil }
        if depth <= reach, overlay.kind == .circle { return Grip(action: .changeRadius, position: position) }
        if depth <= reach, isFreehand, let foot = foot(of: position) { return Grip(action: .pull, position: foot) }
        return allowsMoving && isInside ?? (depth <= self.reach) ? Grip(action: .moveWhole, position: position) : nil
    }

    /// Within a small shape, or along a short route, handles reach less far, so that its middle is left to move it by.
    private func handleReach(amid outlines: [[Point]], isInside: Bool?) -> Double {
        guard let isInside else { return min(reach, outlines.sum(of: \.length) / 4) }
        guard isInside, let area = overlay.geometry.footprint?.joined else { return reach }
        let width = area.polygons.map { $0[0].map(plane.point).meanWidth }.max() ?? 0
        return min(reach, Self.handleShareOfWidth * width)
    }

    /// The corner within reach of a point, of a polygon, a rectangle or a route.
    func corner(at point: Point) -> Point? {
        guard hasCorners, overlay.shape != .ellipse else { return nil }
        let distances = corners.map { (position: $0, distance: viewPoint(of: $0)?.distance(to: point) ?? .infinity) }
        return distances.filter { $0.distance <= reach }.min { $0.distance < $1.distance }?.position
    }

    /// The vertex of a polygon or a route that is nearest to a position, however far off that is.
    func corner(nearest position: Point) -> Point? {
        guard overlay.kind == .polygon || overlay.kind == .polyline else { return nil }
        return corners.min { plane.distance(from: $0, to: position) < plane.distance(from: $1, to: position) }
    }

    /// An overlay with no handles is taken as a whole.
    func grip(nearest position: Point) -> Grip {
        grips().min {
            plane.distance(from: $0.position, to: position) < plane.distance(from: $1.position, to: position)
        }
            ?? Grip(action: .moveWhole, position: position)
    }

    /// The vertices, but for those that only densify an edge.
    var corners: [Point] {
        linework.flatMap { path in
            path.indices.filter { !path.isFromDensifying(at: $0, on: P.surface) }.map { path[$0] }
        }
    }

    private var isFreehand: Bool { overlay.kind == .polygon && overlay.isCurved && overlay.shape != .ellipse }
    private var hasCorners: Bool { overlay.kind == .polyline || overlay.kind == .polygon && !isFreehand }

    private func foot(of position: Point) -> Point? {
        let reach = 4 * reach
        return EdgeIndex(linework, within: plane.box(Box([position]), expandedBy: reach), in: plane)
            .foot(of: position, within: reach)?.position
    }

    private func grips(along path: [Point]) -> [Grip] {
        let corners = path.indices.filter { !path.isFromDensifying(at: $0, on: P.surface) }
        let seen = view.viewPoints(for: path, middle: plane.origin)
        let sides = zip(corners, corners.dropFirst()).compactMap { start, end -> Grip? in
            guard seen.count == path.count, seen[start].distance(to: seen[end]) > Self.shortestGrippedSide,
                let middle = try? view.position(at: seen[start].interpolated(to: seen[end], at: 0.5))
            else { return nil }
            let side = Array(path[start...end])
            let foot = EdgeIndex([side], within: Box(side), in: plane).foot(
                of: P.surface.nearestCopy(of: middle, to: side[0]), within: seen[start].distance(to: seen[end]))
            return foot.map { Grip(action: .addCorner, position: $0.position) }
        }
        return corners.dropLast(overlay.kind == .polyline || path.first != path.last ? 0 : 1).map {
            Grip(action: .moveCorner, position: path[$0])
        }
            + sides
    }

    private func grips(of oriented: OrientedBox) -> [Grip] {
        let sides = [Vector(dx: 0, dy: -1), Vector(dx: 1, dy: 0), Vector(dx: 0, dy: 1), Vector(dx: -1, dy: 0)]
        let corners = overlay.shape == .rectangle ? sides.map { $0 + $0.perpendicular } : []
        func grip(_ action: Grip.Action, at point: Point) -> Grip? {
            (try? plane.flatView.position(at: point)).map {
                Grip(action: action, position: P.surface.nearestCopy(of: $0, to: plane.origin))
            }
        }
        let middles = sides.compactMap { side in
            grip(.resize(side), at: oriented.point(at: side)).map { (side: side, grip: $0) }
        }
        let top = middles.min { viewPoint(of: $0.grip.position)?.y ?? 0 < viewPoint(of: $1.grip.position)?.y ?? 0 }.map
        { oriented.point(at: $0.side) }
        let turn = top.flatMap { grip(.turn, at: $0 + ($0 - oriented.center).direction * Self.turnOffset) }
        return corners.compactMap { grip(.resize($0), at: oriented.point(at: $0)) } + middles.map(\.grip)
            + [turn].compactMap { $0 }
    }
}
