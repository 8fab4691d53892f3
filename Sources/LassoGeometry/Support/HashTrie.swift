/// A dictionary whose copies share all that they have not changed (a hash trie, Bagwell 2001).
///
/// A model is a value that apps copy freely, and one change to a copy of a `Dictionary` would copy all of it.
@usableFromInline package struct HashTrie<Key: Hashable & Sendable, Value: Sendable>: Sendable {
    /// A node has entries or branches, never both.
    @usableFromInline var entries: [Key: Value] = [:]
    @usableFromInline var branches: [HashTrie] = []
    @usableFromInline package internal(set) var count: Int = 0

    @inlinable package init(entries: [Key: Value] = [:], branches: [HashTrie] = [], count: Int = 0) {
        self.entries = entries
        self.branches = branches
        self.count = count
    }

    @inlinable static var bitsPerLevel: Int { 4 }
    @inlinable static var mostEntries: Int { 32 }

    @inlinable package subscript(key: Key) -> Value? {
        get { branches.isEmpty ? entries[key] : value(for: key, hash: key.hashValue) }
        set { update(key) { $0 = newValue } }
    }

    /// In no particular order.
    @inlinable package var values: [Value] { branches.isEmpty ? Array(entries.values) : branches.flatMap(\.values) }

    /// Changes, adds or removes a value in place.
    @inlinable package mutating func update(_ key: Key, _ change: (inout Value?) -> Void) {
        update(key, shift: 0, change)
    }

    @inlinable func value(for key: Key, hash: Int) -> Value? {
        branches.isEmpty
            ? entries[key] : branches[hash & (branches.count - 1)].value(for: key, hash: hash >> Self.bitsPerLevel)
    }

    @inlinable mutating func update(_ key: Key, shift: Int, _ change: (inout Value?) -> Void) {
        guard branches.isEmpty else {
            let branch = (key.hashValue >> shift) & (branches.count - 1)
            count -= branches[branch].count
            branches[branch].update(key, shift: shift + Self.bitsPerLevel, change)
            count += branches[branch].count
            return
        }
        change(&entries[key])
        count = entries.count
        guard count > Self.mostEntries, shift < Int.bitWidth else { return }
        let all = entries
        self = HashTrie(branches: Array(repeating: HashTrie(), count: 1 << Self.bitsPerLevel))
        for (key, value) in all { update(key, shift: shift) { $0 = value } }
    }
}

extension HashTrie {
    @inlinable init(branches: [HashTrie]) { self.branches = branches }
}
