extension DrawingTool {
    /// An annotation at a tap, or at the point guide within reach. A quick second tap there takes it back.
    public static let pin: DrawingTool = DrawingTool(name: "pin", behaviour: PinTool())
}

private struct PinTool: Tool {
    private var lastPin: EarlierTap?

    var showsInk: Bool { false }

    mutating func read<P>(_ ink: Ink, in workspace: Workspace<P>) throws -> Proposal<P> {
        guard ink.isTap else { return .nothing(.notATap) }
        if let last = lastPin.take(), ink.isSecondTap(after: last.time),
            last.id.map(workspace.model.wasAddedByLastStep) == true,
            last.distance(to: ink, in: workspace.viewport) < 2 * Touch.tapTravel
        {
            return Proposal(retractsLastStep: true, outcome: Outcome(reason: .pinTakenBack))
        }
        lastPin = EarlierTap(ink, in: workspace)
        let tapped = try workspace.view.ground(at: ink.first)
        let place = P(planar: (workspace.guidePoint(near: tapped) ?? tapped).planar)
        return Proposal(placed: [Unprojected(geometry: try .annotation(at: place), shape: .point).overlay()])
    }

    mutating func committed<P>(_ overlay: Overlay<P>?) {
        if let overlay { lastPin?.id = overlay.id }
    }

    func saved() -> [Mark] { lastPin.map { [$0.mark] } ?? [] }

    mutating func restore(_ marks: [Mark]) { lastPin = EarlierTap(marks) }
}
