/// An event that has been worked out and not yet committed, so that the app can be asked about it in between.
package struct PendingEvent<P: Position> {
    fileprivate let event: TraceEvent
    fileprivate let transaction: Result<Transaction<P>, any Error>
    fileprivate let edition: Int
}

/// The one way in: an event is proposed, which may throw and changes nothing, and then committed, which cannot fail.
extension Sketchpad {
    @_specialize(where P == Coordinate)
    @_specialize(where P == Point)
    package mutating func take(_ event: TraceEvent) throws -> Update<P> {
        if case .touch(let touch) = event {
            try touch.validate()
            if session.gesture.meaning(of: touch) == .extends { return try extendStroke(to: touch) }
        }
        return try commit(proposal(of: event, review: review))
    }

    /// Works out an event with another review than the sketchpad's own; or gives `nil` if no review can come into it.
    package func pending(_ event: TraceEvent, review: ((inout Draft<P>) -> Void)?) -> PendingEvent<P>? {
        if case .touch(let touch) = event,
            (try? touch.validate()) == nil || session.gesture.meaning(of: touch) == .extends
        {
            return nil
        }
        return proposal(of: event, review: review)
    }

    /// Carries out an event. If it failed, nothing changes, but a stroke that it was to finish is dropped.
    @_specialize(where P == Coordinate)
    @_specialize(where P == Point)
    package mutating func commit(_ pending: PendingEvent<P>) throws -> Update<P> {
        switch pending.transaction {
        case .success(let transaction) where pending.edition != edition:
            // The app changed the sketchpad as it reviewed, so the event is worked out again with its verdicts.
            let verdicts = session.script.verdicts
            session.script.verdicts += transaction.consulted.verdicts
            defer { session.script.verdicts = verdicts }
            return try commit(proposal(of: pending.event, review: nil))
        case .success(let transaction):
            move(to: transaction.session, by: pending.event, consulting: transaction.consulted)
            let update = transaction.update.showing(refreshFeedback())
            guard givesFeedback, session.lastStroke != nil, update.outcome != nil else { return update }
            return update.offering { [session] in session.alternatives }
        case .failure(let error):
            if session.finishesStroke(pending.event), let stroke = session.gesture.stroke {
                var next = session
                next.gesture.end()
                move(
                    to: next, by: .touch(Touch(.cancelled, at: stroke.first, finger: stroke.finger)),
                    consulting: Consulted())
            }
            throw error
        }
    }

    /// Takes a touch as `handle(_:)` would, if it does no more than extend the stroke and nobody watches.
    mutating func takeMove(_ touch: Touch) -> Bool {
        session.gesture.meaning(of: touch) == .extends && (try? touch.validate()) != nil
            && (try? session.gesture.extend(to: touch)) != nil
    }

    private func proposal(of event: TraceEvent, review: ((inout Draft<P>) -> Void)?) -> PendingEvent<P> {
        PendingEvent(
            event: event, transaction: Result { try Transaction(event, in: session, ids: ids, review: review) },
            edition: edition)
    }

    private mutating func move(to next: Session<P>, by event: TraceEvent, consulting consulted: Consulted<P>) {
        if isRecording, recording == nil, !session.isDrawing, next.isDrawing || event.isCommand {
            recording = Recording(of: session, startingAt: event.time)
        }
        recording?.note(event, from: session, to: next, consulting: consulted)
        if next.gesture.stroke?.count ?? 1 == 1 { lookAhead = LookAhead() } else { lookAhead.invalidate() }
        session = next
    }

    /// Nearly every touch does only this, which changes nothing if it fails and so needs no copy of the session.
    private mutating func extendStroke(to touch: Touch) throws -> Update<P> {
        try session.gesture.extend(to: touch)
        recording?.note(.touch(touch), from: session, to: session, consulting: Consulted())
        guard session.hand.showsInk else {
            let isIgnored = session.gesture.stroke.map { $0.isTap && session.hand.tool.ignores(tapSoFar: $0) } ?? false
            return Update(preview: session.wholePreview).showing(
                isIgnored || !session.hand.ownsDrag ? nil : refreshFeedback())
        }
        let update = Update<P>(preview: StrokePreview(adding: touch.location, style: session.previewStyles.line))
        return session.looksAhead ? update.showing(refreshFeedback()) : update
    }
}
