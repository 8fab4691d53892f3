/// For each overlay that the user has changed, the version that the server last agreed to.
///
/// What is unsent is the difference between that and the model, so edits that cancel out leave nothing.
package struct SyncLedger<P: Position>: Sendable {
    package struct Entry: Sendable, Hashable {
        package let id: OverlayID
        /// The server's version, or `nil` if it has none.
        package var base: Overlay<P>?
        /// Orders the changes by their last edits.
        package var number: Int
        /// A token for each step that changed other overlays too. Entries that share a token are sent together.
        package var links: [OverlayID] = []
        /// The fields that the server has changed too.
        package var disputed: [OverlayField] = []

        package init(id: OverlayID, base: Overlay<P>?, number: Int) {
            (self.id, self.base, self.number) = (id, base, number)
        }
    }

    private var byID: HashTrie<OverlayID, Entry> = HashTrie()
    /// The changes that may have reached the server, and have not been answered.
    package var inFlight: [UnsentChange<P>] = []
    /// For each id that has been swapped for another, that other.
    private var successors: HashTrie<OverlayID, [OverlayID]> = HashTrie()
    package var lastNumber: Int = 0
    /// Whether the app has ever spoken of a server. Until then, what it writes outranks the user's edits.
    package var isSyncing: Bool = false

    package init() {}

    package subscript(id: OverlayID) -> Entry? {
        get { byID[id] }
        set { byID[id] = newValue }
    }

    var isEmpty: Bool { byID.count == 0 }

    /// The entries, oldest edit first.
    package var entries: [Entry] {
        byID.values.sorted { ($0.number, $0.id.description) < ($1.number, $1.id.description) }
    }

    /// Each swap of ids, as the old id and the new.
    package var swaps: [[OverlayID]] { successors.values.sorted { $0[0].description < $1[0].description } }

    func successor(of id: OverlayID) -> OverlayID? { successors[id]?.last }

    /// Returns the version of an overlay that is on its way to the server, if one is.
    func sentEntry(for id: OverlayID) -> UnsentChange<P>.Entry? {
        inFlight.lazy.flatMap(\.entries).first { $0.id == id }
    }

    /// Takes note of one step of the user's.
    mutating func note(_ edits: [Edit<P>]) {
        lastNumber += 1
        for edit in edits where byID[edit.id] != nil || !Overlay.differences(edit.before, edit.after).isEmpty {
            var entry = byID[edit.id] ?? Entry(id: edit.id, base: edit.before, number: lastNumber)
            entry.number = lastNumber
            if edits.count > 1, !entry.links.contains(edits[0].id) { entry.links.append(edits[0].id) }
            keep(entry, ifDifferentFrom: edit.after)
        }
    }

    /// Stores an entry with only the disputes that still stand, or drops it if nothing is left to send.
    mutating func keep(_ given: Entry, ifDifferentFrom current: Overlay<P>?) {
        var entry = given
        let differences = Overlay.differences(entry.base, current)
        // Once the user has deleted an overlay, a dispute about any part of it is one about the whole.
        entry.disputed =
            !entry.disputed.isEmpty && differences == [.existence]
            ? differences : entry.disputed.filter(differences.contains)
        byID[entry.id] = differences.isEmpty ? nil : entry
    }

    /// Rewrites the versions of an overlay that the server has or is being sent.
    mutating func amend(_ id: OverlayID, to newID: OverlayID? = nil, by change: (Overlay<P>) -> Overlay<P>) {
        if let old = byID[id] {
            var entry = Entry(id: newID ?? id, base: old.base.map(change), number: old.number)
            (entry.links, entry.disputed) = (old.links, old.disputed)
            byID[id] = nil
            byID[entry.id] = entry
        }
        for index in inFlight.indices {
            inFlight[index].entries = inFlight[index].entries.map {
                $0.id == id
                    ? UnsentChange.Entry(id: newID ?? id, before: $0.before.map(change), after: $0.after.map(change))
                    : $0
            }
        }
    }

    /// An id that is in use has no successor, so following successors never runs in a circle.
    mutating func note(swapping old: OverlayID, for new: OverlayID) {
        guard old != new else { return }
        successors[new] = nil
        successors[old] = [old, new]
    }

    /// Takes a saved swap, unless it would close a circle.
    package mutating func note(restoring old: OverlayID, as new: OverlayID) {
        guard !sequence(first: new, next: successor).contains(old) else { return }
        successors[old] = [old, new]
    }

    /// Returns the entries in groups that changed together, oldest first.
    func groups() -> [[Entry]] {
        let all = entries
        var holders: [OverlayID: [Int]] = [:]
        for (index, entry) in all.enumerated() {
            for link in entry.links { holders[link, default: []].append(index) }
        }
        var isGrouped = [Bool](repeating: false, count: all.count)
        return all.indices.compactMap { first in
            var (group, waiting) = ([Int](), [first])
            while let index = waiting.popLast() {
                guard !isGrouped[index] else { continue }
                isGrouped[index] = true
                group.append(index)
                waiting += all[index].links.flatMap { holders.removeValue(forKey: $0) ?? [] }
            }
            return group.isEmpty ? nil : group.sorted().map { all[$0] }
        }
    }
}

extension SyncLedger: Hashable {
    package static func == (first: SyncLedger, second: SyncLedger) -> Bool {
        (first.lastNumber, first.isSyncing, first.inFlight, first.entries, first.swaps)
            == (second.lastNumber, second.isSyncing, second.inFlight, second.entries, second.swaps)
    }

    package func hash(into hasher: inout Hasher) { hasher.combine(lastNumber) }
}
