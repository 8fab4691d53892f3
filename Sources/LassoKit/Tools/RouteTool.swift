extension DrawingTool {
    /// A simplified polyline.
    public static let route: DrawingTool = DrawingTool(name: "route", behaviour: RouteTool())
}

private struct RouteTool: Tool {
    var offersAlternatives: Bool { true }

    func read<P>(_ ink: Ink, in workspace: Workspace<P>) throws -> Proposal<P> {
        guard !ink.isTap else { return .nothing(.tap) }
        let stroke = ink.points.cleaned
        return try workspace.proposal(following: stroke, isClosed: false)
            ?? workspace.proposal(for: workspace.interpreter.route(along: stroke))
    }
}
