/// Open outlines that `discard` or `clear` dropped, for undo to bring back.
struct Discarded<P: Position>: Sendable {
    fileprivate let hands: [ToolInHand]
    /// The number of steps that could be undone just after it, and whether the last of those was the same `clear`.
    fileprivate let depth: Int
    fileprivate let isPartOfLastStep: Bool
}

extension Session {
    /// Whether the next thing to undo is the dropping of an outline.
    var canRestoreOutline: Bool {
        !hasOpenOutline && discarded.last.map { $0.depth >= model.history.doneCount } ?? false
    }

    mutating func discardOutlines(inHand: Bool, setAside dropsSetAside: Bool, asPartOfLastStep: Bool = false) {
        let hands = (inHand && hasOpenOutline ? [hand] : []) + (dropsSetAside ? setAside : [])
        if !hands.isEmpty {
            discarded.append(
                Discarded(hands: hands, depth: model.history.doneCount, isPartOfLastStep: asPartOfLastStep))
        }
        if inHand { hand.forget() }
        if dropsSetAside { setAside = [] }
    }

    /// Brings back the outlines that were dropped last, and returns whether the model's last step goes with them.
    mutating func restoreOutlines() -> Bool {
        guard let last = discarded.popLast() else { return false }
        for restored in last.hands {
            if restored.name == hand.name {
                hand.tool = restored.tool
            } else {
                // One that has been begun since is not overwritten, and this waits behind it.
                setAside.append(restored)
            }
        }
        return last.isPartOfLastStep && last.depth == model.history.doneCount
    }
}
