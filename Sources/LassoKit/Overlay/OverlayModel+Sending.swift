/// Sending the user's edits to a server, and taking its answers. All of this is kept in a saved ``SketchState``.
extension OverlayModel {
    /// The net effect of the user's edits since the server last agreed, oldest first.
    ///
    /// A change that has a conflict is left out until that is resolved. One that ``nextToSend()`` gave stays as it was
    /// until it is answered, and later edits to its overlays wait for that.
    ///
    /// - Complexity: O(*k* log *k*) in the number of changed overlays, however large the model is.
    public var unsent: [UnsentChange<P>] {
        let waiting = Set(ledger.inFlight.flatMap(\.entries).map(\.id))
        return ledger.inFlight
            + ledger.groups().filter { $0.allSatisfy { $0.disputed.isEmpty && !waiting.contains($0.id) } }.map {
                group in
                UnsentChange(
                    number: group.map(\.number).max() ?? 0,
                    entries: group.map { UnsentChange.Entry(id: $0.id, before: $0.base, after: self[$0.id]) },
                    isInFlight: false)
            }
    }

    /// Returns the oldest unsent change, and the very same again until it is answered, also after a kill.
    ///
    /// So if the answer is lost, the server gets a repeat that it knows by its number, whatever the user has done since.
    /// Save the state before sending it.
    public mutating func nextToSend() -> UnsentChange<P>? {
        guard ledger.inFlight.isEmpty, let oldest = unsent.first else { return ledger.inFlight.first }
        noteSyncing()
        ledger.lastNumber += 1
        ledger.inFlight = [UnsentChange(number: ledger.lastNumber, entries: oldest.entries, isInFlight: true)]
        return ledger.inFlight.first
    }

    /// Notes that the server took a change. What the user has done since stays unsent, and undo works as before.
    ///
    /// - Parameters:
    ///   - change: The change that was sent. A second answer to one from ``nextToSend()`` does nothing.
    ///   - ids: The real id for each temporary one, if the server gives ids.
    /// - Returns: What a map view must do.
    @discardableResult
    public mutating func accept(_ change: UnsentChange<P>, ids: [OverlayID: OverlayID] = [:]) -> OverlayChanges<P> {
        var changes = OverlayChanges<P>()
        for sent in answered(change) {
            let id = currentID(of: sent.id)
            var entry = ledger[id] ?? SyncLedger.Entry(id: id, base: self[id], number: change.number)
            let agreed = outcome(of: sent, over: entry.base, as: id)
            // An echo that came before its answer looked like someone else's change.
            entry.disputed.removeAll {
                !Overlay.differences(sent.after, agreed).contains($0)
                    && Overlay.differences(sent.before, sent.after).contains($0)
            }
            entry.base = agreed
            ledger.keep(entry, ifDifferentFrom: self[id])
            if let real = ids[sent.id] { changes = changes.followed(by: give(id, realID: real)) }
        }
        return changes
    }

    /// Notes that the server refused a change. Its overlays go back to the server's version, as one step that the user
    /// can undo. Any that the user has changed since stay, and stay unsent.
    @discardableResult
    public mutating func reject(_ change: UnsentChange<P>) -> OverlayChanges<P> {
        let edits = answered(change).compactMap { sent -> Edit<P>? in
            let id = currentID(of: sent.id)
            guard let entry = ledger[id],
                Overlay.differences(self[id], outcome(of: sent, over: entry.base, as: id)).isEmpty
            else { return nil }
            return entry.base.map { placing($0) } ?? self[id].map(removing)
        }
        return commit(edits)
    }

    /// Notes that the server did not take a change because it has a newer version than `before`.
    ///
    /// The edits stay unsent. Once ``receive(_:)`` has merged that version, they are offered anew.
    public mutating func retry(_ change: UnsentChange<P>) { _ = answered(change) }

    /// Swaps a temporary id for the real one. The overlay keeps its place, its steps to undo, and its selection.
    ///
    /// An overlay that has been deleted or undone meanwhile comes back with the new id.
    ///
    /// - Throws: ``LassoError/Code/duplicateID`` if an overlay has the new id.
    @discardableResult
    public mutating func changeID(_ old: OverlayID, to new: OverlayID) throws -> OverlayChanges<P> {
        guard old == new || self[new] == nil else {
            throw LassoError("another overlay has the id \(new.description.quoted)", code: .duplicateID)
        }
        return give(old, realID: new)
    }

    /// Returns the id by which an overlay goes now: the real one that it was given, or else the same.
    public func currentID(of id: OverlayID) -> OverlayID {
        var current = id
        while self[current] == nil, let next = ledger.successor(of: current) { current = next }
        return current
    }

    mutating func noteSyncing() {
        ledger.isSyncing = true
        log.note([])
    }

    /// Returns the entries that an answer is about, which are none if the change has been answered before.
    private mutating func answered(_ change: UnsentChange<P>) -> [UnsentChange<P>.Entry] {
        noteSyncing()
        guard change.isInFlight else { return change.entries }
        defer { ledger.inFlight.removeAll { $0.number == change.number } }
        return ledger.inFlight.first { $0.number == change.number }?.entries ?? []
    }

    /// Returns a sent version with whatever the server or the app has written since it was sent.
    private func outcome(of sent: UnsentChange<P>.Entry, over base: Overlay<P>?, as id: OverlayID) -> Overlay<P>? {
        let since = Overlay.differences(sent.before, base)
        guard since != [.existence] else { return base }
        var result = base.flatMap { sent.after?.taking(since, from: $0) } ?? sent.after
        result?.id = id
        return result
    }

    /// If the server's echo has come first, the overlay is here twice, and the two are made one.
    private mutating func give(_ old: OverlayID, realID new: OverlayID) -> OverlayChanges<P> {
        guard old != new else { return OverlayChanges() }
        func renamed(_ overlay: Overlay<P>) -> Overlay<P> {
            var renamed = overlay
            renamed.id = new
            renamed.stored.id = nil
            return renamed
        }
        let twin = self[new].map { (shown: $0, base: ledger[new]?.base ?? $0) }
        var changes = withdraw([new])
        history.amend(old, by: renamed)
        ledger.amend(old, to: new, by: renamed)
        ledger.note(swapping: old, for: new)
        log.note([])
        if let overlay = self[old] {
            changes = changes.followed(
                by: apply([removing(overlay), Edit(id: new, before: nil, after: renamed(overlay))], by: .app))
        }
        guard let twin else { return changes }
        changes = changes.followed(by: receive(twin.base))
        let edited = try? edit(new) { $0 = $0.taking(Overlay.differences(twin.base, twin.shown), from: twin.shown) }
        return changes.followed(by: edited ?? OverlayChanges())
    }
}
