extension DrawingTool {
    /// An annotation at a tap, or at the point guide within reach. A quick second tap there takes it back.
    public static let pin: DrawingTool = DrawingTool(name: "pin", behaviour: PinTool())
}

private struct PinTool: Tool {
    /// The last pin.
    var marks: [Mark] = []

    var showsInk: Bool { false }

    mutating func read<P>(_ ink: Ink, in workspace: Workspace<P>) throws -> Proposal<P> {
        guard ink.isTap else { return .nothing(.notATap) }
        if let last = marks.popLast(), isTakenBack(last, by: ink, in: workspace) {
            return Proposal(retractsLastStep: true, outcome: Outcome(reason: .pinTakenBack))
        }
        marks = [Mark(paths: [[ink.first]], viewport: workspace.viewport, time: ink.endTime)]
        let tapped = try workspace.view.position(at: ink.first)
        var pin = Overlay(drawn: try .annotation(at: P(planar: workspace.guidePoint(near: tapped) ?? tapped)))
        pin.shape = .point
        return Proposal(placed: [pin])
    }

    mutating func committed<P>(_ overlay: Overlay<P>?) {
        guard let overlay, !marks.isEmpty else { return }
        marks[0].attach(to: overlay)
    }

    private func isTakenBack<P>(_ pin: Mark, by ink: Ink, in workspace: Workspace<P>) -> Bool {
        ink.isSecondTap(after: pin.time) && pin.id.map(workspace.model.wasAddedByLastStep) == true
            && pin.paths(in: workspace.viewport).joined().contains { $0.distance(to: ink.first) < 2 * Touch.tapTravel }
    }
}
