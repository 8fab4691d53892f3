import LassoKit

/// What the controller passes on from its sketchpad.
extension SketchController {
    /// What the next stroke makes.
    public var tool: DrawingTool {
        get { pad.tool }
        set { if newValue != tool { perform(.select(tool: newValue)) } }
    }

    /// What the next area does to those drawn before it.
    public var combine: CombineMode {
        get { pad.combine }
        set { if newValue != combine { perform(.select(combine: newValue)) } }
    }

    /// The tolerances, and the snap and repair choices.
    public var settings: SketchSettings {
        get { pad.settings }
        set { pad.settings = newValue }
    }

    /// How previews are painted.
    public var previewStyles: PreviewStyles {
        get { pad.previewStyles }
        set { pad.previewStyles = newValue }
    }

    /// The selection, the handles and all else that is on show above the overlays.
    public var feedback: Feedback { showsCrosshair ? withCrosshair(pad.feedback) : pad.feedback }

    /// The selected overlays. Change them with `SketchAction.selectOverlays(_:)`.
    public var selectedOverlays: [Overlay<P>] { pad.selectedOverlays }

    /// The selected overlay, if there is just one. Change it with `SketchAction.selectOverlay(_:)`.
    public var selection: Overlay<P>? { pad.selection }

    /// Up to three other readings of the last stroke, for `SketchAction.choose(_:)`.
    public var alternatives: [Alternative] { pad.alternatives }

    /// Whether the `polygon` tool has an outline open, which `.finish` closes.
    public var hasOpenOutline: Bool { pad.hasOpenOutline }

    /// Whether `.undo` would do anything.
    public var canUndo: Bool { pad.canUndo }

    /// Whether `.redo` would do anything.
    public var canRedo: Bool { pad.canRedo }

    /// Whether a drag is under way that the tool has no use for, such as one away from the selection.
    public var hasSpareDrag: Bool { pad.hasSpareDrag }

    /// The lines that strokes follow where they run along them.
    public var guides: Guides<P> {
        get { pad.guides }
        set {
            pad.guides = newValue
            if newValue.source != nil { mapDidMove() }
        }
    }

    /// Where new overlays get their ids.
    public var ids: OverlayIDSource {
        get { pad.ids }
        set { pad.ids = newValue }
    }

    /// Whether all that happens goes into ``trace``, the app's changes too. Switching it on starts a new trace at the
    /// next stroke.
    public var isRecording: Bool {
        get { pad.isRecording }
        set { pad.isRecording = newValue }
    }

    /// What was last recorded, or `nil` before its first stroke.
    public var trace: Trace? { pad.trace }

    /// All that is needed to go on after the app has been killed, for ``restore(_:tools:)``.
    public var state: SketchState { pad.state }
}
