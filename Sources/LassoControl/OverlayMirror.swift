import LassoKit

/// What a host shows, in order, so that each change can be told to it by identity and place.
struct OverlayMirror<P: Position> {
    typealias HostCall = @MainActor (any SketchHost<P>) -> Void

    /// Where an overlay stands in the order of painting.
    private struct Slot {
        let id: OverlayID
        let tier: Int
        let rank: Int

        init(_ overlay: Overlay<P>) {
            id = overlay.id
            tier = overlay.tier
            rank = overlay.rank
        }
    }

    private var shown: [OverlayID: Overlay<P>] = [:]
    /// Bottom first.
    private var order: [Slot] = []
    private var revision: Revision = .first

    /// What it takes to show a model. Only what has changed is compared, if the model can say what that is.
    mutating func changes(toShow model: OverlayModel<P>) -> OverlayChanges<P> {
        defer { revision = model.revision }
        guard let ids = model.ids(changedSince: revision) else {
            return OverlayChanges(from: order.compactMap { shown[$0.id] }, to: model.visibleOverlays)
        }
        return OverlayChanges(from: ids.compactMap { shown[$0] }, to: model.shown(ids))
    }

    /// Takes in some changes, and gives the calls that tell a host of them.
    mutating func apply(_ changes: OverlayChanges<P>) -> [HostCall] {
        var calls: [HostCall] = []
        let moved = changes.updated.filter(changesPlace)
        let leaving = changes.removed + moved.map(\.id)
        for id in leaving {
            guard let old = shown.removeValue(forKey: id) else { continue }
            if let index = order[place(for: old)...].firstIndex(where: { $0.id == id }) { order.remove(at: index) }
            calls.append { $0.remove(id) }
        }

        for overlay in changes.updated where shown[overlay.id] != nil {
            shown[overlay.id] = overlay
            calls.append { $0.update(overlay) }
        }
        for overlay in moved + changes.added {
            let index = place(for: overlay)
            let above = order.dropFirst(index).first
            order.insert(Slot(overlay), at: index)
            shown[overlay.id] = overlay
            let sibling = above?.tier == overlay.tier ? above?.id : nil
            calls.append { $0.insert(overlay, below: sibling) }
        }
        return calls
    }

    private func changesPlace(_ overlay: Overlay<P>) -> Bool {
        shown[overlay.id].map { $0.isBelow(overlay) || overlay.isBelow($0) } ?? true
    }

    /// The first slot that is not below an overlay, by binary search.
    private func place(for overlay: Overlay<P>) -> Int {
        let slot = Slot(overlay)
        var range = order.indices
        while !range.isEmpty {
            let middle = range.lowerBound + range.count / 2
            let isBelow = (order[middle].tier, order[middle].rank) < (slot.tier, slot.rank)
            range = isBelow ? middle + 1..<range.upperBound : range.lowerBound..<middle
        }
        return range.lowerBound
    }
}
