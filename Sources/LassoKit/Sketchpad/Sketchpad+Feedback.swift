extension Sketchpad {
    /// Whether what lifting would do is worked out while the finger moves.
    var looksAhead: Bool {
        settings.predicts
            || hand.showsInk
                && (settings.snapping.moment == .hold || settings.followsOverlays || !guides.isEmpty
                    || !tracedGuides.isEmpty)
    }

    /// Works out ``feedback`` anew, as is needed after the app has changed the model.
    ///
    /// - Returns: The feedback, if it has changed.
    @discardableResult
    public mutating func refreshFeedback() -> Feedback? {
        guard givesFeedback else { return nil }
        let workspace = workspace
        var new = Feedback()
        new.selection = workspace.selection?.id
        // What cannot be shown, such as a drag above the horizon, is refused in words when the finger lifts.
        try? hand.tool.show(gesture.stroke, in: workspace, on: &new)
        if let geometry = workspace.selection?.geometry, new.draft.isEmpty {
            new.selectionOutline = workspace.view.viewPaths(of: geometry)
            new.measure = new.measure ?? Feedback.Measure(of: geometry)
        }
        if let stroke = gesture.stroke, !stroke.isTap, looksAhead, new.draft.isEmpty {
            lookAhead.look(at: stroke, with: hand.tool, in: workspace)
            new.followed = lookAhead.followed
            new.prediction = lookAhead.prediction
            new.measure = new.prediction?.measure ?? new.measure
        }
        guard new != feedback else { return nil }
        feedback = new
        return new
    }
}
