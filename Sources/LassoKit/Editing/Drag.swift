/// What dragging a grip does to an overlay. It goes by the finger's travel, so nothing jumps.
struct Drag<P: Position> {
    /// An overlay's linework after a drag. Rings may cross, since they are only repaired when the finger lifts.
    enum Result {
        case polygons([RawPolygon])
        case paths([[Point]])
        case geometry(OverlayGeometry<P>)
    }

    let grip: Grip
    let controls: Controls<P>
    /// Where the grip has been taken.
    var target: Point
    private let travel: Vector

    /// No drag makes a shape thinner than this many points.
    private static var thinnest: Double { 2 }
    /// A pull fades out over this many points to either side, or over its own length if that is more.
    private static var shortestFade: Double { 60 }

    /// A pulled edge bends at about this many places to either side.
    private static var bendsPerSide: Int { 6 }
    /// What is dragged stays this near the equator, in degrees, so that it can still be seen on the map.
    private static var highestLatitude: Double { 85 }

    init(_ grip: Grip, of controls: Controls<P>, by travel: Vector) throws {
        self.grip = grip
        self.controls = controls
        self.travel = travel
        target = try Self.position(grip.position, movedBy: travel, in: controls)
    }

    /// The change, if the drag moves some vertices and not the whole shape.
    func vertexChange() throws -> VertexChange? {
        switch grip.action {
        case .moveCorner: VertexChange(moves: [grip.position: target])
        case .addCorner: VertexChange(added: [grip.position], moves: [grip.position: target])
        case .pull: try pull()
        default: nil
        }
    }

    func result() throws -> Result {
        let geometry = controls.overlay.geometry
        if let change = try vertexChange() { return try change.result(for: geometry, in: controls.plane) }
        let flat = controls.plane.flatView
        let transform = transform()
        func moved(_ path: [Point]) -> [Point] {
            flat.viewPoints(for: path, middle: controls.plane.origin).map(transform)
        }
        func straightened(_ path: [Point]) throws -> [Point] {
            try flat.path(
                under: moved(path.indices.filter { !path.isFromDensifying(at: $0, on: P.surface) }.map { path[$0] }))
        }
        switch geometry.form {
        case .annotation(let place):
            return .geometry(try .annotation(at: P(planar: Self.position(place, movedBy: travel, in: controls))))
        case .circle(let disc, _): return .geometry(try .circle(changed(disc)))
        case .polyline(let paths): return .paths(try paths.map(controls.plane.nearby).map(straightened))
        case .polygon(let area):
            return .polygons(
                try controls.plane.nearby(area).polygons.map { try $0.map { try straightened($0.closed) } })
        case .image(let source, let corners, _):
            guard let corners = Corners(try moved(corners).map { P(planar: try flat.position(at: $0)) }) else {
                throw LassoError("the image cannot go there")
            }
            return .geometry(try .image(source, corners: corners))
        }
    }

    /// What becomes of each position, where the whole shape is moved, resized or turned.
    func wholeChange() -> GeometryChange {
        let transform = transform()
        func move(_ position: Point) throws -> Point {
            let flat = controls.plane.flatView
            let seen = flat.viewPoints(for: controls.plane.nearby([position]), middle: controls.plane.origin)
            return try seen.first.map { try flat.position(at: transform($0)) } ?? position
        }
        return grip.action == .moveWhole ? .motion(move) : .transformation(move)
    }

    /// What becomes of each point of the flat view, where the whole shape is moved, resized or turned.
    func transform() -> (Point) -> Point {
        let ends = controls.plane.flatView.viewPoints(for: [grip.position, target], middle: controls.plane.origin)
        guard let from = ends.first, let to = ends.last else { return { $0 } }
        switch (grip.action, OrientedBox(of: controls.overlay, in: controls.plane.flatView)) {
        case (.turn, let oriented?):
            let turn = Vector(angle: (from - oriented.center).turn(to: to - oriented.center))
            return { $0.rotated(by: turn, about: oriented.center) }
        case (.resize(let side), let oriented?):
            let anchor = oriented.point(at: -side)
            let growth = oriented.components(of: to - from)
            let across = Self.stretched(oriented.across, by: 1 + side.dx * growth.dx / 2)
            let down = Self.stretched(oriented.down, by: 1 + side.dy * growth.dy / 2)
            return { point in
                let place = oriented.components(of: point - anchor)
                return anchor + across * place.dx + down * place.dy
            }
        default:
            return { $0 + (to - from) }
        }
    }

