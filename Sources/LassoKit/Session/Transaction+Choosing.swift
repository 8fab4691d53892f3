extension Transaction {
    /// Reads the last stroke again, from the state before it, and puts the result in place of its step.
    mutating func choose(_ reading: StrokeReading) throws {
        guard var stroke = session.lastStroke, let (earlier, step) = session.beforeLastStroke else {
            return report(Update(ending: Outcome(reason: .notOnOffer)))
        }
        let present = session
        var trial = self
        (trial.session, trial.update) = (earlier, Update())
        try trial.carryOut(asking: stroke.hand.tool) { tool, workspace in
            guard let place = tool.readings(of: stroke.ink, in: workspace).firstIndex(where: { $0.reading == reading })
            else {
                return .nothing(.notOnOffer)
            }
            var proposal = try tool.read(stroke.ink, in: place == 0 ? workspace : workspace.choosing(reading))
            proposal.outcome.stroke = stroke.ink.points.carried(from: stroke.viewport, to: present.viewport)
            proposal.placed = Self.overlays(proposal.placed, takingOverFrom: step, in: present.model)
            return proposal
        }
        consulted = trial.consulted
        session.script = trial.session.script
        guard var outcome = trial.update.outcome else { return }
        guard let new = trial.session.model.history.lastDone, new !== earlier.model.history.lastDone else {
            return report(Update(ending: outcome))
        }
        session.model.counters = trial.session.model.counters
        let changes = session.model.replace(step, with: new.edits)
        if session.hand.name == stroke.hand.name { session.hand.tool = trial.session.hand.tool }
        outcome.overlay = outcome.overlay.flatMap { session.model[$0.id] }
        stroke.chosen = reading
        stroke.result = outcome.overlay ?? stroke.result
        session.lastStroke = stroke
        report(Update(ending: outcome, changes: changes))
    }

    /// New overlays get the ids of those that a step added, and all that the app has written into them since.
    private static func overlays(_ placed: [Overlay<P>], takingOverFrom step: Step<P>, in model: OverlayModel<P>)
        -> [Overlay<P>]
    {
        var added = step.edits.filter { $0.before == nil }.compactMap { model[$0.id] }[...]
        return placed.map { overlay in
            guard overlay.id == .unassigned, let forerunner = added.popFirst() else { return overlay }
            var successor = overlay.taking(differenceFrom: overlay, to: forerunner)
            successor.id = forerunner.id
            return successor
        }
    }
}
