/// Everything on the map, by identity, with layers and undo. Each change says what a map view must do to mirror it.
///
/// ```swift
/// var model = OverlayModel<Coordinate>()
/// let changes = model.add(Overlay(id: "gate", try .annotation(at: coordinate), title: "Gate"))
/// print(changes.added.count)
/// ```
///
/// - Complexity: Copying is O(1), and a change to one overlay is O(log *n*), in a copy too.
public struct OverlayModel<P: Position>: Sendable {
    @CopyOnWrite private(set) var store: OverlayStore<P> = OverlayStore()
    private(set) var layerList: LayerList = LayerList()
    @CopyOnWrite var history: History<P> = History()
    var log: ChangeLog = ChangeLog()
    @CopyOnWrite var ledger: SyncLedger<P> = SyncLedger()
    package var counters: Counters = Counters()
    /// The style of each kind of overlay. Change it with ``setStyles(_:)``.
    public private(set) var styles: StyleSheet = .standard

    package var stored: StoredDocumentData = StoredDocumentData()

    /// An empty model.
    @_specialize(where P == Coordinate)
    @_specialize(where P == Point)
    public init() {}

    /// The layers, in the order in which they were first named.
    public var layers: [OverlayLayer] { layerList.all }

    /// Every overlay, hidden ones too, bottom first.
    ///
    /// - Complexity: O(*n* log *n*).
    public var overlays: [Overlay<P>] {
        @_specialize(where P == Coordinate)
        @_specialize(where P == Point)
        get { store.all.bottomFirst() }
    }

    /// The overlays that a map view shows, bottom first.
    public var visibleOverlays: [Overlay<P>] { overlays.filter(isVisible) }

    /// The number of overlays, hidden ones too.
    public var count: Int { store.count }

    /// The overlay with an id.
    public subscript(id: OverlayID) -> Overlay<P>? {
        @_specialize(where P == Coordinate)
        @_specialize(where P == Point)
        get { store[id] }
    }

    /// Adds the app's overlays on top. One whose id is already here takes that overlay's place.
    ///
    /// This is the app's doing and not the user's, so it is not a step to undo. If it changes an overlay's geometry,
    /// the steps that changed that overlay can no longer be undone. If not, they can, and keep what the app wrote.
    /// In a model that syncs, it never overwrites an edit that is still unsent.
    @discardableResult
    public mutating func add(_ overlays: Overlay<P>...) -> OverlayChanges<P> { add(contentsOf: overlays) }

    /// Adds several of the app's overlays, as ``add(_:)`` does.
    @discardableResult
    public mutating func add(contentsOf overlays: [Overlay<P>]) -> OverlayChanges<P> {
        applyForApp(overlays.map { placing($0) }, sparingUnsent: ledger.isSyncing)
    }

    /// Writes the app's own data into an overlay, such as a server's revision. It is not sent, and undo and redo keep it.
    ///
    /// - Throws: ``LassoError/Code/unknownOverlay``, or whatever `change` throws.
    @discardableResult
    public mutating func amend(_ id: OverlayID, _ change: (inout Overlay<P>) throws -> Void) throws -> OverlayChanges<P>
    {
        var amended = try existing(id)
        try change(&amended)
        guard amended.id == id else { throw LassoError("an amendment cannot change an overlay's id; use changeID") }
        return applyForApp([placing(amended)], sparingUnsent: false)
    }

    /// Adds overlays whose ids are new to the model, and spends no time on telling a view.
    @_specialize(where P == Coordinate)
    @_specialize(where P == Point)
    package mutating func add(loaded overlays: [Overlay<P>]) {
        for var overlay in overlays {
            counters.note(placing: overlay.id)
            overlay.rank = counters.lastRank
            let placed = styled(overlay)
            store[overlay.id] = placed
        }
        let ids = overlays.map(\.id)
        history.forget(ids)
        log.note(ids)
    }

    /// Removes overlays for the app, with any edits to them. Undo does not bring them back, and nothing is sent.
    @discardableResult
    public mutating func withdraw(_ ids: [OverlayID]) -> OverlayChanges<P> {
        applyForApp(ids.map { Edit(id: $0, before: store[$0], after: nil) }, sparingUnsent: false)
    }

