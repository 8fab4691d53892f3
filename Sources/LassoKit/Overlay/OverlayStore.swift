/// A model's overlays, by id, by place and by group. A change costs what it touches, also in a copy.
struct OverlayStore<P: Position>: Sendable {
    enum Group: Hashable {
        case layer(String)
        case drawn
    }

    private struct Index {
        var places: BoxTree<OverlayID> = BoxTree()
        var groups: HashTrie<Group, HashTrie<OverlayID, OverlayID>> = HashTrie()
    }

    private var byID: HashTrie<OverlayID, Overlay<P>> = HashTrie()
    /// Made once there are too many overlays to look at each.
    private var index: Index?

    private static var fewestIndexed: Int { 16 }

    var count: Int { byID.count }

    /// In no particular order, as are all the lists here.
    var all: [Overlay<P>] { byID.values }

    subscript(id: OverlayID) -> Overlay<P>? {
        get { byID[id] }
        set {
            reindex(id, from: self[id], to: newValue)
            byID[id] = newValue
            guard index == nil, count >= Self.fewestIndexed else { return }
            index = Index()
            for overlay in all { reindex(overlay.id, from: nil, to: overlay) }
        }
    }

    func members(of group: Group) -> [Overlay<P>] {
        guard let index else { return all.filter { Self.groups(of: $0).contains(group) } }
        return index.groups[group]?.values.compactMap { self[$0] } ?? []
    }

    /// The overlays whose bounds meet a box of positions.
    func overlays(near box: Box) -> [Overlay<P>] {
        let windows = box.isEmpty ? [] : P.surface.windows(for: box)
        guard let index else { return all.filter { windows.contains(where: Self.box(of: $0).intersects) } }
        var ids = Set<OverlayID>()
        for window in windows { index.places.forEach(meeting: window) { ids.insert($0) } }
        return ids.compactMap { self[$0] }
    }

    private mutating func reindex(_ id: OverlayID, from old: Overlay<P>?, to new: Overlay<P>?) {
        guard index != nil else { return }
        let oldBox = old.map(Self.box)
        let newBox = new.map(Self.box)
        if oldBox != newBox {
            if let oldBox { index?.places.remove(in: oldBox) { $0 == id } }
            if let newBox { index?.places.insert(id, in: newBox) }
        }
        let oldGroups = old.map(Self.groups) ?? []
        let newGroups = new.map(Self.groups) ?? []
        guard oldGroups != newGroups else { return }
        for group in oldGroups { index?.groups.update(group) { $0?[id] = nil } }
        for group in newGroups {
            index?.groups.update(group) { members in
                if members == nil { members = HashTrie() }
                members?[id] = id
            }
        }
    }

    private static func box(of overlay: Overlay<P>) -> Box { P.surface.indexed(overlay.geometry.box) }

    private static func groups(of overlay: Overlay<P>) -> [Group] {
        [.layer(overlay.layer)] + (overlay.origin == .drawn ? [.drawn] : [])
    }
}
