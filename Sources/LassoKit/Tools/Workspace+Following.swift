extension Follower {
    /// A hand strays in proportion to its stroke, once that is wider than any on a phone.
    package init(_ stroke: [Point], isClosed: Bool, settings: SketchSettings) {
        let (box, widestOnPhone) = (Box(stroke), 400.0)
        self.init(
            stroke, isClosed: isClosed, scale: settings.followDistance / SketchSettings.usualFollowDistance,
            magnification: ((box.width * box.height).squareRoot() / widestOnPhone).clamped(to: 1...3),
            simplifyTolerance: settings.simplifyTolerance)
    }
}

/// What tools ask of the guides.
extension Workspace {
    var hasGuides: Bool { (!guides.isEmpty || settings.followsOverlays) && settings.followDistance > 0 }

    /// Returns what gives the guides that the overlays within a box are, if the settings make them guides.
    func overlayGuides(except ids: [OverlayID] = []) -> (Box) -> Guides<P> {
        { box in
            Guides(settings.followsOverlays ? model.visibleOverlays(near: box).filter { !ids.contains($0.id) } : [])
        }
    }

    /// A cleaned stroke in view points, laid on the guides; or `nil` if it follows none.
    func course(of stroke: [Point], isClosed: Bool, except ids: [OverlayID] = []) throws -> Course? {
        guard hasGuides, stroke.count > 1 else { return nil }
        if let course = try course(of: stroke, isClosed: isClosed, except: ids, as: settings) { return course }
        guard reading == .followed else { return nil }
        // Whoever asks for the guides has said that the stroke was meant to follow, however far off it ran.
        var lenient = settings
        lenient.followDistance *= 2
        return try course(of: stroke, isClosed: isClosed, except: ids, as: lenient)
    }

    private func course(of stroke: [Point], isClosed: Bool, except ids: [OverlayID], as settings: SketchSettings) throws
        -> Course?
    {
        let path = isClosed ? stroke.loop : stroke
        let plane = try LocalPlane(at: Box(path).center, in: view)
        let follower = Follower(try view.path(under: path).map(plane.point), isClosed: isClosed, settings: settings)
        guard var trellis = follower.trellis(among: guides, in: plane, and: overlayGuides(except: ids)) else {
            return nil
        }
        return follower.course(through: &trellis)
    }

    /// Whether a course explains a stroke better than a shape that was fitted to it, both in view points.
    func prefers(_ course: Course, to figure: Figure, for stroke: [Point], isClosed: Bool) -> Bool {
        let path = isClosed ? stroke.loop : stroke
        var trellis = Follower(path, isClosed: isClosed, settings: settings).trellis(along: figure.drawnPath)
        return MatchingCosts.fitted.prefersGuides(costing: course.cost, toShapeCosting: trellis.match(at: .fitted).cost)
    }

    /// The overlay that a course makes, or `nil` if it was to enclose something and does not.
    func proposal(
        along course: Course, isClosed: Bool, drawnAs stroke: [Point], continuing continued: [Overlay<P>] = []
    ) throws -> Proposal<P>? {
        guard var result = try unprojected(course.path.planar, isClosed: isClosed, drawnOver: stroke.length) else {
            return nil
        }
        let outline = interpreter.route(along: stroke).outline
        result.sketch = try interpreter.sketch(of: outline)
        result.sketch?.followed = course.stretches.map(\.planar)
        var proposal = try proposal(adding: result.overlay(continuing: continued.first), absorbing: continued.map(\.id))
        proposal.outcome.simplifiedStroke = outline
        proposal.outcome.followed = seen(course.stretches)
        return proposal
    }

    private func unprojected(_ path: [Point], isClosed: Bool, drawnOver length: Double) throws -> Unprojected<P>? {
        guard isClosed else { return path.count < 2 ? nil : Unprojected(geometry: try .polyline(paths: [path])) }
        let policy = settings.repair.policy
        guard try encloses(path, drawnOver: length),
            policy != .refuse || (try? PlanarArea.validating([[path]]).get()) != nil
        else { return nil }
        return try Unprojected(mending: [[path]], policy: policy)
    }

    /// Whether a ring of positions holds more than the slivers that going there and back leaves, for a way so many
    /// points long.
    func encloses(_ ring: Ring, drawnOver length: Double) throws -> Bool {
        guard ring.count >= 3 else { return false }
        let seen = ring.map(LocalPlane(around: ring[0], in: view).point)
        let least = Interpreter.thinnestFigure * length / 2
        guard abs(seen.signedArea) <= least else { return true }
        // The lobes of a figure of eight cancel in its signed area.
        _ = try Crossings.of([seen.closed])
        return try Faces.enclosed(by: seen).planarSize > least
    }