    /// Makes these the only overlays of a layer. Those that are the same as before are left alone.
    @discardableResult
    public mutating func replace(layer name: String, with overlays: [Overlay<P>]) -> OverlayChanges<P> {
        let staying = Set(overlays.map(\.id))
        let removals = members(of: name).filter { !staying.contains($0.id) }.map(removing)
        let placements = overlays.map { overlay in
            var member = overlay
            member.layer = name
            return placing(member)
        }
        return applyForApp(removals + placements, sparingUnsent: ledger.isSyncing)
    }

    /// Shows or hides a layer, which need not have any overlays yet.
    @discardableResult
    public mutating func setVisible(_ isVisible: Bool, layer name: String) -> OverlayChanges<P> {
        restyling(members(of: name)) { $0.layerList[name].isVisible = isVisible }
    }

    /// Lets the user correct a layer's overlays, such as fields from a server, or stops that.
    public mutating func setEditable(_ isEditable: Bool, layer name: String) {
        _ = restyling([]) { $0.layerList[name].isEditable = isEditable }
    }

    /// Has the `avoid` mode keep clear of a layer's areas, such as the neighbours' land, even if it is hidden or locked.
    public mutating func setAvoided(_ isAvoided: Bool, layer name: String) {
        _ = restyling([]) { $0.layerList[name].isAvoided = isAvoided }
    }

    /// Whether the user may correct an overlay: one that was drawn, or is in a layer that was made editable.
    public func isEditable(_ overlay: Overlay<P>) -> Bool {
        overlay.origin == .drawn || layerList[overlay.layer].isEditable
    }

    /// Sets the style of a layer's overlays, or with `nil` leaves it to their kinds.
    @discardableResult
    public mutating func setStyle(_ style: OverlayStyle?, layer name: String) -> OverlayChanges<P> {
        restyling(members(of: name)) { $0.layerList[name].style = style }
    }

    /// Sets the style of each kind of overlay.
    @discardableResult
    public mutating func setStyles(_ styles: StyleSheet) -> OverlayChanges<P> {
        restyling(overlays) { $0.styles = styles }
    }

    package var revision: Revision { log.latest }

    /// The overlays that may have changed since a revision, or `nil` if any may have.
    package func ids(changedSince revision: Revision) -> [OverlayID]? { log.ids(changedSince: revision) }

    /// The overlay that now goes by an id, if the user can see it and may correct it.
    func correctable(_ id: OverlayID) -> Overlay<P>? {
        self[currentID(of: id)].flatMap { isVisible($0) && isEditable($0) ? $0 : nil }
    }

    package func isVisible(_ overlay: Overlay<P>) -> Bool { layerList[overlay.layer].isVisible }

    /// The style that an overlay has if it has none of its own.
    package func inheritedStyle(of overlay: Overlay<P>) -> OverlayStyle {
        layerList[overlay.layer].style ?? styles.style(for: overlay)
    }

    /// The edit that puts an overlay in its namesake's place, or on top.
    mutating func placing(_ overlay: Overlay<P>, onTop: Bool = false) -> Edit<P> {
        var placed = overlay
        let before = store[overlay.id]
        if before == nil || onTop { counters.note(placing: overlay.id) }
        placed.rank = onTop ? counters.lastRank : before?.rank ?? counters.lastRank
        return Edit(id: overlay.id, before: before, after: placed)
    }

    func removing(_ overlay: Overlay<P>) -> Edit<P> { Edit(id: overlay.id, before: overlay, after: nil) }

    /// Carries out edits, which cannot fail, and gives their net effect on the view.
    mutating func apply(_ edits: [Edit<P>], by author: Author) -> OverlayChanges<P> {
        guard !edits.isEmpty else { return OverlayChanges() }
        let ids = edits.count == 1 ? [edits[0].id] : edits.map(\.id).uniqued()
        let before = ids.map { store[$0] }
        for edit in edits {
            let after = edit.after.map { styled($0) }
            store[edit.id] = after
        }
        let net = zip(ids, before).map { Edit(id: $0, before: $1, after: store[$0]) }
        if author == .user { ledger.note(net) }
        log.note(ids)
        return OverlayChanges(
            from: net.compactMap(\.before).filter(isVisible), to: net.compactMap(\.after).filter(isVisible))
    }

