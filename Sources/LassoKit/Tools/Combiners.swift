/// What a combine mode does.
protocol Combiner: Sendable {
    /// Whether changing a shared corner or edge changes both neighbours.
    var keepsNeighboursFitting: Bool { get }

    /// What adding a new area does. The overlays to ignore are those that it takes the place of.
    func adding<P>(_ overlay: Overlay<P>, covering area: Area<P>, ignoring ids: [OverlayID], in workspace: Workspace<P>)
        throws -> Proposal<P>
}

extension Combiner {
    var keepsNeighboursFitting: Bool { false }
}

struct Separating: Combiner {
    func adding<P>(_ overlay: Overlay<P>, covering _: Area<P>, ignoring _: [OverlayID], in _: Workspace<P>) -> Proposal<
        P
    > {
        Proposal(placed: [overlay])
    }
}

struct Replacing: Combiner {
    func adding<P>(_ overlay: Overlay<P>, covering _: Area<P>, ignoring ids: [OverlayID], in workspace: Workspace<P>)
        -> Proposal<P>
    {
        Proposal(placed: [overlay], removed: workspace.model.drawnAreas.map(\.id).filter { !ids.contains($0) })
    }
}

struct Uniting: Combiner {
    func adding<P>(_ overlay: Overlay<P>, covering area: Area<P>, ignoring ids: [OverlayID], in workspace: Workspace<P>)
        throws -> Proposal<P>
    {
        let met = try workspace.combinableAreas(meeting: area, ignoring: ids)
        guard var merged = met.first else { return Proposal(placed: [overlay]) }
        let seams = Seams(plane: workspace.plane(around: area))
        let earlier = try PlanarArea.union(of: met.compactMap(\.area).map(seams.plane.nearby))
        let mated = try seams.mating(seams.plane.nearby(area), with: earlier)
        let united = try seams.withoutHairs(.union(of: [mated.movable, mated.fixed]), madeFrom: earlier)
        try merged.replaceGeometry(with: .polygon(Area(united)), by: .reshaping())
        merged.shape = .freeform
        merged.repairReport = overlay.repairReport
        return Proposal(placed: [merged], removed: met.dropFirst().map(\.id))
    }
}

struct Subtracting: Combiner {
    func adding<P>(_: Overlay<P>, covering area: Area<P>, ignoring ids: [OverlayID], in workspace: Workspace<P>) throws
        -> Proposal<P>
    {
        let met = try workspace.combinableAreas(meeting: area, ignoring: ids)
        let seams = Seams(plane: workspace.plane(around: area))
        var proposal = Proposal<P>()
        for var overlay in met {
            guard let rest = try overlay.area.map({ try subtracting(area, from: $0, seams: seams) }), !rest.isEmpty
            else {
                proposal.removed.append(overlay.id)
                continue
            }
            try overlay.replaceGeometry(with: .polygon(rest), by: .reshaping())
            overlay.shape = .freeform
            proposal.placed.append(overlay)
        }
        if proposal.placed.isEmpty { proposal.outcome.reason = met.isEmpty ? .nothingToCut : .erased }
        return proposal
    }

    private func subtracting<P>(_ cutter: Area<P>, from area: Area<P>, seams: Seams) throws -> Area<P> {
        // Areas that together reach round the world meet in two copies of it.
        guard !P.surface.isMap || cutter.box.width + area.box.width < 180 else { return try area.subtracting(cutter) }
        return try Area(seams.subtracting(seams.plane.nearby(cutter), from: seams.plane.nearby(area)))
    }
}

struct Avoiding: Combiner {
    var keepsNeighboursFitting: Bool { true }

    func adding<P>(_ overlay: Overlay<P>, covering area: Area<P>, ignoring ids: [OverlayID], in workspace: Workspace<P>)
        throws -> Proposal<P>
    {
        try workspace.avoiding(overlay, bridgesGaps: true, ignoring: ids, in: workspace.plane(around: area))
    }
}

extension Workspace {
    fileprivate func combinableAreas(meeting area: Area<P>, ignoring ids: [OverlayID]) throws -> [Overlay<P>] {
        try model.visibleOverlays(near: area.box).filter {
            try $0.origin == .drawn && !ids.contains($0.id) && $0.area?.intersects(area) ?? false
        }
    }
}
