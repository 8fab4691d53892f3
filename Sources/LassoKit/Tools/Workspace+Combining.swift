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

    /// Adds the area within a ring of positions whose every corner was meant.
    func proposal(outlining ring: Ring, drawnAs sketch: Sketch? = nil) throws -> Proposal<P> {
        guard ring.count >= 3 else { return .nothing(.tooFewCorners) }
        let policy = settings.repair.policy
        if policy == .refuse, (try? PlanarArea.validating([[ring]]).get()) == nil { return .nothing(.selfCrossing) }
        guard var result = try Unprojected<P>(mending: [[ring]], policy: policy) else { return .nothing(.noArea) }
        result.shape = .polygon
        result.sketch = sketch
        return try proposal(adding: result.overlay())
    }

    /// Adds the area that a cleaned stroke goes round, along any guides that it follows.
    @_specialize(where P == Coordinate)
    @_specialize(where P == Point)
    func proposal(lassoing stroke: [Point]) throws -> Proposal<P> {
        try proposal(following: stroke, isClosed: true) ?? proposal(for: interpreter.region(within: stroke))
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
