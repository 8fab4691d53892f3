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
    /// What the next stroke makes.
    public var tool: DrawingTool
    /// What the next area does to those drawn before it.
    public var combine: CombineMode
    /// The tolerances, and the snap and repair choices.
    public var settings: SketchSettings = SketchSettings()
    /// How previews are painted.
    public var previewStyles: PreviewStyles = PreviewStyles()
    /// All that has been drawn and added. The app may change it at any time.
    public var model: OverlayModel<P> = OverlayModel()
    /// The lines that strokes follow where they run along them.
    public var guides: Guides<P> = Guides()
    /// Where new overlays get their ids.
    public var ids: OverlayIDSource = .standard
    /// Called before a gesture changes the model, to amend or refuse what it does.
    public var review: (@Sendable (inout Draft<P>) -> Void)?
    /// What the view shows, or `nil` on a canvas. Change it with ``SketchAction/viewport(_:)``.
    public internal(set) var viewport: Viewport?

    /// What the last update left on show above the overlays.
    public internal(set) var feedback: Feedback = Feedback()

    /// Whether anyone watches, so that feedback is worth working out.
    package var givesFeedback: Bool = true
    var selectedID: OverlayID?
    /// The guides that a trace has brought along, and those that were used during the last event.
    var tracedGuides: Guides<P> = Guides()
    var latestGuides: [[Point]]?
    var lookAhead: LookAhead = LookAhead()
    var gesture: Gesture = Gesture()
    var hand: ToolInHand
    var recorder: Recorder<P> = .off(nil)
    /// Verdicts on the gestures to come, and the latest that were reached. One event ends at most two gestures.
    var givenVerdicts: ArraySlice<Verdict<P>> = []
    var latestVerdicts: [Verdict<P>] = []
    /// Whether a recording is played onto other overlays than it began with, which its patches must then leave alone.
    var mergesPatches: Bool = false

    package init(showing viewport: Viewport?, tool: DrawingTool, combine: CombineMode) throws {
        guard P.surface.isMap == (viewport != nil) else { throw Self.mixedSurfaces }
        self.init(over: viewport, tool: tool, combine: combine)
    }

    private init(over viewport: Viewport?, tool: DrawingTool, combine: CombineMode) {
        self.viewport = viewport
        self.tool = tool
        self.combine = combine
        hand = ToolInHand(tool, combine: combine)
    }

    /// Whether a stroke is under way.
    public var isDrawing: Bool { gesture.stroke != nil }

    /// The selected overlay, which is always visible and editable. It outlasts a change of tool or view.
    public var selection: Overlay<P>? {
        selectedID.flatMap { model[$0] }.flatMap { model.isVisible($0) && model.isEditable($0) ? $0 : nil }
    }

    /// Whether the `polygon` tool has an outline open, which ``SketchAction/finish`` closes.
    public var hasOpenOutline: Bool { hand.pieces.contains { !$0.isUndone } }

    /// Whether ``SketchAction/undo`` would take back a piece of the open outline, or a step of the model.
    public var canUndo: Bool { hasOpenOutline || model.canUndo }

    /// Whether ``SketchAction/redo`` would do anything.
    public var canRedo: Bool { hand.pieces.contains(where: \.isUndone) || !hasOpenOutline && model.canRedo }

    /// Whether a drag is under way that the tool has no use for, such as one away from the selection. It may pan the map.
    public var hasSpareDrag: Bool { !hand.ownsDrag && gesture.stroke?.isTap == false }

    /// Whether a finger is down that has done more than tap.
    package var isDragging: Bool { gesture.stroke?.isTap == false }

    /// The finger that is drawing.
    package var drawingFinger: Int? { gesture.stroke?.finger }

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
        try touch.validate()
        return try recorder.isOn ? recording(.touch(touch)) : take(touch)
    }

    /// Carries out an action.
    @discardableResult
    public mutating func perform(_ action: SketchAction) throws -> Update<P> {
        try recorder.isOn ? recording(.action(action)) : carryOut(action)
    }

    /// Finishes a stroke whose `ended` never came, with a warning, and closes an open outline. With neither it does nothing.
    @discardableResult
    public mutating func finish() throws -> Update<P> { try perform(.finish) }

    /// Drops the stroke under way, if there is one, and forgets any other fingers.
    @discardableResult
    public mutating func cancel() -> Update<P> { (try? perform(.cancel)) ?? Update() }

    static var mixedSurfaces: LassoError {
        LassoError("a canvas and a map cannot be mixed: one has a viewport or degrees, and the other has not")
    }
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
}
