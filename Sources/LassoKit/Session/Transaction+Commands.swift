/// What each command does.
extension Transaction {
    mutating func take(_ command: Command) throws {
        try session.settings.validate()
        switch command {
        case .removePart(let position):
            try editSelection(near: position) { controls, position, workspace in
                let line = controls.overlay.line(at: position, reach: workspace.reach, in: controls.plane)
                return try line.flatMap { try workspace.proposal(removingLineAt: $0, of: controls) }
                    ?? .nothing(.nothingToRemove)
            }
        }
    }

    /// `propose` gets the position in the selection's copy of the world.
    private mutating func editSelection(
        near position: Point, _ propose: (Controls<P>, Point, Workspace<P>) throws -> Proposal<P>
    ) throws {
        try P.surface.validate(position)
        try carryOut(asking: ()) { _, workspace in
            guard let controls = workspace.selection.map(workspace.controls) else { return .nothing(.noSelection) }
            return try propose(controls, P.surface.nearestCopy(of: position, to: controls.plane.origin), workspace)
        }
    }
}
