/// What each touch does, but for one that only extends the stroke and so needs no transaction.
extension Transaction {
    mutating func take(_ touch: Touch) throws {
        switch session.gesture.meaning(of: touch) {
        case .begins, .restarts:
            try finishUnendedStroke()
            begin(touch)
        case .displacesPalm:
            abandonStroke(.palm)
            session.gesture.sideline()
            begin(touch)
        case .ends:
            try session.gesture.extend(to: touch)
            try finishStroke()
        case .cancels:
            abandonStroke(.cancelled)
            session.gesture.end()
        case .pinches:
            abandonStroke(.pinch)
            session.gesture.pinch(with: touch)
        case .bystander:
            session.gesture.note(bystander: touch)
            if touch.phase == .began, session.gesture.stroke?.isPen != true { update = update.adding(.extraFinger) }
        case .stray, .extends:
            update = update.adding(.strayTouch)
        }
    }

    mutating func finishUnendedStroke() throws {
        guard session.isDrawing else { return }
        try finishStroke()
        update = update.adding(.missingEnd)
    }

    mutating func abandonStroke(_ reason: NoOverlayReason) {
        guard let stroke = session.gesture.stroke else { return }
        report(Update(ending: Outcome(reason: reason, stroke: stroke.points(in: Projection(session.viewport)))))
    }

    private mutating func begin(_ touch: Touch) {
        takeUpChosenTool()
        session.gesture.begin(Stroke(touch))
        let workspace = session.workspace
        session.hand.ownsDrag = session.hand.tool.begin(at: touch.location, in: workspace)
        report(Update(preview: session.wholePreview))
    }

    private mutating func finishStroke() throws {
        guard let ink = try session.gesture.stroke?.ink(in: Projection(session.viewport)) else { return }
        try session.settings.validate()
        let (hand, selectedIDs) = (session.hand, session.selectedIDs)
        try carryOut(asking: session.hand.tool) { tool, workspace in
            var proposal = try tool.read(ink, in: workspace)
            proposal.outcome.stroke = ink.points
            return proposal
        }
        if hand.tool.offersAlternatives, let result = update.finished {
            session.lastStroke = LastStroke(
                ink: ink, hand: hand, viewport: session.viewport, settings: session.settings, selectedIDs: selectedIDs,
                result: result)
        }
        session.gesture.end()
    }
}
