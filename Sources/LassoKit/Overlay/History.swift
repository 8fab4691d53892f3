/// One overlay's part in a step: `nil` before means added, and `nil` after means removed.
package struct Edit<P: Position>: Sendable, Hashable {
    package let id: OverlayID
    package let before: Overlay<P>?
    package let after: Overlay<P>?

    package init(id: OverlayID, before: Overlay<P>?, after: Overlay<P>?) {
        self.id = id
        self.before = before
        self.after = after
    }

    var inverse: Edit { Edit(id: id, before: after, after: before) }
}

/// Edits that are undone together or not at all. It is an object so that a recording can tell the steps that it knows.
final class Step<P: Position>: Sendable {
    let edits: [Edit<P>]

    init(_ edits: [Edit<P>]) { self.edits = edits }
}

/// The steps that can be undone and redone. Each holds only the overlays that it changed.
struct History<P: Position>: Sendable {
    /// Oldest first.
    private(set) var steps: [Step<P>] = []
    /// How many of the last steps have been undone.
    private(set) var undoneCount: Int = 0
    /// Every id that a step has named, so that the app's changes to others cost nothing here.
    private var named: HashTrie<OverlayID, Bool> = HashTrie()

    var doneCount: Int { steps.count - undoneCount }
    var lastDone: Step<P>? { steps.dropLast(undoneCount).last }

    mutating func record(_ edits: [Edit<P>]) {
        guard !edits.isEmpty else { return }
        forgetFuture()
        append(Step(edits))
        if steps.count > Limits.undoSteps { steps.removeFirst() }
    }

    /// The edits that take back the last step.
    mutating func undo() -> [Edit<P>] {
        guard let step = lastDone else { return [] }
        undoneCount += 1
        return step.edits.reversed().map(\.inverse)
    }

    mutating func redo() -> [Edit<P>] {
        guard undoneCount > 0 else { return [] }
        defer { undoneCount -= 1 }
        return steps[steps.count - undoneCount].edits
    }

    mutating func forgetFuture() {
        steps.removeLast(undoneCount)
        undoneCount = 0
    }

    /// Forgets each step that names an overlay which the app has since replaced, so that undo cannot bring back stale
    /// data. A step goes whole, and takes with it the steps beyond that build on any of its overlays.
    mutating func forget(_ ids: [OverlayID]) {
        guard ids.contains(where: { named[$0] != nil }) else { return }
        func sound(_ outwards: some Sequence<Step<P>>) -> [Step<P>] {
            var stale = Set(ids)
            return outwards.filter { step in
                guard step.edits.contains(where: { stale.contains($0.id) }) else { return true }
                stale.formUnion(step.edits.map(\.id))
                return false
            }
        }
        let future = sound(steps.suffix(undoneCount))
        steps = sound(steps.dropLast(undoneCount).reversed()).reversed() + future
        undoneCount = future.count
        for id in ids { named[id] = nil }
    }

    /// Rewrites every edit of one overlay, so that undo and redo keep what the app has since done to it.
    mutating func amend(_ id: OverlayID, by change: (Overlay<P>) -> Overlay<P>) {
        guard named[id] != nil else { return }
        for (index, step) in steps.enumerated() where step.edits.contains(where: { $0.id == id }) {
            let edits = step.edits.map { edit in
                guard edit.id == id else { return edit }
                let (before, after) = (edit.before.map(change), edit.after.map(change))
                return Edit(id: (after ?? before)?.id ?? id, before: before, after: after)
            }
            steps[index] = Step(edits)
            for edit in edits { named[edit.id] = true }
        }
    }

    /// The step that gave an overlay its geometry, if it is done and no later one rests on it.
    func replaceableStep(shaping id: OverlayID) -> Step<P>? {
        let done = steps.dropLast(undoneCount)
        guard let index = done.lastIndex(where: { $0.edits.contains { $0.id == id } }),
            done[index].edits.contains(where: { $0.id == id && $0.before?.geometry != $0.after?.geometry })
        else { return nil }
        let ids = Set(done[index].edits.map(\.id))
        return done[(index + 1)...].contains { $0.edits.contains { ids.contains($0.id) } } ? nil : done[index]
    }

    /// Replaces the edits of an undo step, and moves that step to the top of the stack. Nothing can then be redone.
    mutating func replace(_ step: Step<P>, with edits: [Edit<P>]) {
        forgetFuture()
        steps.removeAll { $0 === step }
        append(Step(edits))
    }

    private mutating func append(_ step: Step<P>) {
        steps.append(step)
        for edit in step.edits { named[edit.id] = true }
    }
}

extension History {
    init(steps: [Step<P>], undoneCount: Int) {
        for step in steps { append(step) }
        self.undoneCount = undoneCount.clamped(to: 0...steps.count)
    }
}

extension Edit {
    /// Whether it changes more than the look that an overlay has from its layer.
    var changesOverlay: Bool {
        guard before != nil, after != nil else { return before != nil || after != nil }
        var restyled = before
        if let after { restyled?.appearance = after.appearance }
        return restyled != after || before?.rank != after?.rank
    }
}
