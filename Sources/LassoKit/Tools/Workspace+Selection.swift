/// What is done to the whole selection, as one step.
extension Workspace {
    var frame: SelectionFrame<P> { SelectionFrame(overlays: selected, view: view) }

    /// Under `avoid` a lone area gives way to its neighbours. Several cannot, and are refused if they would overlap one.
    func proposal(changingSelectionBy change: Similarity, as kind: ChangeKind) throws -> Proposal<P> {
        let changed = try selectedWithSharedVertices().map { try $0.changed(by: change, isMove: kind == .move) }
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
        for path in controls.linework { moves.merge(try controls.plane.moves(squaring: path)) { $1 } }
        guard !moves.isEmpty else { return .nothing(.unchanged) }
        let proposal = try proposal(making: VertexChange(moves: moves), to: controls)
        // A side that has crossed a hole or another side would make it another shape.
        let isTorn = proposal.placed.contains {
            $0.id == selection.id && $0.geometry.linework.count != selection.geometry.linework.count
        }
        return isTorn ? .nothing(.noRoom) : proposal
    }

    /// An edge bends a little as it turns on the globe, and would leave a neighbour's corner that is no vertex of its own.
    private func selectedWithSharedVertices() throws -> [Overlay<P>] {
        let selected = selected
        guard selected.count > 1 else { return selected }
        let plane = LocalPlane(around: frame.middle, in: view)
        return try selected.map { overlay in
            guard overlay.kind == .polygon, let area = overlay.area?.cut else { return overlay }
            let reach = plane.box(area.box, expandedBy: plane.hairline)
            let others = selected.lazy.filter { $0.id != overlay.id }.compactMap(\.area?.cut).filter {
                $0.box.intersects(reach)
            }
            let vertices = Array(others.flatMap { $0.rings.joined() })
            let noded = area.polygons.map { plane.noding($0.map(\.closed), at: vertices, within: plane.hairline) }
            guard noded.joined().joined().count > area.outlines.joined().count else { return overlay }
            var refined = overlay
            try refined.replaceGeometry(with: .polygon(Area(PlanarArea(mending: noded))), by: .refinement)
            return refined
        }
    }

    private func proposal(placing overlay: Overlay<P>) throws -> Proposal<P> {
        try proposal(placing: overlay, in: controls(of: overlay).plane)
    }
}
