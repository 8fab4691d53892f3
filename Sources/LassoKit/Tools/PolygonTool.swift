extension DrawingTool {
    /// An outline of tapped corners and dragged stretches, between which the map may move. A tap on its first corner,
    /// or ``SketchAction/finish``, closes it. While it is open, undo takes back the last tap or drag.
    public static let polygon: DrawingTool = DrawingTool(name: "polygon", behaviour: PolygonTool())
}

private struct PolygonTool: OutlineTool {
    /// For each tap or drag: its path of positions and then its followed stretches, with the path as drawn as linework.
    var marks: [Mark] = []

    private var done: [Mark] { marks.filter { !$0.isUndone } }
    private var pieces: [[Point]] { done.compactMap(\.paths.first).filter { !$0.isEmpty } }

    mutating func read<P>(_ ink: Ink, in workspace: Workspace<P>) throws -> Proposal<P> {
        let outline = Array(pieces.joined())
        func isTapped(_ position: Point?, within reach: Double) -> Bool {
            ink.isTap
                && position.flatMap { workspace.view.viewPoints(for: [$0]).first }.map {
                    $0.distance(to: ink.first) <= reach
                } ?? false
        }
        if outline.count >= 3, isTapped(outline.first, within: Touch.reach) { return try close(in: workspace) }
        guard !isTapped(outline.last, within: Touch.tapTravel / 2) else { return .nothing(.tap) }
        let plane = try LocalPlane(at: ink.first, in: workspace.view)
        func besideOutline(_ path: [Point]) -> [Point] {
            path.map { P.surface.nearestCopy(of: $0, to: outline.last ?? plane.origin) }
        }
        let course =
            try ink.isTap
            ? course(from: outline.last, toCorner: besideOutline([plane.origin])[0], in: workspace)
            : workspace.openCourse(of: ink, in: plane)
        var mark = Mark(paths: ([course.path] + course.stretches).map(besideOutline))
        mark.linework = [
            besideOutline(
                try ink.isTap
                    ? [plane.origin]
                    : workspace.interpreter.sketch(of: workspace.interpreter.route(along: ink.points).outline).path)
        ]
        marks = done + [mark]
        return Proposal(outcome: Outcome(reason: .outlineOpen, followed: workspace.seen(course.stretches)))
    }

    mutating func close<P>(in workspace: Workspace<P>) throws -> Proposal<P> {
        guard let first = pieces.first?.first, let last = pieces.last?.last else { return .nothing(.tooFewCorners) }
        // Two corners and the way between them, there and back, would enclose nothing.
        let closing =
            pieces.count > 2 || done.contains { $0.linework.joined().count > 1 }
            ? workspace.way(from: last, to: first) : nil
        var ring = try path(through: pieces + [closing ?? [first]], in: workspace).asRing
        var stretches = done.flatMap { $0.paths.dropFirst() } + [closing].compactMap { $0 }
        if !stretches.isEmpty,
            try !workspace.encloses(ring, drawnOver: ring.map(workspace.plane(around: first).point).perimeter)
        {
            let isTap = done.map { $0.linework.joined().count == 1 }
            ring = try path(through: zip(pieces, isTap).map { $1 ? $0.suffix(1) : $0 } + [[first]], in: workspace)
                .asRing
            stretches = zip(done, isTap).flatMap { $1 ? [] : $0.paths.dropFirst() }
        }
        guard ring.count >= 3 else { return .nothing(.tooFewCorners) }
        let policy = workspace.settings.repair.policy
        if policy == .refuse, (try? PlanarArea.validating([[ring]]).get()) == nil { return .nothing(.selfCrossing) }
        var overlay = Overlay<P>(drawn: OverlayGeometry(.annotation(.zero)))
        overlay.shape = .polygon
        guard try overlay.setArea(mending: [[ring]], policy: policy) else { return .nothing(.noArea) }
        let drawn = Array(done.flatMap(\.linework).joined())
        if !stretches.isEmpty, drawn.count >= 3 {
            overlay.sketch = Sketch(
                path: drawn.closed, pointSize: workspace.plane(around: first).pointSize.rounded(decimals: 6))
            overlay.sketch?.followed = stretches
        }
        let proposal = try workspace.proposal(adding: overlay)
        if !proposal.placed.isEmpty || !proposal.removed.isEmpty { marks = [] }
        return proposal
    }

    func show<P>(_ stroke: Stroke?, in workspace: Workspace<P>, on feedback: inout Feedback) throws {
        let outline = try path(through: pieces, in: workspace)
        guard let middle = outline.first else { return }
        feedback.openOutline = workspace.view.viewPoints(for: outline, middle: middle)
        let corners = workspace.view.viewPoints(for: pieces.compactMap(\.last), middle: middle)
        feedback.handles =
            feedback.openOutline.prefix(1).map { Feedback.Handle(kind: .close, point: $0) }
            + corners.filter { $0 != feedback.openOutline.first }.map { Feedback.Handle(kind: .corner, point: $0) }
        feedback.measure = Feedback.Measure(
            area: outline.count < 3 ? nil : P.surface.area(of: [[outline]]), length: P.surface.length(of: outline))
    }

    private func course<P>(from last: Point?, toCorner tapped: Point, in workspace: Workspace<P>) -> Course {
        let corner = workspace.snapped(tapped)
        guard let way = last.flatMap({ workspace.way(from: $0, to: corner) }) else { return Course(path: [corner]) }
        return Course(path: way, stretches: [way])
    }

    /// The pieces, joined by edges that are straight on the map.
    private func path<P>(through pieces: [[Point]], in workspace: Workspace<P>) throws -> [Point] {
        guard let start = pieces.first?.first else { return [] }
        let flat = workspace.plane(around: start).flatView
        return try pieces.reduce(into: []) { path, piece in
            if let last = path.last, let next = piece.first { path += try flat.fillers(between: last, and: next) }
            path += piece
        }
    }
}
