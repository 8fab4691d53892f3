/// Changing the selection: its vertices, with all the areas that share them, or the whole of it.
extension Workspace {
    /// Returns the editable areas whose edges go with a parcel's, with that parcel last; or `nil` if it changes alone.
    ///
    /// Under `avoid` it never does. In the other modes it does unless it shares an edge, and an exact copy is no neighbour.
    ///
    /// - Parameter prepare: May cut each area down to the part that matters.
    func sharedEdges(
        of selected: Parcel<P>, near position: Point, in plane: LocalPlane,
        prepare: (PlanarArea) throws -> PlanarArea = { $0 }
    ) throws -> (parcels: [Parcel<P>], edges: SharedEdges)? {
        guard combiner.forbidsOverlaps || settings.keepsEdgesShared else { return nil }
        let near = try model.parcels(
            near: selected.area.box, margin: SharedEdges.branchFade, except: [selected.overlay.id], in: plane
        )
        .filter { !$0.isObstacle && (combiner.forbidsOverlaps || $0.overlay.geometry != selected.overlay.geometry) }
        guard combiner.forbidsOverlaps || !near.isEmpty else { return nil }
        let edges = try SharedEdges(near.map { try prepare($0.area) } + [selected.area], near: position, in: plane)
        return combiner.forbidsOverlaps || edges.isShared && settings.keepsEdgesShared
            ? (near + [selected], edges) : nil
    }

    /// Returns the other overlays whose edges go with a corner when it moves.
    func sharers(of corner: Point, in overlay: Overlay<P>, plane: LocalPlane) throws -> [OverlayID] {
        let touching = try model.parcels(near: Box([corner]), except: [overlay.id], in: plane).filter { parcel in
            let edges = EdgeIndex(parcel.area.outlines, within: plane.box(around: corner, radius: 1), in: plane)
            return !parcel.isObstacle && edges.foot(of: corner, within: plane.hairline) != nil
        }
        guard !touching.isEmpty, let parcel = try Parcel(overlay, in: plane),
            try combiner.forbidsOverlaps || sharedEdges(of: parcel, near: corner, in: plane) != nil
        else { return [] }
        return touching.map(\.overlay.id)
    }

    func proposal(ending drag: Drag<P>) throws -> Proposal<P> {
        if let change = try drag.vertexChange() { return try proposal(making: change, to: drag.controls) }
        let overlay = drag.controls.overlay
        guard let moved = try overlay.taking(drag.result(), by: drag.wholeChange()), moved.geometry != overlay.geometry
        else { return .nothing(.unchanged) }
        return try proposal(placing: moved, in: drag.controls.plane)
            .of(drag.grip.action == .moveWhole ? .move : drag.grip.action == .turn ? .turn : .resize)
    }

    func proposal(making change: VertexChange, to controls: Controls<P>) throws -> Proposal<P> {
        let overlay = controls.overlay
        if let selected = try Parcel(overlay, in: controls.plane),
            let (parcels, edges) = try sharedEdges(
                of: selected, near: Box(change.moves.keys).center, in: controls.plane)
        {
            return try proposal(making: change, to: parcels, along: edges, in: controls.plane).of(.reshape)
        }
        guard
            let changed = try overlay.taking(
                change.result(for: overlay.geometry, in: controls.plane), by: change.reshaping)
        else { return .nothing(.noArea) }
        return changed.geometry == overlay.geometry
            ? .nothing(.unchanged)
            : Proposal(placed: [changed], kind: .reshape, outcome: Outcome(repairReport: changed.repairReport))
    }

    /// What it does to put an overlay in a new place or shape, where it may have to give way.
    func proposal(placing overlay: Overlay<P>, in plane: LocalPlane) throws -> Proposal<P> {
        guard combiner.forbidsOverlaps, let moved = try Parcel(overlay, in: plane) else {
            return Proposal(placed: [overlay])
        }
        let neighbours = try model.parcels(near: moved.area.box, except: [overlay.id], in: plane)
        return try Neighbourhood.fitting(moved: moved, among: neighbours, in: plane).map { Proposal(placed: $0) }
            ?? .nothing(.noRoom)
    }

    /// What it does to take away a hole, a part or a path, by its index in the overlay's linework.
    func proposal(removingLineAt index: Int, of controls: Controls<P>) throws -> Proposal<P>? {
        try controls.overlay.removingLine(at: index).map { try proposal(placing: $0, in: controls.plane).of(.reshape) }
    }

    /// A hole, a part or a path that has no corner to spare goes as a whole.
    func proposal(removingCorner corner: Point, of controls: Controls<P>) throws -> Proposal<P> {
        let fewest = controls.overlay.kind == .polyline ? 2 : 4
        let tooShort = controls.linework.firstIndex { path in
            path.contains(corner) && path.indices.count { !path.isFromDensifying(at: $0, on: P.surface) } <= fewest
        }
        var proposal =
            try tooShort.map { try self.proposal(removingLineAt: $0, of: controls) ?? .nothing(.tooFewCorners) }
            ?? self.proposal(making: VertexChange(moves: [corner: nil]), to: controls)
        proposal.selection = [controls.overlay.id]
        return proposal
    }

