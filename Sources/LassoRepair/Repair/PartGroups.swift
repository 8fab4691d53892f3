/// Sorts the parts of an area into ever more groups, so that a box round each group takes in little else.
struct PartGroups {
    private var groups: [[Box]]

    /// More groups than this are no longer a coarse cover, and simplifying the parts themselves does better.
    private static let mostGroups: Int = 64

    init(_ parts: [Box]) { groups = [parts] }

    var boxes: [Box] { groups.map { $0.reduce(Box.empty) { $0.union($1) } } }

    /// Splits the group whose halves save the most ground, and returns whether any could be split.
    mutating func split() -> Bool {
        let splits = groups.enumerated().flatMap { index, group in
            [\Box.center.x, \Box.center.y].compactMap { axis in
                Self.bestSplit(of: group.sorted { $0[keyPath: axis] < $1[keyPath: axis] }).map {
                    (index: index, split: $0)
                }
            }
        }
        guard groups.count < Self.mostGroups, let best = splits.max(by: { $0.split.saving < $1.split.saving }) else {
            return false
        }
        groups.replaceSubrange(best.index...best.index, with: best.split.halves)
        return true
    }

    private static func bestSplit(of parts: [Box]) -> (halves: [[Box]], saving: Double)? {
        func runningSizes(_ boxes: [Box]) -> [Double] {
            var whole = Box.empty
            return boxes.map { box in
                whole = whole.union(box)
                return whole.width * whole.height
            }
        }
        let (before, after) = (runningSizes(parts), Array(runningSizes(parts.reversed()).reversed()))
        func saving(at index: Int) -> Double { after[0] - before[index - 1] - after[index] }
        return parts.indices.dropFirst().max { saving(at: $0) < saving(at: $1) }.map {
            ([Array(parts[..<$0]), Array(parts[$0...])], saving(at: $0))
        }
    }
}