    /// What an open or a closed stroke makes if it follows any guide.
    func proposal(following stroke: [Point], isClosed: Bool) throws -> Proposal<P>? {
        try course(of: stroke, isClosed: isClosed).flatMap {
            try proposal(along: $0, isClosed: isClosed, drawnAs: stroke)
        }
    }

    /// An open stroke as positions, on the guides where it follows them.
    func openCourse(of ink: Ink, in plane: LocalPlane) throws -> Course {
        let stroke = ink.points.cleaned
        return try course(of: stroke, isClosed: false)
            ?? Course(path: Array(planar: plane.nearby(view.path(under: interpreter.route(along: stroke).outline))))
    }

    /// What a stroke that cuts areas does. `cut` gets its course as positions, and the plane about its start.
    func proposal(cuttingAlong ink: Ink, _ cut: ([Point], LocalPlane) throws -> Proposal<P>) throws -> Proposal<P> {
        guard !ink.isTap else { return .nothing(.tap) }
        let plane = try LocalPlane(at: ink.first, in: view)
        let course = try openCourse(of: ink, in: plane)
        let path = course.path.planar
        guard path.count > 1 else { return .nothing(.tap) }
        guard (try? Crossings.detailed(in: [path], limit: Limits.crossingsInCut)) != nil else {
            return .nothing(.tooTangled)
        }
        var proposal = try cut(path, plane)
        proposal.outcome.followed = seen(course.stretches)
        return proposal
    }

    func seen(_ paths: [[GroundPoint]]) -> [[Point]] { paths.map { view.viewPath(for: $0.planar) } }

    /// The point guide within reach of a position, if there is one.
    func guidePoint(near position: GroundPoint) -> GroundPoint? {
        hasGuides
            ? guides.point(within: settings.followDistance, in: plane(around: position)).map(GroundPoint.init) : nil
    }

    /// A corner at the nearest point guide within reach; else at a junction, a near vertex, or on the nearest edge.
    func snapped(_ position: GroundPoint, except ids: [OverlayID] = []) -> GroundPoint {
        if let point = guidePoint(near: position) { return point }
        let plane = plane(around: position)
        let reach = settings.followDistance
        guard hasGuides,
            let network = guides.network(
                within: 1.5 * reach, of: [.zero], in: plane, and: overlayGuides(except: ids)),
            let nearest = network.spots(near: .zero, within: reach).first
        else { return position }
        func distance(_ vertex: Point) -> Double { plane.point(for: vertex).distance(to: .zero) }
        func closest(_ vertices: [Point], within limit: Double) -> Point? {
            vertices.filter { distance($0) <= limit }.min { distance($0) < distance($1) }
        }
        let junctions = network.exits.filter { $0.count > 2 }.map { network.position(on: $0[0].link, at: $0[0].from) }
        let vertex = closest(network.links[nearest.link].positions, within: min(nearest.distance + reach / 2, reach))
        return GroundPoint(
            planar: closest(junctions, within: reach) ?? vertex ?? network.position(on: nearest.link, at: nearest.along)
        )
    }

    /// The way along the guides between two corners that lie on them, if it plainly is what joins them: one guide with
    /// no junction on the way, or any way that keeps near the straight line.
    func way(from start: GroundPoint, to end: GroundPoint) -> [GroundPoint]? {
        guard hasGuides, settings.joinsAlongGuides else { return nil }
        let plane = plane(around: start)
        let chord = MeasuredPath([.zero, plane.point(for: end.planar)])
        let (searchRadius, nearChord, onGuide) = (0.8 * chord.length, chord.length / 5, 0.01)
        guard chord.length > 0,
            let network = guides.network(
                within: searchRadius, of: chord.samples(count: 3), in: plane, and: overlayGuides()),
            let from = network.spots(near: .zero, within: onGuide).first,
            let to = network.spots(near: chord.points[1], within: onGuide).first
        else { return nil }
        var router = Router(network, longest: 2 * chord.length)
        guard let legs = router.legs(from: from, to: to)?.filter({ $0.from != $0.to }) else { return nil }
        let way = [start] + [GroundPoint](planar: network.positions(along: legs).dropFirst().dropLast()) + [end]
        return legs.count == 1
            || way.allSatisfy { chord.points.distance(to: plane.point(for: $0.planar)) < nearChord }
            ? way : nil
    }
}
