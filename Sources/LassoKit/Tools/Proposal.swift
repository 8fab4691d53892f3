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
    var selection: OverlayID??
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
public struct ChangeKind: NamedChoice {
    /// A name that stays the same in every release.
    public let name: String

    /// Something new was drawn, with whatever its combine mode did to others.
    public static let draw: ChangeKind = ChangeKind(name: "draw")
    /// An overlay was moved whole.
    public static let move: ChangeKind = ChangeKind(name: "move")
    /// A rectangle, an ellipse or a circle was resized.
    public static let resize: ChangeKind = ChangeKind(name: "resize")
    /// A rectangle or an ellipse was turned.
    public static let turn: ChangeKind = ChangeKind(name: "turn")
    /// A part of an outline was changed: by a corner, a pull or the `reshape` tool.
    public static let reshape: ChangeKind = ChangeKind(name: "reshape")
    /// Overlays were cut into pieces.
    public static let split: ChangeKind = ChangeKind(name: "split")
    /// Areas were made one.
    public static let merge: ChangeKind = ChangeKind(name: "merge")
    /// Overlays were deleted, by `delete` or `clear`.
    public static let delete: ChangeKind = ChangeKind(name: "delete")

    /// Every kind.
    public static let allCases: [ChangeKind] = [draw, move, resize, turn, reshape, split, merge, delete]
}
