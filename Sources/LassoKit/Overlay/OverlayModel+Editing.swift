/// The user's edits. Each is one step to undo, and one that throws changes nothing.
extension OverlayModel {
    /// Whether there is a step to take back.
    public var canUndo: Bool { history.lastDone != nil }
    /// Whether there is an undone step to repeat.
    public var canRedo: Bool { history.undoneCount > 0 }

    /// Takes back the last gesture or edit, if there is one.
    @discardableResult
    public mutating func undo() -> OverlayChanges<P> { apply(history.undo(), by: .user) }

    /// Repeats the step that was last undone, if there is one.
    @discardableResult
    public mutating func redo() -> OverlayChanges<P> { apply(history.redo(), by: .user) }

    /// Forgets every step, so that there is nothing to undo or redo.
    public mutating func clearHistory() {
        history = History()
        log.note([])
    }

    /// Makes several changes as one step to undo. If `changes` throws, none of them happens.
    ///
    /// ```swift
    /// var edited = model
    /// try edited.transaction { model in
    ///     model.insert(Overlay(id: "zone", try .circle(center: coordinate, radius: 50)))
    ///     try model.rename("zone", to: "Zone")
    /// }
    /// ```
    ///
    /// - Parameter changes: Changes the model in any way. All that it does to overlays is undone together, even what
    ///   would otherwise not be undone. What it does to layers and styles stays. All of it counts as the user's, so
    ///   give it no server's answers.
    @discardableResult
    public mutating func transaction(_ changes: (inout OverlayModel) throws -> Void) rethrows -> OverlayChanges<P> {
        var draft = self
        draft.history = History()
        try changes(&draft)
        let ids = draft.ids(changedSince: revision) ?? (store.all + draft.store.all).map(\.id).uniqued()
        let edits = edits(leadingTo: draft, among: ids)
        draft.history = history
        draft.history.record(edits)
        draft.log = log
        draft.log.note(ids)
        draft.ledger = ledger
        draft.ledger.note(edits)
        defer { self = draft }
        return OverlayChanges(from: shown(ids), to: draft.shown(ids))
    }

    /// Adds an overlay as the user's own doing, so that undo takes it away. It takes the place of one with its id.
    @discardableResult
    public mutating func insert(_ overlay: Overlay<P>) -> OverlayChanges<P> { commit([placing(overlay)]) }

    /// Removes all that the user drew. What the app added stays.
    @discardableResult
    public mutating func clear() -> OverlayChanges<P> { commit(store.members(of: .drawn).bottomFirst().map(removing)) }

    /// Removes an overlay.
    ///
    /// - Throws: ``LassoError/Code/unknownOverlay`` if no overlay has the id.
    @discardableResult
    public mutating func remove(_ id: OverlayID) throws -> OverlayChanges<P> { commit([removing(try existing(id))]) }

    /// Moves an overlay's ``OverlayGeometry/center`` to a position. It keeps its kind, and its size on the ground.
    ///
    /// - Throws: ``LassoError/Code/unknownOverlay`` if no overlay has the id, or a refusal if it would leave the map.
    @discardableResult
    public mutating func move(_ id: OverlayID, to position: P) throws -> OverlayChanges<P> {
        try edit(id) { $0 = try $0.moved(to: position) }
    }

    /// Gives an overlay a style of its own, or with `nil` takes that away.
    ///
    /// - Throws: ``LassoError/Code/unknownOverlay`` if no overlay has the id.
    @discardableResult
    public mutating func restyle(_ id: OverlayID, to style: OverlayStyle?) throws -> OverlayChanges<P> {
        try edit(id) { $0.style = style }
    }

    /// Changes an overlay's title.
    ///
    /// - Throws: ``LassoError/Code/unknownOverlay`` if no overlay has the id.
    @discardableResult
    public mutating func rename(_ id: OverlayID, to title: String?) throws -> OverlayChanges<P> {
        try edit(id) { $0.title = title }
    }

    /// Puts an overlay above the others of its level.
    ///
    /// - Throws: ``LassoError/Code/unknownOverlay`` if no overlay has the id.
    @discardableResult
    public mutating func bringToFront(_ id: OverlayID) throws -> OverlayChanges<P> {
        commit([placing(try existing(id), onTop: true)])
    }

    /// Changes anything about an overlay but its id.
    ///
    /// - Throws: ``LassoError/Code/unknownOverlay`` if no overlay has the id, or what `change` throws.
    @discardableResult
    public mutating func edit(_ id: OverlayID, _ change: (inout Overlay<P>) throws -> Void) throws -> OverlayChanges<P>
    {
        let before = try existing(id)
        var after = before
        try change(&after)
        guard after.id == id else { throw LassoError("an edit cannot change an overlay's id") }
        return commit(after == before ? [] : [placing(after)])
    }

    mutating func commit(_ step: [Edit<P>]) -> OverlayChanges<P> {
        history.record(step)
        return apply(step, by: .user)
    }

    /// Puts other edits in place of a step, as one change. An overlay that both add keeps its place in the order.
    mutating func replace(_ step: Step<P>, with given: [Edit<P>]) -> OverlayChanges<P> {
        let edits = given.map { edit in
            var after = edit.after
            if let rank = self[edit.id]?.rank { after?.rank = rank }
            return Edit(id: edit.id, before: edit.before, after: after)
        }
        history.replace(step, with: edits)
        return apply(step.edits.reversed().map(\.inverse) + edits, by: .user)
    }

    func wasAddedByLastStep(_ id: OverlayID) -> Bool {
        history.lastDone?.edits.contains { $0.id == id && $0.before == nil } ?? false
    }

    /// Takes back the last step as if it had never been.
    mutating func retractLastStep() -> OverlayChanges<P> {
        defer { history.forgetFuture() }
        return undo()
    }

    func existing(_ id: OverlayID) throws -> Overlay<P> {
        guard let overlay = self[id] else {
            throw LassoError("no overlay has the id \(id.description.quoted)", code: .unknownOverlay)
        }
        return overlay
    }
}
