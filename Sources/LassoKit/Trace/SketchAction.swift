/// Something other than a touch that happens to a sketchpad, and that a trace records.
///
/// ```swift
/// var pad = Sketchpad(viewport: viewport)
/// try pad.perform(.select(tool: .lasso, combine: .subtract))
/// try pad.perform(.undo)
/// ```
public struct SketchAction: Sendable, Hashable {
    package enum Kind: Sendable, Hashable {
        case select(tool: DrawingTool?, combine: CombineMode?)
        indirect case viewport(Viewport)
        case undo, redo, clear, finish, cancel, delete
        case selection([OverlayID])
        case choose(StrokeReading)
        indirect case command(Command)
        indirect case settings(SketchSettings, fields: [SketchSettings.Field])
        // Only a recording has these: the app's changes, its say on the next gesture, and what the tool remembered.
        indirect case patch(OnEitherSurface<ModelPatch<Coordinate>, ModelPatch<Point>>)
        indirect case verdict(OnEitherSurface<Verdict<Coordinate>, Verdict<Point>>)
        /// Only a saved state has this: what is still to be sent to a server.
        indirect case ledger(OnEitherSurface<SyncLedger<Coordinate>, SyncLedger<Point>>)
        /// With no tool named, they are of the one in hand.
        case marks([Mark], of: DrawingTool?)
        /// What an app's own tool makes of the stroke under way.
        case shape(SketchedShape)
        /// The guides that the next gestures need, in place of those that the last such action gave.
        case guides([GuidePath])
    }

    package let kind: Kind

    package init(kind: Kind) { self.kind = kind }

    /// The tool that this action selects, if it does.
    public var selectedTool: DrawingTool? { if case .select(let tool, _) = kind { tool } else { nil } }

    /// The combine mode that this action selects, if it does.
    public var selectedCombineMode: CombineMode? { if case .select(_, let combine) = kind { combine } else { nil } }

    /// What the view shows after this action, if it moves the map.
    public var newViewport: Viewport? { if case .viewport(let viewport) = kind { viewport } else { nil } }

    /// Changes the tool, the combine mode or both, from the next stroke on.
    public static func select(tool: DrawingTool? = nil, combine: CombineMode? = nil) -> SketchAction {
        SketchAction(kind: .select(tool: tool, combine: combine))
    }

    /// Says that the map has moved. An open stroke is carried into the new view.
    public static func viewport(_ viewport: Viewport) -> SketchAction { SketchAction(kind: .viewport(viewport)) }

    // These are computed: under cross-module optimisation, Swift 6.3 lets other modules read such constants as zeros.

    /// Takes back one gesture or edit.
    public static var undo: SketchAction { SketchAction(kind: .undo) }
    /// Repeats what was last undone.
    public static var redo: SketchAction { SketchAction(kind: .redo) }
    /// Removes all that the user drew.
    public static var clear: SketchAction { SketchAction(kind: .clear) }
    /// Removes the selected overlays.
    public static var delete: SketchAction { SketchAction(kind: .delete) }
    /// Finishes a stroke that is under way, and closes the outline that the `polygon` tool has open.
    public static var finish: SketchAction { SketchAction(kind: .finish) }
    /// Drops a stroke that is under way, and forgets any other fingers.
    public static var cancel: SketchAction { SketchAction(kind: .cancel) }

    /// Selects an editable overlay, or with `nil` nothing.
    public static func selectOverlay(_ id: OverlayID?) -> SketchAction { selectOverlays(id.map { [$0] } ?? []) }

    /// Puts one of the last stroke's alternatives in place of its result, with the same id and as part of the same step.
    public static func choose(_ reading: StrokeReading) -> SketchAction {
        SketchAction(kind: .choose(reading == .shape(.freeform) ? .asDrawn : reading))
    }

    /// Changes the settings.
    public static func settings(_ settings: SketchSettings) -> SketchAction {
        SketchAction(kind: .settings(settings, fields: SketchSettings.Field.allCases))
    }

    package static func patch<P>(_ patch: ModelPatch<P>) -> SketchAction {
        SketchAction(kind: .patch(OnEitherSurface(patch)))
    }

    package static func ledger<P>(_ ledger: SyncLedger<P>) -> SketchAction {
        SketchAction(kind: .ledger(OnEitherSurface(ledger)))
    }

    package static func verdict<P>(_ verdict: Verdict<P>) -> SketchAction {
        SketchAction(kind: .verdict(OnEitherSurface(verdict)))
    }
}

/// A value for a map or for a canvas, since a trace's type does not say which it is of.
package struct OnEitherSurface<OnMap: Hashable & Sendable, OnCanvas: Hashable & Sendable>: Hashable, Sendable {
    package let onMap: OnMap?
    package let onCanvas: OnCanvas?

    init(_ value: some Sendable) {
        onMap = value as? OnMap
        onCanvas = value as? OnCanvas
    }

    func value<Value>() -> Value? { onMap.flatMap { $0 as? Value } ?? onCanvas.flatMap { $0 as? Value } }
}