    private func proposal(
        making change: VertexChange, to parcels: [Parcel<P>], along edges: SharedEdges, in plane: LocalPlane
    ) throws
        -> Proposal<P>
    {
        guard change.moves.contains(where: { $0.key != $0.value }) else { return .nothing(.unchanged) }
        guard !change.moves.contains(where: { $0.value == nil && edges.junctions.contains($0.key) }) else {
            return .nothing(.junction)
        }
        let altitudes = parcels.reversed().compactMap(\.overlay.stored.altitudes)
        let placed = try edges.farthest(change) { move -> [Overlay<P>]? in
            let moved = try move.areas.sorted { $0.key < $1.key }.map { index, area in
                var overlay = parcels[index].overlay
                try overlay.replaceGeometry(with: .polygon(Area(area)), by: move.change.reshaping, among: altitudes)
                return Parcel(overlay: overlay, area: area)
            }
            guard moved.last?.overlay.id == parcels.last?.overlay.id else { return [] }
            return edges.isInterior(move)
                ? moved.map(\.overlay) : try givingWay(moved, formerly: edges.areas, in: plane)
        }
        return placed.map { $0.isEmpty ? .nothing(.unchanged) : Proposal(placed: $0) } ?? .nothing(.noRoom)
    }

    /// Areas whose outer edges have moved, without what others cover; or `nil` if one would fall apart.
    private func givingWay(
        _ moved: [Parcel<P>], formerly former: [PlanarArea], within given: Box = .empty, in plane: LocalPlane
    ) throws
        -> [Overlay<P>]?
    {
        func others(near box: Box) throws -> [Parcel<P>] {
            try model.parcels(near: box, except: moved.map(\.overlay.id), in: plane)
        }
        let box = moved.reduce(given) { $0.union($1.area.box) }
        let near = try others(near: box)
        guard !near.isEmpty || moved.count > 1 else { return moved.map(\.overlay) }
        var all = try Neighbourhood(near + moved, within: box, in: plane)
        let owners = Array(all.parcels.indices.suffix(moved.count))
        for owner in owners.reversed() {
            // Outside `avoid`, areas that overlapped before are meant to, as a field and its district are.
            let rivals =
                combiner.forbidsOverlaps
                ? [] : all.partition.owned(by: owner).flatMap { all.partition.faces[$0].owners }.uniqued()
            let stacked = try rivals.filter {
                try $0 != owner && overlapped(all.parcels[$0].overlay.id, all.parcels[owner].overlay.id, in: plane)
            }
            all.giveWay(owner, mayOverlap: stacked.contains)
        }
        all.sweepFragments(of: owners)
        let oldVertices = Set((former + near.map(\.area)).flatMap(\.vertices))
        let gaps = all.narrowGaps().filter {
            all.partition.borders(of: $0).contains { !oldVertices.isSuperset(of: [$0.segment.start, $0.segment.end]) }
        }
        if case let wider = box.union(all.partition.box(of: Array(gaps.joined()))),
            try others(near: wider).count > near.count
        {
            return try givingWay(moved, formerly: former, within: wider, in: plane)
        }
        for gap in gaps { all.partition.give(gap, to: all.recipient(of: gap)) }
        let changes = try all.changes()
        let placed = all.parcels.indices.compactMap {
            changes[$0] ?? (owners.contains($0) ? all.parcels[$0].overlay : nil)
        }
        let staysWhole = changes.allSatisfy { index, overlay in
            overlay?.area.map { $0.joined.polygons.count <= all.parcels[index].area.polygons.count } ?? false
        }
        return staysWhole ? placed : nil
    }

    /// Returns whether two of the model's areas overlap by more than a hairline.
    func overlapped(_ first: OverlayID, _ second: OverlayID, in plane: LocalPlane) throws -> Bool {
        guard let one = model[first]?.area, let other = model[second]?.area else { return false }
        return try plane.overlap(of: one.cut, and: other.cut) > 0
    }
}

extension Overlay {
    /// The overlay with a drag's linework, repaired so that every lobe stays; or `nil` if nothing is left of it.
    func taking(_ result: Drag<P>.Result, by change: GeometryChange) throws -> Overlay? {
        var changed = self
        switch result {
        case .polygons(let polygons):
            guard let mended = try Unprojected<P>(mending: polygons, policy: .minimal) else { return nil }
            try changed.replaceGeometry(with: mended.geometry, by: change)
            changed.repairReport = mended.repairReport
        case .paths(let paths):
            guard paths.contains(where: { $0.withoutRepeats.count > 1 }) else { return nil }
            try changed.replaceGeometry(with: .polyline(paths: paths), by: change)
        case .geometry(let geometry): try changed.replaceGeometry(with: geometry, by: change)
        }
        return changed
    }
}
