/// What an app does with a server's answers. None of it is a step to undo.
extension OverlayModel {
    /// Writes the app's own data into an overlay, such as a server's revision. Undo and redo then keep it.
    ///
    /// - Throws: ``LassoError/Code/unknownOverlay``, or whatever `change` throws.
    @discardableResult
    public mutating func amend(_ id: OverlayID, _ change: (inout Overlay<P>) throws -> Void) throws -> OverlayChanges<P>
    {
        var amended = try existing(id)
        try change(&amended)
        guard amended.id == id else { throw LassoError("an amendment cannot change an overlay's id; use changeID") }
        return add(amended)
    }

    /// Swaps a temporary id for the real one. The overlay keeps its place, its steps to undo, and its selection.
    ///
    /// An overlay that has been deleted or undone meanwhile comes back with the new id.
    ///
    /// - Throws: ``LassoError/Code/duplicateID`` if an overlay has the new id.
    @discardableResult
    public mutating func changeID(_ old: OverlayID, to new: OverlayID) throws -> OverlayChanges<P> {
        guard old != new else { return OverlayChanges() }
        guard self[new] == nil else {
            throw LassoError("another overlay has the id \(new.description.quoted)", code: .duplicateID)
        }
        func renamed(_ overlay: Overlay<P>) -> Overlay<P> {
            var renamed = overlay
            renamed.id = new
            renamed.stored.id = nil
            return renamed
        }
        history.forget([new])
        history.amend(old, by: renamed)
        successors[new] = nil
        successors[old] = new
        log.note([])
        guard let overlay = self[old] else { return OverlayChanges() }
        return apply([removing(overlay), Edit(id: new, before: nil, after: renamed(overlay))], cause: .app)
    }

    /// The id by which an overlay goes now: the one that ``changeID(_:to:)`` gave it, or else the same.
    public func currentID(of id: OverlayID) -> OverlayID {
        self[id] == nil ? successors[id].map(currentID) ?? id : id
    }

    /// Takes back a change that a server has rejected, as if it had never been. Steps on other overlays stay.
    ///
    /// - Parameters:
    ///   - change: One of this model's changes, from a ``ChangeFeed``.
    ///   - includingLaterSteps: Whether to take back the steps that rest on it too.
    /// - Returns: What a map view must do.
    /// - Throws: ``LassoError/Code/laterStepsRestOnIt`` if its overlays have changed since, and that cannot or may not be
    ///   taken back too. The model is then as it was.
    @discardableResult
    public mutating func revert(_ change: ModelChange<P>, includingLaterSteps: Bool = false) throws -> OverlayChanges<P>
    {
        let chain = change.step.flatMap(history.chain)
        let isLatest = chain.map { $0.count == 1 || includingLaterSteps } ?? change.edits.allSatisfy(isStillInPlace)
        guard isLatest else {
            throw LassoError(
                "later changes rest on that step, so it cannot be reverted alone", code: .laterStepsRestOnIt)
        }
        let edits = chain?.flatMap(\.edits) ?? change.edits
        if let chain { history.remove(chain) } else { history.forget(edits.map(\.id)) }
        return apply(edits.reversed().map(\.inverse), cause: .app)
    }

    /// Makes another model's change in this one, as the app's doing, so that this stays a copy of it.
    @discardableResult
    public mutating func apply(_ change: ModelChange<P>) -> OverlayChanges<P> {
        counters.lastRank = change.edits.reduce(counters.lastRank) { max($0, $1.after?.rank ?? 0) }
        history.forget(change.edits.map(\.id))
        return apply(change.edits, cause: .app)
    }

    private func isStillInPlace(_ edit: Edit<P>) -> Bool {
        currentID(of: edit.id) == edit.id && !Edit(id: edit.id, before: edit.after, after: self[edit.id]).changesOverlay
    }
}

extension Overlay {
    /// This overlay with whatever differs between two others, geometry apart. Properties count one by one.
    func taking(differenceFrom old: Overlay, to new: Overlay) -> Overlay {
        var result = self
        func take<Value: Equatable>(_ field: WritableKeyPath<Overlay, Value>) {
            if old[keyPath: field] != new[keyPath: field] { result[keyPath: field] = new[keyPath: field] }
        }
        take(\.title)
        take(\.subtitle)
        take(\.marker)
        take(\.layer)
        take(\.level)
        take(\.origin)
        take(\.style)
        for member in old.properties.members + new.properties.members { take(\.properties[member.key]) }
        return result
    }
}
