/// All that decides what a sketchpad does with its next event. A copy is cheap, so each event is tried on one.
struct Session<P: Position>: Sendable {
    /// The app's choices, which are taken up between strokes.
    var tool: DrawingTool
    var combine: CombineMode
    @CopyOnWrite var settings: SketchSettings = SketchSettings()
    var previewStyles: PreviewStyles = PreviewStyles()
    @CopyOnWrite var model: OverlayModel<P> = OverlayModel()
    @CopyOnWrite var guides: Guides<P> = Guides()
    @CopyOnWrite var viewport: Viewport?
    var selectedIDs: [OverlayID] = []
    var gesture: Gesture = Gesture()
    var hand: ToolInHand
    /// Tools that were put down with an outline still open. It is there again when they are taken up.
    var setAside: [ToolInHand] = []
    /// The one that was dropped last comes last.
    var discarded: [Discarded<P>] = []
    /// The last stroke, for as long as another reading of it can be chosen.
    @CopyOnWrite var lastStroke: LastStroke<P>?
    @CopyOnWrite var script: Script = Script()

    /// What a trace has brought along, in place of what the app would give.
    struct Script: Sendable {
        var guides: Guides<P> = Guides()
        var verdicts: ArraySlice<Verdict<P>> = []
        var shape: SketchedShape?
        /// Whether it is played onto other overlays than it began with, which its patches must then leave alone.
        var mergesPatches: Bool = false
        /// Whether the app's review is asked even where there is a verdict, of which only the ids then count.
        var yieldsToReview: Bool = false
    }

    init(viewport: Viewport?, tool: DrawingTool, combine: CombineMode) {
        self.viewport = viewport
        self.tool = tool
        self.combine = combine
        hand = ToolInHand(tool, combine: combine)
    }

    var isDrawing: Bool { gesture.stroke != nil }
    var selected: [Overlay<P>] { selectedIDs.compactMap(model.correctable) }
    var hasOpenOutline: Bool { hand.outline?.isOpen ?? false }
    /// Whether what lifting would do is worked out while the finger moves.
    ///
    /// Every touch asks. It is inlined and has no `||`, since a call or a closure would copy the session.
    @inline(__always)
    var looksAhead: Bool {
        if settings.predicts { return true }
        guard hand.showsInk else { return false }
        guard settings.snapping.moment != .hold, !settings.followsOverlays, guides.isEmpty, script.guides.isEmpty else {
            return true
        }
        return false
    }

    var workspace: Workspace<P> {
        let isPrecise = gesture.stroke?.isPrecise == true && settings.preciseReach > 0
        return Workspace(
            model: model, settings: settings, combiner: hand.combine.combiner, viewport: viewport,
            view: Projection(viewport), selected: selected,
            reach: isPrecise ? settings.preciseReach : settings.reach,
            guides: GuideFinder([guides, script.guides]),
            recordedShape: script.shape)
    }

    /// All that there is to show under the finger.
    var wholePreview: StrokePreview? {
        guard let stroke = gesture.stroke else { return nil }
        if hand.showsInk {
            return StrokePreview(carrying: stroke, into: Projection(viewport), style: previewStyles.line)
        }
        return hand.tool.rubberBand(from: stroke.first, to: stroke.last).map {
            StrokePreview($0, isClosed: true, style: previewStyles.rubberBand)
        }
    }

    /// Whether an event would finish the stroke under way.
    func finishesStroke(_ event: TraceEvent) -> Bool {
        switch event {
        case .touch(let touch): [.ends, .restarts].contains(gesture.meaning(of: touch))
        case .action(let action): isDrawing && action == .finish
        }
    }
}
