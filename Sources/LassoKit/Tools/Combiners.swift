/// What a combine mode does.
protocol Combiner: Sendable {
    /// Whether no change may make two areas overlap.
    var forbidsOverlaps: Bool { get }

    /// What adding a new area does. The overlays to ignore are those that it takes the place of.
    func adding<P>(_ overlay: Overlay<P>, covering area: Area<P>, ignoring ids: [OverlayID], in workspace: Workspace<P>)
        throws -> Proposal<P>
}

extension Combiner {
    var forbidsOverlaps: Bool { false }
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
        guard let first = met.first else { return Proposal(placed: [overlay]) }
        var all = try workspace.neighbourhood(of: met, drawing: overlay, covering: area)
        for owner in all.parcels.indices.dropFirst() {
            all.partition.transfer(all.partition.held(by: owner), from: owner, to: 0)
        }
        all.closeSlivers(between: Set(all.parcels.indices), for: 0)
        var merged = try all.changes()[0].flatMap { $0 } ?? first
        merged.becomeFreeform(keepingCorners: (met + [overlay]).contains { !$0.isCurved })
        merged.repairReport = overlay.repairReport
        return Proposal(placed: [merged], removed: met.dropFirst().map(\.id))
    }
}

struct Subtracting: Combiner {
    func adding<P>(_ cutter: Overlay<P>, covering area: Area<P>, ignoring ids: [OverlayID], in workspace: Workspace<P>)
        throws
        -> Proposal<P>
    {
        let met = try workspace.combinableAreas(meeting: area, ignoring: ids)
        var proposal = Proposal<P>()
        for (before, after) in zip(met, try subtracting(cutter, covering: area, from: met, in: workspace)) {
            guard var after else {
                proposal.removed.append(before.id)
                continue
            }
            after.becomeFreeform(keepingCorners: !before.isCurved)
            proposal.placed.append(after)
        }
        if proposal.placed.isEmpty { proposal.outcome.reason = met.isEmpty ? .nothingToCut : .erased }
        return proposal
    }

    /// What is left of each overlay, if anything is.
    private func subtracting<P>(
        _ cutter: Overlay<P>, covering area: Area<P>, from met: [Overlay<P>], in workspace: Workspace<P>
    ) throws -> [Overlay<P>?] {
        // Areas that together reach round the world meet in two copies of it, which no one plane holds.
        if P.surface.isMap, met.contains(where: { area.box.width + $0.geometry.box.width >= 180 }) {
            return try met.map { overlay in
                guard let rest = try overlay.area?.subtracting(area), !rest.isEmpty else { return nil }
                var cut = overlay
                try cut.replaceGeometry(with: .polygon(rest), by: .reshaping())
                return cut
            }
        }
        guard !met.isEmpty else { return [] }
        var all = try workspace.neighbourhood(of: met, drawing: cutter, covering: area)
        all.partition.give(all.partition.held(by: met.count), to: nil)
        for owner in met.indices {
            let untouched = all.partition.pieces(of: all.partition.held(by: owner))
            for piece in all.partition.pieces(of: all.partition.owned(by: owner))
            where all.partition.isSliver(piece) && !untouched.contains(piece) {
                all.partition.transfer(piece, from: owner, to: nil)
            }
        }
        let changes = try all.changes()
        return met.indices.map { changes[$0] ?? met[$0] }
    }
}

struct Avoiding: Combiner {
    var forbidsOverlaps: Bool { true }

    func adding<P>(_ overlay: Overlay<P>, covering area: Area<P>, ignoring ids: [OverlayID], in workspace: Workspace<P>)
        throws -> Proposal<P>
    {
        let plane = workspace.plane(around: area)
        let new = Parcel(overlay: overlay, area: try plane.nearby(area))
        let fitted = try Neighbourhood.fitting(new: new, in: plane) {
            try workspace.model.parcels(
                near: $0, margin: Neighbourhood<P>.dentReach, except: ids + [overlay.id], in: plane)
        }
        guard var placed = fitted else { return .nothing(.noRoom) }
        placed[placed.count - 1].repairReport = overlay.repairReport
        return Proposal(placed: placed)
    }
}

extension Workspace {
    fileprivate func combinableAreas(meeting area: Area<P>, ignoring ids: [OverlayID]) throws -> [Overlay<P>] {
        try model.visibleOverlays(near: area.box).filter {
            let isCombinable = settings.combinesEditable ? model.isEditable($0) : $0.origin == .drawn
            return try isCombinable && !ids.contains($0.id) && $0.area?.intersects(area) ?? false
        }
    }

    /// Some areas and, last, a new one that is snapped to them.
    fileprivate func neighbourhood(of met: [Overlay<P>], drawing overlay: Overlay<P>, covering area: Area<P>) throws
        -> Neighbourhood<P>
    {
        let plane = plane(around: area)
        let parcels = try met.compactMap { try Parcel($0, in: plane) }
        let snapped = try plane.snapping(plane.nearby(area), to: parcels.map(\.area))
        return try Neighbourhood(
            parcels, within: snapped.box, drawing: Parcel(overlay: overlay, area: snapped), in: plane)
    }
}
