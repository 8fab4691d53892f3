/// What is done to the whole selection, as one step.
extension Workspace {
    var frame: SelectionFrame<P> { SelectionFrame(overlays: selected, view: view) }

    /// Under `avoid` a lone area gives way to its neighbours. Several cannot, and are refused if they would overlap one.
    func proposal(changingSelectionBy change: Similarity, as kind: ChangeKind) throws -> Proposal<P> {
        let changed = try selected.map { try $0.changed(by: change, isMove: kind == .move) }
        let proposal = try changed.count == 1 ? proposal(placing: changed[0]) : Proposal(placed: changed)
        let isSame = proposal.changesModel && proposal.placed.allSatisfy { model[$0.id]?.geometry == $0.geometry }
        return isSame ? .nothing(.unchanged) : proposal.of(kind)
    }

    func proposalToDuplicate() -> Proposal<P> {
        let copies = selected.bottomFirst().map { original in
            var copy = original
            (copy.id, copy.stored.id, copy.stored.source) = (.unassigned, nil, nil)
            return copy
        }
        return Proposal(placed: copies, selectsPlaced: true)
    }

    func proposal(settingRadius radius: Double) throws -> Proposal<P> {
        guard var circle = selection, case .circle(let disc, _) = circle.geometry.form else {
            throw LassoError("a radius needs one circle to be selected")
        }
        let change = Similarity(about: disc.center, factor: radius / disc.radius, on: P.surface)
        try circle.replaceGeometry(
            with: .circle(center: P(planar: disc.center), radius: radius), by: .transformation(change.position))
        return try proposal(placing: circle).of(.resize)
    }

    /// The corners move as if they were dragged, so neighbours that share them go along.
    func proposalToSquare() throws -> Proposal<P> {
        guard let selection, selection.kind == .polygon else {
            throw LassoError("squaring needs one polygon to be selected")
        }
        let controls = controls(of: selection)
        var moves: [Point: Point?] = [:]
        for path in controls.linework {
            let ring = path.indices.dropLast().filter { !path.isFromDensifying(at: $0, on: P.surface) }.map { path[$0] }
            guard ring.count <= Limits.outlineCorners else {
                throw LassoError.limit("a ring to square", Limits.outlineCorners, "corners")
            }
            let flat = controls.plane.flatView
            let seen = flat.viewPoints(for: ring, middle: controls.plane.origin)
            for (corner, target) in zip(ring, seen.withRightAngles) {
                let position = P.surface.nearestCopy(of: try flat.position(at: target), to: corner)
                if controls.plane.distance(from: corner, to: position) > 2 * controls.plane.roundingError {
                    moves[corner] = position
                }
            }
        }
        return moves.isEmpty ? .nothing(.unchanged) : try proposal(making: VertexChange(moves: moves), to: controls)
    }

    private func proposal(placing overlay: Overlay<P>) throws -> Proposal<P> {
        try proposal(placing: overlay, in: controls(of: overlay).plane)
    }
}
