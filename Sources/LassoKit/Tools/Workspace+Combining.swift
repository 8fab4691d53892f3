extension Workspace {
    /// Puts a reading on the ground, and combines it with the areas before it as the mode says.
    ///
    /// - Parameter continued: The overlays that it takes the place of. It keeps the first one's id and data.
    @_specialize(where P == Coordinate)
    @_specialize(where P == Point)
    func proposal(for reading: Reading, continuing continued: [Overlay<P>] = []) throws -> Proposal<P> {
        var proposal = Proposal<P>()
        if case .nothing(let reason) = reading.form {
            proposal = .nothing(reason)
        } else if let overlay: Overlay<P> = try interpreter.overlay(for: reading, continuing: continued.first) {
            proposal = try self.proposal(adding: overlay, absorbing: continued.map(\.id))
        }
        proposal.outcome.recognition = reading.recognition
        proposal.outcome.simplifiedStroke = reading.outline
        return proposal
    }

    func proposal(adding overlay: Overlay<P>, absorbing absorbed: [OverlayID] = []) throws -> Proposal<P> {
        var proposal =
            try overlay.area.map { try combiner.adding(overlay, covering: $0, ignoring: absorbed, in: self) }
            ?? Proposal(placed: [overlay])
        proposal.removed = absorbed.filter { id in !proposal.placed.contains { $0.id == id } } + proposal.removed
        proposal.outcome.repairReport = overlay.repairReport
        return proposal
    }
}
