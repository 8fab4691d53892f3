/// Changing vertices, of one overlay or of all that share them.
extension Workspace {
    func isShared(_ corner: Point, by controls: Controls<P>) throws -> Bool {
        try parcels(near: Box([corner]), except: [controls.overlay.id], in: controls.plane).contains {
            EdgeIndex($0.area.outlines, within: controls.plane.box(Box([corner]), expandedBy: 1), in: controls.plane)
                .foot(of: corner, within: controls.plane.roundingError) != nil
        }
    }

    func proposal(making change: VertexChange, to controls: Controls<P>) throws -> Proposal<P> {
        let overlay = controls.overlay
        if combiner.keepsNeighboursFitting, let area = overlay.area {
            return try proposal(
                making: change, toSharersOf: Parcel(overlay: overlay, area: try controls.plane.nearby(area)),
                in: controls.plane)
        }
        guard
            let changed = try overlay.taking(
                change.result(for: overlay.geometry, in: controls.plane), by: change.reshaping)
        else { return .nothing(.noArea) }
        return changed.geometry == overlay.geometry
            ? .nothing(.unchanged) : Proposal(placed: [changed], outcome: Outcome(repairReport: changed.repairReport))
    }

    /// Each area that has the vertices changes alike, and then gives way to those that do not.
    private func proposal(making given: VertexChange, toSharersOf selected: Parcel<P>, in plane: LocalPlane) throws
        -> Proposal<P>
    {
        let seams = Seams(plane: plane)
        let surroundings = plane.box(selected.area.box, expandedBy: VertexChange.branchFade)
        let near = try parcels(near: surroundings, except: [selected.overlay.id], in: plane) + [selected]
        let vertices = near.flatMap(\.area.vertices)
        let areas = try near.map { try seams.threading(vertices, into: $0.area, within: plane.roundingError) }
        guard !given.removesJunction(of: areas) else { return .nothing(.junction) }
        let change = given.takingAlong(verticesOf: areas, in: plane)
        var moved: [Parcel<P>] = []
        for (parcel, stitched) in zip(near, areas) {
            let polygons = try change.polygons(of: stitched, in: plane)
            guard polygons.joined().map(\.asRing) != stitched.rings else { continue }
            guard let overlay = try parcel.overlay.taking(.polygons(polygons), by: change.reshaping),
                let area = overlay.area
            else { return .nothing(.noRoom) }
            moved.append(Parcel(overlay: overlay, area: try plane.nearby(area)))
        }
        guard moved.last?.overlay.id == selected.overlay.id else { return .nothing(.unchanged) }
        let reach = moved.reduce(Box.empty) { $0.union($1.area.box) }
        var settled = try parcels(near: reach, except: moved.map(\.overlay.id), in: plane).map(\.area)
        var changed: [Overlay<P>] = []
        for parcel in moved {
            let fitted = try seams.givingWay(parcel.area, to: settled)
            guard !fitted.isEmpty else { return .nothing(.noRoom) }
            settled.append(fitted)
            changed.append(try parcel.cut(to: fitted))
        }
        return Proposal(placed: try stitching(changed, in: plane))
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
