extension Sketchpad {
    /// A selection of more vertices than this is shown only as far as it lies near the view.
    private static var longestWholeOutline: Int { 2_000 }

    /// Works out ``feedback`` anew, as is needed after the app has changed the model.
    ///
    /// - Returns: The feedback, if it has changed.
    @discardableResult
    public mutating func refreshFeedback() -> Feedback? {
        guard givesFeedback else { return nil }
        let workspace = session.workspace
        var new = Feedback()
        new.selectedIDs = workspace.selected.map(\.id)
        for hand in session.setAside {
            var other = Feedback()
            try? hand.tool.show(nil, in: workspace, on: &other)
            new.openOutline = other.openOutline
        }
        // What cannot be shown, such as a drag above the horizon, is refused in words when the finger lifts.
        try? session.hand.tool.show(session.gesture.stroke, in: workspace, on: &new)
        if !workspace.selected.isEmpty, new.draft.isEmpty {
            new.selectionOutline = workspace.selected.flatMap { outline(of: $0.geometry, in: workspace.view) }
            new.measure = new.measure ?? Feedback.Measure(of: workspace.selected)
        }
        if let stroke = session.gesture.stroke, !stroke.isTap, session.looksAhead, new.draft.isEmpty {
            lookAhead.look(at: stroke, with: session.hand.tool, in: workspace)
            new.followed = lookAhead.followed
            new.prediction = lookAhead.prediction
            new.measure = new.prediction?.measure ?? new.measure
        }
        guard new != feedback else { return nil }
        feedback = new
        return new
    }

    private func outline(of geometry: OverlayGeometry<P>, in view: Projection) -> [[Point]] {
        let plane = LocalPlane(around: geometry.box.center, pointSize: 1, on: P.surface)
        let (linework, middle) = (geometry.linework.map(plane.nearby), plane.origin)
        guard linework.contains(where: { $0.count > Self.longestWholeOutline }), let frame = viewport?.frame else {
            return view.viewPaths(of: geometry)
        }
        let window = view.window(around: frame, near: middle)
        return linework.map { path in
            view.viewPath(for: window.map(path.culled) ?? path, middle: middle).culled(
                to: frame.expanded(by: frame.diagonal))
        }
    }
}
