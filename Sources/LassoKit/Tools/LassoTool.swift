extension DrawingTool {
    /// A repaired polygon, never snapped.
    public static let lasso: DrawingTool = DrawingTool(name: "lasso", behaviour: LassoTool())
}

private struct LassoTool: Tool {
    var offersAlternatives: Bool { true }

    @_specialize(where P == Coordinate)
    @_specialize(where P == Point)
    func read<P>(_ ink: Ink, in workspace: Workspace<P>) throws -> Proposal<P> {
        guard !ink.isTap else { return .nothing(.tap) }
        return try workspace.proposal(lassoing: ink.points.cleaned)
    }
}
