/// Turns touches into overlays. A finger and a replay feed it alike.
///
/// ```swift
/// var pad = Sketchpad(viewport: viewport, tool: .auto)
/// for touch in touches {
///     if let drawn = try pad.handle(touch).finished { search(in: drawn) }
/// }
/// ```
///
/// A step that throws leaves the model as it was, and the sketchpad usable.
public struct Sketchpad<P: Position>: Sendable {
    var session: Session<P> { didSet { edition &+= 1 } }
    /// Counts the changes to the session, so that a proposal can tell whether it still holds.
    private(set) var edition: Int = 0
    var lookAhead: LookAhead = LookAhead()
    var recording: Recording<P>?
    private var finishedTrace: Trace?
    /// Whether anyone watches, so that feedback is worth working out.
    package var givesFeedback: Bool = true

    /// Where new overlays get their ids.
    public var ids: OverlayIDSource = .standard
    /// Called before a gesture or a deletion changes the model, to amend or refuse what it does.
    public var review: (@Sendable (inout Draft<P>) -> Void)?
    /// What the last update left on show above the overlays.
    public internal(set) var feedback: Feedback = Feedback()

    package init(over viewport: Viewport?, tool: DrawingTool, combine: CombineMode) {
        session = Session(viewport: viewport, tool: tool, combine: combine)
    }

    /// What the next stroke makes.
    public var tool: DrawingTool {
        get { session.tool }
        set { session.tool = newValue }
    }

    /// What the next area does to those drawn before it.
    public var combine: CombineMode {
        get { session.combine }
        set { session.combine = newValue }
    }

    /// The tolerances, and the snap and repair choices.
    public var settings: SketchSettings {
        get { session.settings }
        set { session.settings = newValue }
    }

    /// How previews are painted.
    public var previewStyles: PreviewStyles {
        get { session.previewStyles }
        set { session.previewStyles = newValue }
    }

    /// All that has been drawn and added. The app may change it at any time.
    public var model: OverlayModel<P> {
        get { session.model }
        _modify { yield &session.model }
    }

    /// The lines that strokes follow where they run along them.
    public var guides: Guides<P> {
        get { session.guides }
        _modify { yield &session.guides }
    }

    /// What the view shows, or `nil` on a plain canvas. Change it with ``SketchAction/viewport(_:)``.
    public var viewport: Viewport? { session.viewport }

    /// Whether all that changes the sketchpad goes into ``trace``. Switching it on starts a new trace at the next stroke.
    ///
    /// The trace holds the model that it began with, the app's changes to the model and the settings, and what the app
    /// made of each gesture, so its replay gives an equal model with the same ids.
    public var isRecording: Bool = false {
        didSet {
            guard isRecording != oldValue else { return }
            finishedTrace = recording.take()?.trace(endingAt: session)
        }
    }

    /// What was last recorded, or `nil` before its first stroke.
    public var trace: Trace? { recording?.trace(endingAt: session) ?? finishedTrace }

    /// Whether a stroke is under way.
    public var isDrawing: Bool { session.isDrawing }

    /// The selected overlays, which are always visible and editable. They outlast a change of tool or view.
    public var selectedOverlays: [Overlay<P>] { session.selected }

    /// The selected overlay, if there is just one.
    public var selection: Overlay<P>? { selectedOverlays.count == 1 ? selectedOverlays[0] : nil }

    /// Up to three other readings of the last stroke, in the present view. There are none after the next gesture, or
    /// once its result has been changed.
    ///
    /// - Complexity: They are worked out each time that this is read.
    public var alternatives: [Alternative] { session.alternatives }

    /// Whether the last stroke may still have any.
    package var hasAlternatives: Bool { session.lastStroke != nil && !isDrawing }