    /// What differs between this model and another, as far as some overlays go.
    func edits(leadingTo other: OverlayModel, among ids: [OverlayID]) -> [Edit<P>] {
        ids.map { Edit(id: $0, before: self[$0], after: other[$0]) }.filter(\.changesOverlay)
    }

    private mutating func applyForApp(_ given: [Edit<P>], sparingUnsent: Bool) -> OverlayChanges<P> {
        let edits = sparingUnsent && !ledger.isEmpty ? given.compactMap(withoutUnsent) : given
        var replaced: [OverlayID] = []
        for edit in edits {
            guard let before = edit.before, let after = edit.after else {
                replaced.append(edit.id)
                if !ledger.isEmpty { ledger[edit.id] = nil }
                continue
            }
            let written = Overlay.differences(before, after)
            if written.contains(.geometry) {
                replaced.append(edit.id)
            } else if !written.isEmpty {
                history.amend(edit.id) { $0.taking(written, from: after) }
            }
            guard !written.isEmpty, !ledger.isEmpty || !ledger.inFlight.isEmpty else { continue }
            ledger.amend(edit.id) { $0.taking(written, from: after) }
            if let entry = ledger[edit.id] { ledger.keep(entry, ifDifferentFrom: after) }
        }
        history.forget(replaced)
        return apply(edits, by: .app)
    }

    /// Returns an edit of the app's without what would overwrite the user's unsent work, or `nil` if that is all of it.
    private func withoutUnsent(_ edit: Edit<P>) -> Edit<P>? {
        guard let entry = ledger[edit.id] else { return edit }
        guard let mine = edit.before, let new = edit.after, let base = entry.base else { return nil }
        return Edit(id: edit.id, before: mine, after: new.taking(Overlay.differences(base, mine), from: mine))
    }

    /// Takes the layers and styles of a recording.
    mutating func setLook(layers: [OverlayLayer]?, styles: StyleSheet?) -> OverlayChanges<P> {
        let list = layers.map(LayerList.init) ?? layerList
        let isSame = list.changed == layerList.changed && styles ?? self.styles == self.styles
        return restyling(isSame ? [] : overlays) { model in
            model.layerList = list
            model.styles = styles ?? model.styles
        }
    }

    private mutating func restyling(_ affected: [Overlay<P>], by change: (inout OverlayModel) -> Void)
        -> OverlayChanges<P>
    {
        let before = affected.filter(isVisible)
        change(&self)
        for overlay in affected {
            let restyled = styled(overlay)
            store[overlay.id] = restyled
        }
        log.note(affected.map(\.id))
        return OverlayChanges(from: before, to: shown(affected.map(\.id)))
    }

    private mutating func styled(_ overlay: Overlay<P>) -> Overlay<P> {
        var styled = overlay
        layerList.mention(overlay.layer)
        styled.appearance = overlay.style ?? inheritedStyle(of: overlay)
        return styled
    }

    package func shown(_ ids: [OverlayID]) -> [Overlay<P>] { ids.compactMap { store[$0] }.filter(isVisible) }

    private func members(of layer: String) -> [Overlay<P>] { store.members(of: .layer(layer)).bottomFirst() }
}

/// Who made a change. The user's are sent to a server.
enum Author { case user, app }

extension OverlayModel: Equatable {
    /// Whether two models have the same overlays in the same order, and the same layers and styles.
    /// Their undo history does not count, so a model equals itself saved and reloaded.
    public static func == (first: OverlayModel, second: OverlayModel) -> Bool {
        first.revision == second.revision
            || first.count == second.count && first.styles == second.styles
                && first.layerList.changed == second.layerList.changed && first.overlays == second.overlays
    }
}

extension Array {
    func bottomFirst<P>() -> [Overlay<P>] where Element == Overlay<P> {
        guard count > 1 else { return self }
        let places = enumerated().map { (tier: $1.tier, rank: $1.rank, index: $0) }
        return places.sorted { $0 < $1 }.map { self[$0.index] }
    }
}
