extension DrawingTool {
    /// The recognised shape; else a repaired polygon if the stroke is nearly closed, else a polyline.
    public static let auto: DrawingTool = DrawingTool(name: "auto", behaviour: AutoTool())
}

/// Recognises a stroke together with the open drawings that it continues.
private struct AutoTool: Tool {
    /// A drawing whose ends are still apart, so that another stroke may continue it.
    private struct OpenDrawing: Equatable {
        /// In the view in which it was drawn.
        let ends: [Point]
        let strokes: [[Point]]
        let viewport: Viewport?
        /// When the finger last lifted.
        var time: Double?
        /// Its overlay, and where that lay. If it lies elsewhere now, the drawing is over.
        var id: OverlayID?
        var linework: [[Point]] = []
    }

    private var drawings: [OpenDrawing] = []
    /// The drawing just read, until it has an overlay.
    private var pending: OpenDrawing?

    private static let mostOpenDrawings: Int = 4
    private static let leastShareOfBlock: Double = 0.4
    /// A stroke that encloses nothing went there and back if it runs along guides for this share of its length.
    private static let leastShareThereAndBack: Double = 0.6

    @_specialize(where P == Coordinate)
    @_specialize(where P == Point)
    mutating func read<P>(_ ink: Ink, in workspace: Workspace<P>) throws -> Proposal<P> {
        guard !ink.isTap else { return .nothing(.tap) }
        let settings = workspace.settings
        let open = drawings.filter { drawing in
            drawing.id.flatMap { workspace.model[$0] }?.geometry.linework == drawing.linework
                && Self.isFollowed(drawing, by: ink, settings: settings)
        }
        let continued = Self.drawings(among: open, continuedBy: ink, in: workspace)
        let strokes =
            continued.flatMap { drawing in
                drawing.strokes.map { $0.carried(from: drawing.viewport, to: workspace.viewport) }
            } + [ink.points.cleaned]
        let reading = try workspace.interpreter.shape(of: strokes, isHeld: ink.isHeld, as: workspace.reading)
        let earlier = continued.compactMap { $0.id.flatMap { workspace.model[$0] } }
        let isSnapAskedFor = settings.snapping.moment == .hold && ink.isHeld && workspace.reading == nil
        let followed =
            isSnapAskedFor
            ? nil : try Self.proposal(following: strokes, readAs: reading, continuing: earlier, in: workspace)
        let proposal = try followed ?? workspace.proposal(for: reading, continuing: earlier)
        if case .nothing = reading.form { return proposal }

        drawings = open.filter { !continued.contains($0) }
        for index in drawings.indices { drawings[index].time = ink.endTime }
        // An area that was merged or cut into others is no longer the drawing alone, so nothing can continue it.
        if proposal.placed.last?.id == earlier.first?.id ?? .unassigned,
            let ends = Self.openEnds(of: reading.outline, settings: settings)
        {
            pending = OpenDrawing(ends: ends, strokes: strokes, viewport: workspace.viewport, time: ink.endTime)
        }
        return proposal
    }

    @_specialize(where P == Coordinate)
    @_specialize(where P == Point)
    mutating func committed<P>(_ overlay: Overlay<P>?) {
        defer { pending = nil }
        guard let overlay, var drawing = pending else { return }
        drawing.id = overlay.id
        drawing.linework = overlay.geometry.linework
        drawings = drawings.suffix(Self.mostOpenDrawings - 1) + [drawing]
    }

    var offersAlternatives: Bool { true }

    func saved() -> [Mark] {
        drawings.map {
            Mark(paths: [$0.ends] + $0.strokes, viewport: $0.viewport, time: $0.time, id: $0.id, linework: $0.linework)
        }
    }

    mutating func restore(_ marks: [Mark]) {
        drawings = marks.map {
            OpenDrawing(
                ends: $0.paths.first ?? [], strokes: Array($0.paths.dropFirst()), viewport: $0.viewport, time: $0.time,
                id: $0.id, linework: $0.linework)
        }
    }

    private static func proposal<P>(
        following strokes: [[Point]], readAs reading: Reading, continuing earlier: [Overlay<P>],
        in workspace: Workspace<P>
    ) throws -> Proposal<P>? {
        guard workspace.hasGuides, let isClosed = reading.recognition?.isClosed else { return nil }
        let stroke = Chain(strokes).points
        let ids = earlier.map(\.id)
        guard let course = try workspace.course(of: stroke, isClosed: isClosed, except: ids) else { return nil }
        // City blocks have right angles too, and a squared outline can fit any of them.
        let isBlock = reading.recognition?.isSquared == true && course.share >= leastShareOfBlock
        if reading.shape != .freeform, !isBlock, case .figure(let figure) = reading.form,
            !workspace.prefers(course, to: figure, for: stroke, isClosed: isClosed)
        {
            return nil
        }
        guard isClosed, course.share >= leastShareThereAndBack,
            try !workspace.encloses(course.path.planar, drawnOver: stroke.length)
        else { return try workspace.proposal(along: course, isClosed: isClosed, drawnAs: stroke, continuing: earlier) }
        return try workspace.course(of: stroke, isClosed: false, except: ids).flatMap {
            try workspace.proposal(along: $0, isClosed: false, drawnAs: stroke, continuing: earlier)
        }
    }

    /// Whether a stroke comes soon enough to belong with a drawing. With no times, any stroke does.
    private static func isFollowed(_ drawing: OpenDrawing, by ink: Ink, settings: SketchSettings) -> Bool {
        guard let end = drawing.time, let start = ink.startTime else { return settings.joinInterval > 0 }
        return settings.joinInterval > 0 && start.seconds(from: end) <= settings.joinInterval
    }

    /// The drawings whose ends an open stroke meets.
    private static func drawings<P>(among open: [OpenDrawing], continuedBy ink: Ink, in workspace: Workspace<P>)
        -> [OpenDrawing]
    {
        guard !open.isEmpty, let ends = openEnds(of: ink.points, settings: workspace.settings),
            !Loop(MeasuredPath(ink.points), samples: Loop.coarseSamples).isNearlyClosed
        else { return [] }
        let met = open.filter { drawing in
            drawing.ends.carried(from: drawing.viewport, to: workspace.viewport).contains { end in
                ends.contains { $0.distance(to: end) <= workspace.settings.joinDistance }
            }
        }
        return met.reduce(1) { $0 + $1.strokes.count } <= Chain.mostStrokes ? met : []
    }

    /// A path's two ends, unless they meet.
    private static func openEnds(of path: [Point], settings: SketchSettings) -> [Point]? {
        guard let first = path.first, let last = path.last else { return nil }
        return path.endGap > min(settings.joinDistance, path.length / 4) ? [first, last] : nil
    }
}
