/// Taking in what others have changed, by a three-way merge with the version that the server last agreed to.
extension OverlayModel {
    /// The overlays in which the user and the server have changed the same thing, oldest edit first.
    public var conflicts: [SyncConflict<P>] {
        ledger.entries.filter { !$0.disputed.isEmpty }.map {
            SyncConflict(id: $0.id, fields: $0.disputed, mine: self[$0.id], theirs: $0.base)
        }
    }

    /// Takes the server's version of an overlay. It is no step to undo, and is not sent.
    ///
    /// The geometry, the title, the style and each property are merged one by one. Where the user has changed the same one,
    /// the user's version stays and there is a conflict. An overlay that is here keeps its layer and its level, unless the
    /// server's version names others than the defaults.
    @discardableResult
    public mutating func receive(_ overlay: Overlay<P>) -> OverlayChanges<P> {
        noteSyncing()
        var theirs = overlay
        if let known = ledger[overlay.id]?.base ?? self[overlay.id] {
            let defaults = Overlay(id: overlay.id, overlay.geometry)
            let unnamed = [OverlayField.layer, .level, .origin].filter {
                !Overlay.differences(overlay, defaults).contains($0)
            }
            // An equal geometry keeps how it was drawn, unless it brings altitudes.
            let isSameGeometry = known.geometry == overlay.geometry && overlay.stored.altitudes == nil
            theirs = overlay.taking(unnamed + (isSameGeometry ? [.geometry] : []), from: known)
        }
        return merge(theirs, as: overlay.id)
    }

    /// Takes the news that the server has deleted an overlay. If the user has changed it, it stays and there is a conflict.
    @discardableResult
    public mutating func receive(removalOf id: OverlayID) -> OverlayChanges<P> {
        noteSyncing()
        return merge(nil, as: currentID(of: id))
    }

    /// Settles a conflict. Giving way is a step that the user can undo, and keeps the user's edits to other fields.
    @discardableResult
    public mutating func resolve(_ id: OverlayID, keeping choice: ConflictChoice) -> OverlayChanges<P> {
        guard let entry = ledger[id], !entry.disputed.isEmpty else { return OverlayChanges() }
        noteSyncing()
        ledger[id]?.disputed = []
        guard choice == .theirs else { return OverlayChanges() }
        let settled = entry.base.map { self[id]?.taking(entry.disputed, from: $0) ?? $0 }
        return commit([settled.map { placing($0) } ?? self[id].map(removing)].compactMap { $0 })
    }

    /// Returns the areas whose unsent outlines overlap an overlay, such as a neighbour that has just been received.
    ///
    /// - Throws: ``LassoError/Code/topologyFailure`` if GEOS cannot carry it out.
    public func unsentOverlays(overlapping id: OverlayID) throws -> [Overlay<P>] {
        guard let overlay = self[id], let area = overlay.area else { return [] }
        return try store.overlays(near: overlay.geometry.box).bottomFirst().filter { other in
            guard other.id != id, let entry = ledger[other.id], entry.base?.geometry != other.geometry,
                let own = other.area
            else { return false }
            return try own.intersection(area).size > .roundingError * own.size
        }
    }

    private mutating func merge(_ theirs: Overlay<P>?, as id: OverlayID) -> OverlayChanges<P> {
        let mine = self[id]
        var entry = ledger[id] ?? SyncLedger.Entry(id: id, base: mine, number: ledger.lastNumber)
        let sent = ledger.sentEntry(for: id)
        var (news, edits) = (Overlay.differences(entry.base, theirs), Overlay.differences(entry.base, mine))
        if entry.base == nil, let mine, let theirs {
            // Both made it, so each has changed whatever it has set.
            let blank = Overlay(id: id, theirs.geometry)
            (news, edits) = (Overlay.differences(blank, theirs) + [.geometry], Overlay.differences(blank, mine))
        }
        if let sent, case let unlikeSent = Overlay.differences(sent.after, theirs), unlikeSent != [.existence] {
            // What the server has as it was sent is this device's own echo, and no news.
            news.removeAll { !unlikeSent.contains($0) }
        }
        let isWhole = news == [.existence] || edits == [.existence]
        let taken = news.filter { isWhole ? edits.isEmpty : !edits.contains($0) }
        entry.disputed =
            (entry.disputed + (isWhole && taken.isEmpty && !news.isEmpty ? [.existence] : news.filter(edits.contains)))
            .uniqued()
        entry.base = theirs

        let merged =
            taken == [.existence]
            ? theirs : edits.isEmpty && sent == nil ? theirs : theirs.flatMap { mine?.taking(taken, from: $0) } ?? mine
        // Undo must not bring back what the server has replaced, even in an overlay that the user has deleted.
        let replaced = mine == nil ? news : taken
        if replaced.contains(.geometry) || replaced.contains(.existence) {
            history.forget([id])
        } else if let theirs, !replaced.isEmpty {
            history.amend(id) { $0.taking(replaced, from: theirs) }
        }
        ledger.keep(entry, ifDifferentFrom: merged)
        return apply([merged.map { placing($0) } ?? mine.map(removing)].compactMap { $0 }, by: .app)
    }
}
