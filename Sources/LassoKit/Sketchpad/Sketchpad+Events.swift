/// The one way in: what each touch and each action does.
extension Sketchpad {
    @_specialize(where P == Coordinate)
    @_specialize(where P == Point)
    mutating func take(_ touch: Touch) throws -> Update<P> {
        guard gesture.meaning(of: touch) == .extends else { return try withChosenTool { try $0.takeAnyButMove(touch) } }
        try gesture.extend(to: touch)
        guard hand.showsInk else { return Update(preview: wholePreview).showing(refreshFeedback()) }
        let update = Update<P>(preview: StrokePreview(adding: touch.location, style: previewStyles.line))
        return looksAhead ? update.showing(refreshFeedback()) : update
    }

    mutating func carryOut(_ action: SketchAction) throws -> Update<P> {
        try withChosenTool { try $0.takeAction(action) }
    }

    /// Takes an event with the tool that the app has chosen, and adds what there is to show afterwards.
    private mutating func withChosenTool(_ event: (inout Sketchpad) throws -> Update<P>) throws -> Update<P> {
        lookAhead.invalidate()
        let before = takeUpChosenTool()
        let update = Result { try event(&self) }
        let after = takeUpChosenTool()
        return try before.followed(by: update.get()).followed(by: after).showing(refreshFeedback())
    }

    private mutating func takeAnyButMove(_ touch: Touch) throws -> Update<P> {
        switch gesture.meaning(of: touch) {
        case .begins, .restarts:
            return try finishUnendedStroke().followed(by: begin(touch))
        case .displacesPalm:
            let dropped = abandonment(.palm)
            gesture.sideline()
            return dropped.followed(by: begin(touch))
        case .ends:
            defer { gesture.end() }
            try gesture.extend(to: touch)
            return try finishStroke()
        case .cancels:
            defer { gesture.end() }
            return abandonment(.cancelled)
        case .pinches:
            defer { gesture.pinch(with: touch) }
            return abandonment(.pinch)
        case .bystander:
            gesture.note(bystander: touch)
            return touch.phase == .began && gesture.stroke?.isPen != true ? Update().adding(.extraFinger) : Update()
        case .stray, .extends:
            return Update().adding(.strayTouch)
        }
    }

    /// Takes a touch as `handle(_:)` would, if it does no more than extend the stroke.
    mutating func takeMove(_ touch: Touch) -> Bool {
        gesture.meaning(of: touch) == .extends && (try? touch.validate()) != nil
            && (try? gesture.extend(to: touch)) != nil
    }

    private mutating func takeAction(_ action: SketchAction) throws -> Update<P> {
        switch action.kind {
        case .select(let newTool, let newCombine):
            tool = newTool ?? tool
            combine = newCombine ?? combine
        case .viewport(let viewport): return Update(preview: try show(viewport))
        case .undo: return undo()
        case .redo: return redo()
        case .clear:
            hand.tool.marks = []
            return Update(changes: model.clear())
        case .finish: return try finishUnendedStroke().followed(by: closeOutline())
        case .selection(let id): selectedID = id
        case .delete:
            guard let selection else { return Update(ending: Outcome(reason: .noSelection)) }
            selectedID = nil
            return Update(changes: try model.remove(selection.id))
        case .cancel:
            defer { gesture = Gesture() }
            return isDrawing ? abandonment(.cancelled) : Update()
        case .settings(let new, let fields):
            var changed = settings
            changed.take(fields, from: new)
            try changed.validate()
            settings = changed
        case .patch(let patch):
            guard let patch: ModelPatch<P> = patch.value() else { throw Self.mixedSurfaces }
            return Update(changes: mergesPatches ? model.merge(patch) : try model.apply(patch))
        case .verdict(let verdict):
            guard let verdict: Verdict<P> = verdict.value() else { throw Self.mixedSurfaces }
            givenVerdicts.append(verdict)
        case .marks(let marks): hand.tool.marks = marks
        case .guides(let paths):
            for point in paths.joined() { try P.surface.validate(point) }
            tracedGuides = paths.reduce(into: Guides()) { $0.add(planar: $1) }
        }
        return Update()
    }

    private mutating func undo() -> Update<P> {
        if let piece = hand.pieces.lastIndex(where: { !$0.isUndone }) {
            hand.tool.marks[piece].isUndone = true
            return Update()
        }
        if !hand.pieces.isEmpty, model.canUndo { hand.tool.marks = [] }
        return Update(changes: model.undo())
    }

    private mutating func redo() -> Update<P> {
        guard let piece = hand.pieces.firstIndex(where: \.isUndone) else {
            return hasOpenOutline ? Update() : Update(changes: model.redo())
        }
        hand.tool.marks[piece].isUndone = false
        return Update()
    }

    private mutating func begin(_ touch: Touch) -> Update<P> {
        var update = takeUpChosenTool()
        let workspace = workspace
        hand.ownsDrag = hand.tool.begin(at: touch.location, in: workspace)
        gesture.begin(Stroke(touch))
        lookAhead = LookAhead()
        update.preview = wholePreview ?? update.preview
        return viewport?.unusedKeys.members.isEmpty == false ? update.adding(.unusedViewportKey) : update
    }

    private mutating func finishUnendedStroke() throws -> Update<P> {
        isDrawing ? try finishStroke().adding(.missingEnd) : Update()
    }

    private func abandonment(_ reason: NoOverlayReason) -> Update<P> {
        Update(ending: Outcome(reason: reason, stroke: gesture.stroke?.points(in: Projection(viewport)) ?? []))
    }

    private mutating func show(_ next: Viewport) throws -> StrokePreview? {
        guard let viewport else { throw Self.mixedSurfaces }
        guard next != viewport else { return nil }
        try gesture.carry(from: Projection(viewport), to: Projection(next))
        self.viewport = next
        return wholePreview
    }

    private var wholePreview: StrokePreview? {
        guard let stroke = gesture.stroke else { return nil }
        if hand.showsInk {
            return StrokePreview(carrying: stroke, into: Projection(viewport), style: previewStyles.line)
        }
        return hand.tool.rubberBand(from: stroke.first, to: stroke.last).map {
            StrokePreview($0, isClosed: true, style: previewStyles.rubberBand)
        }
    }
}
