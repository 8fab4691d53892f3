import LassoKit

/// Joins a sketchpad to a view: it feeds the one with touches, and keeps the other a mirror of the model.
///
/// Use it as a ``DrawingController`` on a map, or as a ``CanvasController``.
///
/// ```swift
/// let controller = DrawingController(host: host)
/// controller.mode = .continuous
/// controller.handle(touches)
/// ```
@MainActor
public class SketchController<P: Position> {
    let view: any SketchHost<P>

    /// Called with the area that a stroke has made, grown or cut.
    public var onArea: ((Area<P>) -> Void)?
    /// Called with all that is drawn, perhaps nothing, whenever that changes: also by undo, clear or the app.
    public var onDrawnAreaChange: ((Area<P>) -> Void)?
    /// Called when any gesture ends, with its overlay or the reason why there is none.
    public var onOutcome: ((Outcome<P>) -> Void)?
    /// Called when the overlays on the map have changed, by a stroke, an action or the app.
    public var onChange: ((OverlayChanges<P>) -> Void)?
    /// Called after any change to the model, visible or not, by the user or the app: the time to save it.
    public var onCommit: ((OverlayModel<P>) -> Void)?
    /// Called when ``mode`` has changed, also when drawing switches itself off.
    public var onModeChange: ((DrawingMode) -> Void)?
    /// Called for each untidy thing about the touches that was coped with.
    public var onWarning: ((SketchWarning) -> Void)?
    /// Called when a stroke is refused, after the map has been released.
    public var onError: ((any Error) -> Void)?

    /// Called when the selection, the handles or the live measure have changed, after the host has been shown them.
    public var onFeedback: ((Feedback) -> Void)?
    /// Called whenever ``editorState`` has changed.
    public var onStateChange: ((EditorState) -> Void)? { didSet { reportState() } }
    /// The tools that ``editorState`` has buttons for.
    public var offeredTools: [DrawingTool] = [.auto, .polygon, .edit, .reshape, .split, .merge] {
        didSet { reportState() }
    }
    /// The language and the units of ``editorState`` and ``accessibleHandles``.
    public var localizer: Localizer = Localizer() { didSet { reportState() } }
    /// Whether a tap that the tool has no use for selects what is there.
    public var selectsWithSpareTaps: Bool = false
    /// Whether two fingers zoom and pan the map while drawing is on. Switch it off if the view does that itself.
    public var movesWithPinches: Bool = true
    /// Whether the map scrolls while a drawing finger waits near the view's edge.
    public var scrollsAtEdges: Bool = true
    /// Whether a drag that the tool has no use for pans the map. See ``hasSpareDrag``.
    public var pansWithSpareDrags: Bool = true
    /// Called before a gesture or a deletion changes the model, to amend or refuse what it does.
    public var review: ((inout Draft<P>) -> Void)?

    /// Whether the feedback has a crosshair at the map's centre, for placing corners by moving the map under it.
    public var showsCrosshair: Bool = false {
        didSet {
            mapDidMove()
            announce(OverlayChanges())
        }
    }

    /// For a declarative view, so that it need not take the app's callbacks.
    weak var sync: StateSync?

    var pad: Sketchpad<P>
    private var mirror: OverlayMirror<P> = OverlayMirror()
    private var reportedRevision: Revision = .first
    private var pendingCalls: ArraySlice<OverlayMirror<P>.HostCall> = []
    private var isReportingCommits: Bool = false
    private var isCallingHost: Bool = false
    private var reportedAreas: [Area<P>] = []

    /// What the person should be told of the last gesture.
    var notice: Phrase?
    var knownReadings: (revision: Revision, readings: [StrokeReading])?
    private var reportedState: EditorState?

    private(set) var lastTouch: Touch?
    private(set) var fingers: Fingers = Fingers()
    var edgeScrolling: EdgeScrolling = EdgeScrolling()
    private var shownFeedback: Feedback = Feedback()
    private let heartbeat: Heartbeat = Heartbeat()

    package init(view: any SketchHost<P>, viewport: Viewport?) {
        self.view = view
        pad = Sketchpad(over: viewport, tool: .auto, combine: .separate)
    }

    /// Creates a controller for a canvas, with drawing off.
    public convenience init(canvas host: any SketchHost<P>) where P == Point { self.init(view: host, viewport: nil) }

    deinit {
        guard mode != .off else { return }
        Task { @MainActor [view] in view.setDrawing(false) }
    }

    /// Whether a finger draws. An error switches it off, so the map is never left stuck.
    public var mode: DrawingMode = .off {
        didSet {
            guard mode != oldValue else { return }
            if mode == .off { dropStroke() }
            if mode == .off || oldValue == .off { view.setDrawing(mode != .off) }
            sync?.report(.mode(mode))
            notify(onModeChange, of: mode)
            reportState()
        }
    }

    /// All that is on the map. Change it in any way, and the map follows.
    ///
    /// - Complexity: That of the change, however many overlays there are.
    public var model: OverlayModel<P> {
        get { pad.model }
        set {
            pad.model = newValue
            pad.refreshFeedback()
            announce(showModel())
        }
    }

    /// Says that the map has moved, so that handles and an open outline stay in their places.
    public func mapDidMove() {
        // A view that cannot say what it shows yet will be asked again at the next touch.
        try? followMap()
    }