    /// Returns the topmost editable overlay at a point of the view, or else the nearest within a finger's reach.
    package func editableOverlay(at point: Point) throws -> Overlay<P>? {
        try model.hits(at: point, through: Projection(viewport), tolerance: settings.reach)
            .filter { model.isEditable($0.overlay) }.min { $0.distance < $1.distance }?.overlay
    }

    /// Whether the tool in hand has an outline open, which ``SketchAction/finish`` closes.
    public var hasOpenOutline: Bool { session.hasOpenOutline }

    /// Whether ``SketchAction/undo`` would take back a piece of the open outline, the dropping of one, or a step of the model.
    public var canUndo: Bool { hasOpenOutline || session.canRestoreOutline || model.canUndo }

    /// Whether ``SketchAction/redo`` would do anything.
    public var canRedo: Bool { session.hand.outline?.canRedo == true || !hasOpenOutline && model.canRedo }

    /// Whether a drag is under way that the tool has no use for, such as one away from the selection. It may pan the map.
    public var hasSpareDrag: Bool { !session.hand.ownsDrag && isDragging }

    /// Returns where the `polygon` tool's next corner lands in the present view, and the lines that put it there.
    package func aim(at position: P) -> (position: P, guideLines: [[Point]]) {
        let anchors = (session.hand.tool as? PolygonTool)?.anchors ?? []
        let aim = session.workspace.aim(at: GroundPoint(planar: position.planar), from: anchors)
        return (P(planar: aim.position.planar), aim.guideLines)
    }

    /// Whether a finger is down that has done more than tap.
    package var isDragging: Bool { session.gesture.stroke?.isTap == false }

    /// The finger that is drawing.
    package var drawingFinger: Int? { session.gesture.stroke?.finger }
    package var pinchingFingers: [Int] { session.gesture.pinchingFingers }

    /// Takes one touch.
    ///
    /// - Parameter touch: The next sample of any finger.
    /// - Returns: What to show, and what became of the gesture if it ended.
    /// - Throws: A refusal of a touch that is out of range, which is ignored; or of a finished stroke that is past the
    ///   ``Limits`` or above the horizon, which is dropped.
    /// - Complexity: O(1) while the finger moves.
    @discardableResult
    @_specialize(where P == Coordinate)
    @_specialize(where P == Point)
    public mutating func handle(_ touch: Touch) throws -> Update<P> {
        try take(.touch(touch))
    }

    /// Carries out an action.
    ///
    /// - Throws: A ``LassoError`` if the action cannot be carried out, such as one that names an unknown overlay.
    ///   The model is then as it was. A stroke that the action was to finish is dropped.
    @discardableResult
    public mutating func perform(_ action: SketchAction) throws -> Update<P> {
        try take(.action(action))
    }

    /// Finishes a stroke whose `ended` never came, with a warning, and closes an open outline. With neither it does nothing.
    ///
    /// - Throws: What ``handle(_:)`` throws for a finger that lifts.
    @discardableResult
    public mutating func finish() throws -> Update<P> { try perform(.finish) }

    /// Drops the stroke under way, if there is one, and forgets any other fingers.
    @discardableResult
    public mutating func cancel() -> Update<P> { (try? perform(.cancel)) ?? Update() }

}

extension Sketchpad where P == Coordinate {
    /// A sketchpad over a map.
    public init(viewport: Viewport, tool: DrawingTool = .auto, combine: CombineMode = .separate) {
        self.init(over: viewport, tool: tool, combine: combine)
    }
}

extension Sketchpad where P == Point {
    /// A sketchpad over a plain canvas, whose results are in view points.
    public init(tool: DrawingTool = .auto, combine: CombineMode = .separate) {
        self.init(over: nil, tool: tool, combine: combine)
    }

    /// A sketchpad over a canvas that zooms. Tolerances are in view points, and results in the canvas's units.
    public init(canvas viewport: Viewport, tool: DrawingTool = .auto, combine: CombineMode = .separate) {
        self.init(over: viewport, tool: tool, combine: combine)
    }
}
