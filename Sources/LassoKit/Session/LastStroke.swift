/// A finished stroke, with all that is needed to read it again in another way.
struct LastStroke<P: Position>: Sendable {
    let ink: Ink
    /// As they were before it.
    let hand: ToolInHand
    let viewport: Viewport?
    let settings: SketchSettings
    let selectedIDs: [OverlayID]
    /// What it has come to, and the reading that was chosen for that, if any was.
    var result: Overlay<P>
    var chosen: StrokeReading?
}

extension Session {
    /// The session as if the last stroke were about to be read, with the step that it made; or `nil` if its result has
    /// changed since.
    var beforeLastStroke: (session: Session, step: Step<P>)? {
        guard let stroke = lastStroke, !isDrawing, let result = model[model.currentID(of: stroke.result.id)],
            result.geometry == stroke.result.geometry, let step = model.history.replaceableStep(shaping: result.id)
        else { return nil }
        var earlier = self
        _ = earlier.model.apply(step.edits.reversed().map(\.inverse), by: .app)
        (earlier.hand, earlier.viewport, earlier.settings) = (stroke.hand, stroke.viewport, stroke.settings)
        earlier.selectedIDs = stroke.selectedIDs
        return (earlier, step)
    }

    /// The readings that can be chosen, but for the one in place, in the present view.
    var alternatives: [Alternative] {
        guard let stroke = lastStroke, let earlier = beforeLastStroke?.session else { return [] }
        let readings = stroke.hand.tool.readings(of: stroke.ink, in: earlier.workspace)
        return readings.filter { $0.reading != stroke.chosen ?? readings[0].reading }.map { alternative in
            var seen = alternative
            seen.paths = alternative.paths.map { $0.carried(from: stroke.viewport, to: viewport) }
            return seen
        }
    }
}
