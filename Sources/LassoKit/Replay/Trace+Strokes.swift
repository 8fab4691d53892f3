extension Trace {
    /// The strokes that are left at the end, in the view in which the last of them was drawn.
    ///
    /// Pinches, cancelled strokes, and those that were undone or cleared are left out.
    ///
    /// - Throws: A ``LassoError`` that names the event, if a touch is out of range or a stroke is past the ``Limits``.
    public func strokes() throws -> [[Point]] {
        try surface == .canvas ? strokes(on: Point.self) : strokes(on: Coordinate.self)
    }

    /// Played as routes, every stroke but a tap is an overlay of its own, so the model tells which are left.
    private func strokes<P: Position>(on _: P.Type) throws -> [[Point]] {
        var replayer = try TraceReplayer<P>(replacingTools { _ in .route })
        var drawn: [(outcome: Outcome<P>, viewport: Viewport?)] = []
        while let update = try replayer.step(showsPreviews: false) {
            if !update.changes.removed.isEmpty { drawn.removeAll { $0.outcome.overlay == nil } }
            guard let outcome = update.outcome, outcome.overlay != nil || outcome.reason == .tap else { continue }
            drawn.append((outcome, replayer.sketchpad.viewport))
        }
        let left = drawn.filter { $0.outcome.overlay.map { replayer.sketchpad.model[$0.id] != nil } ?? true }
        let view = left.last?.viewport
        return try left.map { outcome, viewport in
            viewport == view
                ? outcome.stroke
                : Projection(view).viewPoints(for: try outcome.stroke.map(Projection(viewport).position))
        }
    }
}
