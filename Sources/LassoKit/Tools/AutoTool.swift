extension DrawingTool {
    /// The recognised shape; else a repaired polygon if the stroke is nearly closed, else a polyline.
    public static let auto: DrawingTool = DrawingTool(name: "auto", behaviour: AutoTool())
}

/// Recognises a stroke together with the open drawings that it continues.
private struct AutoTool: Tool {
    /// The drawings whose ends are still apart. Each has its two ends as its first path, and then its strokes.
    var marks: [Mark] = []
    /// The drawing just read, until it has an overlay.
    private var pending: Mark?

    private static let mostOpenDrawings: Int = 4
    /// A stroke that encloses nothing went there and back if it runs along guides for this share of its length.
    private static let leastShareThereAndBack: Double = 0.6

    @_specialize(where P == Coordinate)
    @_specialize(where P == Point)
    mutating func read<P>(_ ink: Ink, in workspace: Workspace<P>) throws -> Proposal<P> {
        guard !ink.isTap else { return .nothing(.tap) }
        let settings = workspace.settings
        let open = marks.filter { $0.stands(in: workspace.model) && Self.isFollowed($0, by: ink, settings: settings) }
        let continued = Self.drawings(among: open, continuedBy: ink, in: workspace)
        let strokes = continued.flatMap { $0.paths(in: workspace.viewport).dropFirst() } + [ink.points.cleaned]
        let reading = try workspace.interpreter.shape(of: strokes, isHeld: ink.isHeld)
        let earlier = continued.compactMap { $0.id.flatMap { workspace.model[$0] } }
        let isSnapAskedFor = settings.snapping.moment == .hold && ink.isHeld
        let followed =
            isSnapAskedFor
            ? nil : try Self.proposal(following: strokes, readAs: reading, continuing: earlier, in: workspace)
        let proposal = try followed ?? workspace.proposal(for: reading, continuing: earlier)
        if case .nothing = reading.form { return proposal }

        marks = open.filter { !continued.contains($0) }
        for index in marks.indices { marks[index].time = ink.endTime }
        // An area that was merged or cut into others is no longer the drawing alone, so nothing can continue it.
        if proposal.placed.last?.id == earlier.first?.id ?? .unassigned,
            let ends = Self.openEnds(of: reading.outline, settings: settings)
        {
            pending = Mark(paths: [ends] + strokes, viewport: workspace.viewport, time: ink.endTime)
        }
        return proposal
    }

    @_specialize(where P == Coordinate)
    @_specialize(where P == Point)
    mutating func committed<P>(_ overlay: Overlay<P>?) {
        defer { pending = nil }
        guard let overlay, var drawing = pending else { return }
        drawing.attach(to: overlay)
        marks = marks.suffix(Self.mostOpenDrawings - 1) + [drawing]
    }

    private static func proposal<P>(
        following strokes: [[Point]], readAs reading: Reading, continuing earlier: [Overlay<P>],
        in workspace: Workspace<P>
    ) throws -> Proposal<P>? {
        guard workspace.hasGuides, let isClosed = reading.recognition?.isClosed else { return nil }
        let stroke = Chain(strokes).points
        let ids = earlier.map(\.id)
        guard let course = try workspace.course(of: stroke, isClosed: isClosed, except: ids) else { return nil }
        if reading.shape != .freeform, case .figure(let figure) = reading.form,
            !workspace.prefers(course, to: figure, for: stroke, isClosed: isClosed)
        {
            return nil
        }
        guard isClosed, course.share >= leastShareThereAndBack,
            try !workspace.encloses(course.path, drawnOver: stroke.length)
        else { return try workspace.proposal(along: course, isClosed: isClosed, drawnAs: stroke, continuing: earlier) }
        return try workspace.course(of: stroke, isClosed: false, except: ids).flatMap {
            try workspace.proposal(along: $0, isClosed: false, drawnAs: stroke, continuing: earlier)
        }
    }

    /// Whether a stroke comes soon enough to belong with a drawing. With no times, any stroke does.
    private static func isFollowed(_ drawing: Mark, by ink: Ink, settings: SketchSettings) -> Bool {
        guard let end = drawing.time, let start = ink.startTime else { return settings.joinInterval > 0 }
        return settings.joinInterval > 0 && start.seconds(from: end) <= settings.joinInterval
    }

    /// The drawings whose ends an open stroke meets.
    private static func drawings<P>(among open: [Mark], continuedBy ink: Ink, in workspace: Workspace<P>) -> [Mark] {
        guard !open.isEmpty, let ends = openEnds(of: ink.points, settings: workspace.settings),
            !Loop(MeasuredPath(ink.points), samples: 64).isNearlyClosed
        else { return [] }
        let met = open.filter { drawing in
            drawing.paths(in: workspace.viewport).prefix(1).joined().contains { end in
                ends.contains { $0.distance(to: end) <= workspace.settings.joinDistance }
            }
        }
        return met.reduce(1) { $0 + $1.paths.count - 1 } <= Chain.mostStrokes ? met : []
    }

    /// A path's two ends, unless they meet.
    private static func openEnds(of path: [Point], settings: SketchSettings) -> [Point]? {
        guard let first = path.first, let last = path.last else { return nil }
        return path.endGap > min(settings.joinDistance, path.length / 4) ? [first, last] : nil
    }
}