    private static func stretched(_ axis: Vector, by factor: Double) -> Vector {
        abs(factor) * axis.length < thinnest / 2 && factor != 1 ? axis.direction * (thinnest / 2) : axis * factor
    }

    private func changed(_ disc: Disc) throws -> Disc {
        let flat = controls.plane.flatView
        let seen = flat.viewPoints(for: [disc.center, grip.position, target], middle: controls.plane.origin)
        guard seen.count == 3 else { return disc }
        let pointSize = flat.pointSize(at: seen[0])
        if grip.action == .changeRadius, disc.isGeodesic {
            let growth =
                WGS84.geodesic(from: disc.center, to: target).meters
                - WGS84.geodesic(from: disc.center, to: grip.position).meters
            let radius = min(
                max(disc.radius + growth, Self.thinnest * pointSize, Disc.smallestRadius), Disc.largestGeodesicRadius)
            return Disc(center: disc.center, radius: radius.rounded(decimals: 4), isGeodesic: true)
        }
        if grip.action == .changeRadius {
            let growth = seen[2].distance(to: seen[0]) - seen[1].distance(to: seen[0])
            let radius = max(disc.radius + growth * pointSize, Self.thinnest * pointSize, Disc.smallestRadius)
            return Disc(center: disc.center, radius: radius.rounded(decimals: 4), isGeodesic: disc.isGeodesic)
        }
        // A circle of so many metres stays so. A drawn one keeps its size on the screen.
        let center = seen[0] + (seen[2] - seen[1])
        let radius =
            disc.isGeodesic ? disc.radius : (disc.radius * flat.pointSize(at: center) / pointSize).rounded(decimals: 4)
        return Disc(center: try flat.position(at: center), radius: radius, isGeodesic: disc.isGeodesic)
    }

    /// Moves the outline near the grip, by a raised cosine of the distance along it.
    private func pull() throws -> VertexChange {
        var change = VertexChange(moves: [:], straightensEdges: false)
        let plane = controls.plane
        let outlines = plane.noding(controls.linework, at: [grip.position], within: plane.roundingError / 2)
        guard let outline = outlines.first(where: { $0.contains(grip.position) }),
            let held = outline.firstIndex(of: grip.position)
        else { return change }
        let ring = Array(outline[held...].dropLast() + outline[...held])
        let path = MeasuredPath(ring.map(plane.point))
        let fade = min(max(Self.shortestFade, travel.length), path.length / 3)
        func move(_ position: Point, at distance: Double) throws {
            let share = min(distance, path.length - distance) / fade
            guard share < 1 else { return }
            change.moves[position] = try Self.position(
                position, movedBy: travel * ((1 + Vector(angle: share * .pi).dx) / 2), in: controls)
        }
        for (vertex, distance) in zip(ring, path.distances) { try move(vertex, at: distance) }
        // Long edges get vertices at which to bend, unless there is one near enough already.
        let spacing = fade / Double(Self.bendsPerSide)
        for step in -Self.bendsPerSide...Self.bendsPerSide {
            let distance = (Double(step) * spacing + path.length).truncatingRemainder(dividingBy: path.length)
            guard step == 0 || !path.distances.contains(where: { abs($0 - distance) < spacing / 3 }) else { continue }
            let position = step == 0 ? grip.position : plane.position(at: path.point(at: distance))
            change.added.append(position)
            try move(position, at: distance)
        }
        return change
    }

    private static func position(_ position: Point, movedBy travel: Vector, in controls: Controls<P>) throws -> Point {
        guard let seen = controls.viewPoint(of: position) else {
            throw LassoError("the shape lies behind the view's camera", code: .aboveHorizon)
        }
        var target = P.surface.nearestCopy(of: try controls.view.position(at: seen + travel), to: position)
        if P.surface.isMap {
            let limit = max(highestLatitude, abs(position.y))
            target.y = target.y.clamped(to: -limit...limit)
        }
        return target
    }
}

extension VertexChange {
    func result<P>(for geometry: OverlayGeometry<P>, in plane: LocalPlane) throws -> Drag<P>.Result {
        guard let area = geometry.area else {
            return .paths(
                try geometry.linework.map(plane.nearby).map {
                    try applied(to: $0, isRing: $0.first == $0.last, in: plane)
                })
        }
        return .polygons(try polygons(of: plane.nearby(area), in: plane))
    }

}
