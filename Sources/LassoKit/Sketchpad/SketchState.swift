/// All that an app needs to go on where it was killed: the model with its undo steps and unsent edits, the open outline, the selection,
/// the tool and the settings. It is `Codable` once `LassoFormats` is imported.
///
/// ```swift
/// let saved = Sketchpad(viewport: viewport).state
/// var revived = Sketchpad(viewport: viewport)
/// try revived.restore(saved)
/// ```
public struct SketchState: Sendable, Hashable {
    /// The actions that lead an empty sketchpad to this state.
    package let trace: Trace

    package init(_ trace: Trace) { self.trace = trace }

    /// What the view showed, so that the app can put its map back there.
    public var viewport: Viewport? { trace.viewport }
}

extension Sketchpad {
    /// The whole state, without a stroke that is under way, or the guides and hooks that the app gave.
    ///
    /// - Complexity: O(*n* log *n*) in the number of overlays.
    public var state: SketchState {
        var resting = session
        if resting.hand.outline == nil { resting.hand.forget() }
        var trace = Recording(of: resting, startingAt: nil).trace
        if (tool, combine) != (trace.tool, trace.combine) {
            trace.events.append(.action(.select(tool: tool, combine: combine)))
        }
        if model.ledger != SyncLedger() { trace.events.append(.action(.ledger(model.ledger))) }
        return SketchState(trace)
    }

    /// Goes on from a saved state, in the present view. A recording starts anew.
    ///
    /// - Parameters:
    ///   - state: What ``state`` gave.
    ///   - tools: The app's own tools. If the one that was in hand is not among them, the present tool stays.
    /// - Throws: A refusal of a state that is damaged, or of another surface. The sketchpad is then as it was.
    public mutating func restore(_ state: SketchState, tools: [DrawingTool] = []) throws {
        let trace = state.trace.replacingTools { saved in saved.isCustom ? tools.first { $0 == saved } ?? tool : saved }
        guard trace.surface == P.surface else { throw LassoError.mixedSurfaces }
        var restored = Session<P>(viewport: viewport, tool: trace.tool, combine: trace.combine)
        restored.settings = trace.settings
        restored.previewStyles = previewStyles
        restored.guides = guides
        for event in trace.events { restored = try Transaction(event, in: restored, ids: ids, review: nil).session }
        session = restored
        recording = nil
        refreshFeedback()
    }
}
