/// What a gesture would do, worked out in full before anything changes.
struct Proposal<P: Position> {
    /// New and changed overlays. The last is the gesture's result.
    var placed: [Overlay<P>] = []
    var removed: [OverlayID] = []
    var kind: ChangeKind = .draw
    /// Whether the step before is taken back as if it had never been.
    var retractsLastStep: Bool = false
    var outcome: Outcome<P> = Outcome()
    /// What is selected afterwards, if that changes.
    var selection: [OverlayID]?
    /// Whether all that it places is selected afterwards, though that has no ids yet.
    var selectsPlaced: Bool = false
    /// What an app's own tool made of the stroke.
    var shape: SketchedShape?

    var changesModel: Bool { !placed.isEmpty || !removed.isEmpty }

    /// Nothing, and why.
    static func nothing(_ reason: NoOverlayReason) -> Proposal { Proposal(outcome: Outcome(reason: reason)) }

    func of(_ kind: ChangeKind) -> Proposal {
        var proposal = self
        proposal.kind = kind
        return proposal
    }
}

/// The kind of change that an app is asked to review.
public enum ChangeKind: String, NamedChoice {

    /// Something new was drawn, with whatever its combine mode did to others.
    case draw
    /// Overlays were moved whole.
    case move
    /// Overlays were resized or scaled.
    case resize
    /// Overlays were turned.
    case turn
    /// A part of an outline was changed: by a corner, a pull or the `reshape` tool.
    case reshape
    /// Overlays were cut into pieces.
    case split
    /// Areas were made one.
    case merge
    /// Overlays were deleted, by `delete` or `clear`.
    case delete
}