    /// Takes touches from the host, oldest first. While drawing is off they are ignored.
    public func handle(_ touches: [Touch]) {
        guard mode != .off else { return }
        do {
            try followMap()
            let (before, pinchBefore) = (lastTouch, pinch)
            for touch in touches where mode != .off {
                if !pad.isDrawing { edgeScrolling = EdgeScrolling() }
                if !pad.isDrawing || touch.finger == pad.drawingFinger || touch.pointer == .pen { lastTouch = touch }
                try take(.touch(touch))
                fingers.note(touch)
            }
            let areSameFingers = touches.allSatisfy { $0.phase == .moved || $0.phase == .stationary }
            if areSameFingers, movesWithPinches, let pinchBefore, let pinch {
                try follow(pinch, from: pinchBefore)
            } else if areSameFingers, pansWithSpareDrags, hasSpareDrag, let before, let lastTouch {
                try scroll(by: before.location - lastTouch.location)
            }
        } catch {
            fail(with: error)
        }
        guard pad.isDrawing else { return heartbeat.stop() }
        heartbeat.restart { [weak self] in self?.tick(after: $0) }
    }

    /// Carries out an action, such as `.undo`, and records it.
    public func perform(_ action: SketchAction) {
        do { try take(.action(action)) } catch { fail(with: error) }
    }

    /// Selects the editable overlay at a point of the view, or nothing if there is none.
    public func select(at point: Point) {
        do { try take(.action(.selectOverlay(pad.editableOverlay(at: point)?.id))) } catch { fail(with: error) }
    }

    /// Goes on from a saved ``state``, in the present view. `tools` are the app's own.
    ///
    /// - Throws: A refusal of a state that is damaged, or of another surface. Nothing has then changed.
    public func restore(_ state: SketchState, tools: [DrawingTool] = []) throws {
        try pad.restore(state, tools: tools)
        view.show(.removed)
        announce(showModel())
    }

    func take(_ event: TraceEvent) throws {
        let pending = review == nil && pad.ids.isStandard ? nil : pending(event)
        publish(try pending.map { try pad.commit($0) } ?? pad.take(event))
    }

    /// The app is asked while the sketchpad is at rest, since it may well use the controller as it answers.
    private func pending(_ event: TraceEvent) -> PendingEvent<P>? {
        let copy = pad
        return copy.pending(event, review: review)
    }

    /// The map and the mode are put right before the app hears of anything, since the app may call straight back.
    private func publish(_ update: Update<P>) {
        if let preview = update.preview { view.show(preview) }
        guard !update.isPreviewOnly || showsCrosshair else { return reportState() }
        if let outcome = update.outcome {
            notice =
                outcome.reason.flatMap { $0.isWorthShowing ? Phrase($0) : nil }
                ?? update.warnings.first(where: \.isWorthShowing).map(Phrase.init)
        }
        let changes = showModel()
        if let outcome = update.outcome, endsDrawing(outcome) { mode = .off }
        announce(changes)
        if let outcome = update.outcome { notify(onOutcome, of: outcome) }
        if let area = update.finished?.area { notify(onArea, of: area) }
        for warning in update.warnings { notify(onWarning, of: warning) }
        if selectsWithSpareTaps, update.outcome?.reason == .tap, !hasOpenOutline, let tap = update.outcome?.stroke.first
        {
            select(at: tap)
        }
    }

    private func reportState() {
        guard let onStateChange, case let state = editorState, state != reportedState else { return }
        reportedState = state
        notify(onStateChange, of: state)
    }

    /// A map view calls its delegate as it changes, and the app may change the model there. That waits its turn.
    private func showModel() -> OverlayChanges<P> {
        let changes = mirror.changes(toShow: pad.model)
        pendingCalls += mirror.apply(changes)
        guard !isCallingHost else { return changes }
        isCallingHost = true
        while let call = pendingCalls.popFirst() { call(view) }
        pendingCalls = []
        isCallingHost = false
        return changes
    }

    private func announce(_ changes: OverlayChanges<P>) {
        if case let current = feedback, current != shownFeedback {
            if current.guideLines.count > shownFeedback.guideLines.count { view.snapDidTakeHold() }
            shownFeedback = current
            view.show(feedback: shownFeedback)
            notify(onFeedback, of: shownFeedback)
        }
        reportCommits()
        reportState()
        guard !changes.isEmpty else { return }
        notify(onChange, of: changes)
        guard let onDrawnAreaChange, case let areas = model.drawnAreas.compactMap(\.area), areas != reportedAreas
        else { return }
        reportedAreas = areas
        do { notify(onDrawnAreaChange, of: try .union(of: areas)) } catch { fail(with: error) }
    }

    /// What the app changes as it hears of one change is told once that call has returned.
    private func reportCommits() {
        guard !isReportingCommits else { return }
        isReportingCommits = true
        while model.revision != reportedRevision {
            reportedRevision = model.revision
            if let model = model as? OverlayModel<Coordinate> { sync?.report(.model(model)) }
            notify(onCommit, of: model)
        }
        isReportingCommits = false
    }

    private func endsDrawing(_ outcome: Outcome<P>) -> Bool {
        mode == .oneStroke && outcome.reason?.isOnTheWay != true
    }

    func fail(with error: any Error) {
        notice = .failure
        mode = .off
        announce(showModel())
        notify(onError, of: error)
    }

    /// While a declarative view is being updated its state must not change, so the app then hears a moment later.
    private func notify<Value>(_ callback: ((Value) -> Void)?, of value: Value) {
        guard let callback else { return }
        guard sync?.isApplying == true else { return callback(value) }
        Task { callback(value) }
    }

    private func dropStroke() {
        heartbeat.stop()
        fingers = Fingers()
        pad.cancel()
        view.show(.removed)
        announce(showModel())
    }
}
