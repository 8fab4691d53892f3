/// A trace being written, and the state in which its replay would leave a sketchpad. It only watches.
///
/// The app may change a sketchpad's values at any time. Before each event, whatever differs is written as an action.
struct Recording<P: Position>: Sendable {
    private var recorder: TraceRecorder
    private var shadow: ModelShadow<P> = ModelShadow()
    private var tool: DrawingTool
    private var combine: CombineMode
    private var settings: SketchSettings
    private var selection: [OverlayID] = []
    private var guides: [GuidePath] = []
    /// Where the stroke under way begins among the events.
    private var strokeStart: Int?

    /// Starts with the actions that lead to a session.
    init(of session: Session<P>, startingAt time: Double?) {
        var trace = Trace(viewport: session.viewport)
        tool = session.hand.name
        combine = session.hand.combine
        settings = session.settings.ifValid ?? SketchSettings()
        trace.tool = tool
        trace.combine = combine
        trace.settings = settings
        recorder = TraceRecorder(trace, firstTime: time)
        catchUp(with: session, isLast: true)
        if case let marks = session.hand.tool.saved(), !marks.isEmpty { recorder.record(marks: marks) }
        for hand in session.setAside { recorder.record(marks: hand.tool.saved(), of: hand.name) }
    }

    /// What has been written so far, with no ending.
    var trace: Trace { recorder.trace }

    /// Writes an event, after the app's changes before it and all that it consulted.
    mutating func note(
        _ event: TraceEvent, from before: Session<P>, to after: Session<P>, consulting consulted: Consulted<P>
    ) {
        catchUp(with: before)
        if let used = consulted.guides?.uniqued(), used != guides {
            // Before the stroke, so that its replay shows what is followed as the finger moves.
            recorder.insert(SketchAction(kind: .guides(used)), at: strokeStart ?? trace.events.count)
            guides = used
        }
        if !after.isDrawing || consulted.guides != nil { strokeStart = nil }
        if let shape = consulted.shape { recorder.record(SketchAction(kind: .shape(shape))) }
        for verdict in consulted.verdicts { recorder.record(.verdict(verdict)) }
        // A choice made in mid-stroke is written with the event that takes it up, since a stroke that fails takes up none.
        let isTakenUp = (after.hand.name, after.hand.combine) == (after.tool, after.combine)
        if isTakenUp, (before.tool, before.combine) != (tool, combine) {
            recorder.record(.select(tool: before.tool, combine: before.combine))
        }
        switch event {
        case .touch(let touch):
            if touch.phase == .began, after.gesture.stroke?.finger == touch.finger, consulted.guides == nil {
                strokeStart = trace.events.count
            }
            recorder.record(touch)
        case .action(let action):
            if case .guides(let given) = action.kind {
                guides = given
                strokeStart = nil
            }
            if case .select = action.kind, !isTakenUp { break }
            recorder.record(action)
        }
        tool = after.hand.name
        combine = after.hand.combine
        selection = after.selectedIDs.map(after.model.currentID)
        settings = after.settings.ifValid ?? settings
        shadow.follow(after.model)
    }

    /// The whole trace. A gesture that is still open has changed nothing yet, so it ends by dropping that.
    func trace(endingAt session: Session<P>) -> Trace {
        var complete = self
        complete.catchUp(with: session, isLast: true)
        if session.hasOpenOutline { complete.recorder.record(marks: []) }
        if session.isDrawing { complete.recorder.record(.cancel) }
        return complete.trace
    }

    /// Writes what the app has changed since the last event.
    private mutating func catchUp(with session: Session<P>, isLast: Bool = false) {
        if let patch = shadow.patch(to: session.model, isLast: isLast) { recorder.record(.patch(patch)) }
        let selected = session.selectedIDs.map(session.model.currentID)
        if selected != selection { recorder.record(.selectOverlays(selected)) }
        selection = selected
        guard session.settings != settings, let valid = session.settings.ifValid else { return }
        recorder.record(.settings(valid))
        settings = valid
    }
}

extension SketchSettings {
    fileprivate var ifValid: SketchSettings? { (try? validate()) == nil ? nil : self }
}
