/// Hands out keys, with a number after any that is taken, as in `name_2`, so that no value is lost to another.
struct UniqueKeys {
    /// For each key that is taken, the last number that was tried after it.
    private var counts: [String: Int]

    init(taken: [String] = []) { counts = Dictionary(taken.map { ($0, 1) }, uniquingKeysWith: +) }

    mutating func claim(_ key: String) -> String {
        var free = key
        while counts[free] != nil {
            counts[key, default: 0] += 1
            free = "\(key)_\(counts[key] ?? 0)"
        }
        counts[free] = 1
        return free
    }
}

extension [String] {
    /// These titles, with a number after each repeat.
    var withRepeatsNumbered: [String] {
        var keys = UniqueKeys()
        return map { keys.claim($0) }
    }
}
