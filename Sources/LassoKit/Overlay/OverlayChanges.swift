/// What a map view must do to keep mirroring the model: remove, then update, then add.
///
/// It names visible overlays only, so hiding a layer shows here as removals.
///
/// ```swift
/// let changes = OverlayChanges(from: model.visibleOverlays, to: expected.visibleOverlays)
/// print(changes.removed, changes.updated.map(\.id), changes.added.map(\.id))
/// ```
public struct OverlayChanges<P: Position>: Sendable, Hashable {
    /// The overlays that are no longer shown.
    public internal(set) var removed: [OverlayID] = []
    /// The overlays that are still shown, but differently.
    public internal(set) var updated: [Overlay<P>] = []
    /// The overlays that are newly shown, bottom first.
    public internal(set) var added: [Overlay<P>] = []

    /// No changes.
    public init() {}

    /// The least that turns one list of shown overlays into another, by identity.
    public init(from old: [Overlay<P>], to new: [Overlay<P>]) {
        guard !old.isEmpty else {
            added = new.bottomFirst()
            return
        }
        let before = Dictionary(old.map { ($0.id, $0) }) { _, last in last }
        let staying = Set(new.map(\.id))
        removed = old.map(\.id).filter { !staying.contains($0) }
        updated = new.filter { overlay in before[overlay.id].map { $0.rank != overlay.rank || $0 != overlay } ?? false }
        added = new.filter { before[$0.id] == nil }.bottomFirst()
    }

    /// The net effect of these changes and then some more.
    func followed(by later: OverlayChanges) -> OverlayChanges {
        guard !isEmpty, !later.isEmpty else { return isEmpty ? later : self }
        let superseded = Set(later.removed + later.updated.map(\.id))
        let wasShown = Set(removed + updated.map(\.id) + superseded).subtracting(added.map(\.id))
        let shown = (updated + added).filter { !superseded.contains($0.id) } + later.updated + later.added
        let staying = Set(shown.map(\.id))
        var net = OverlayChanges()
        net.removed = (removed + later.removed).filter { wasShown.contains($0) && !staying.contains($0) }
        net.updated = shown.filter { wasShown.contains($0.id) }
        net.added = shown.filter { !wasShown.contains($0.id) }.bottomFirst()
        return net
    }

    /// Whether there is nothing to do.
    public var isEmpty: Bool { removed.isEmpty && updated.isEmpty && added.isEmpty }
}
