/// An editable area, in the same copy of the world as those that it is being fitted to.
struct Parcel<P: Position> {
    var overlay: Overlay<P>
    let area: PlanarArea

    /// The overlay with a part of its outline changed.
    func cut(to new: PlanarArea) throws -> Overlay<P> {
        var changed = overlay
        try changed.replaceGeometry(with: .polygon(Area(new)), by: .reshaping())
        return changed
    }
}

/// Keeping neighbours' edges the same.
extension Workspace {

    /// The editable areas within some points of a box of positions, bottom first.
    func parcels(near box: Box, margin: Double = 1, except ids: [OverlayID] = [], in plane: LocalPlane) throws
        -> [Parcel<P>]
    {
        try model.visibleOverlays(near: plane.box(box, expandedBy: margin)).compactMap { overlay in
            guard let area = overlay.area, model.isEditable(overlay), !ids.contains(overlay.id) else { return nil }
            return Parcel(overlay: overlay, area: try plane.nearby(area))
        }
    }

    /// An overlay that gives way to the areas already there.
    func avoiding(_ overlay: Overlay<P>, bridgesGaps: Bool, ignoring ids: [OverlayID] = [], in plane: LocalPlane) throws
        -> Proposal<P>
    {
        guard let own = try overlay.area.map(plane.nearby) else { return Proposal(placed: [overlay]) }
        let seams = Seams(plane: plane)
        let neighbours = try parcels(near: own.box, margin: Seams.widestGap, except: ids + [overlay.id], in: plane).map(
            \.area)
        guard !neighbours.isEmpty else { return Proposal(placed: [overlay]) }
        var fitted = try seams.givingWay(bridgesGaps ? seams.bridging(own, to: neighbours) : own, to: neighbours)
        if bridgesGaps, fitted != own { fitted = try seams.tidying(fitted, among: neighbours) }
        guard !fitted.isEmpty else { return .nothing(.noRoom) }
        var result = overlay
        if Set(fitted.vertices) != Set(own.vertices) {
            result = try Parcel(overlay: overlay, area: own).cut(to: fitted)
        }
        result.repairReport = overlay.repairReport
        return Proposal(placed: try stitching([result], ignoring: ids, in: plane))
    }

    /// Changed areas, after any neighbours that need a vertex where one of theirs now lies on a shared edge.
    func stitching(_ changed: [Overlay<P>], ignoring ids: [OverlayID] = [], in plane: LocalPlane) throws -> [Overlay<P>]
    {
        let seams = Seams(plane: plane)
        let own = try changed.compactMap { overlay in
            try overlay.area.map { Parcel(overlay: overlay, area: try plane.nearby($0)) }
        }
        let others = try parcels(
            near: own.reduce(.empty) { $0.union($1.area.box) }, except: ids + changed.map(\.id), in: plane)
        func refined(_ parcel: Parcel<P>, by vertices: [Point]) throws -> Overlay<P>? {
            let area = try seams.threading(vertices, into: parcel.area)
            guard area != parcel.area else { return nil }
            var overlay = parcel.overlay
            try overlay.replaceGeometry(with: .polygon(Area(area)), by: .refinement)
            return overlay
        }
        let ownVertices = own.flatMap(\.area.vertices)
        let allVertices = ownVertices + others.flatMap(\.area.vertices)
        return try others.compactMap { try refined($0, by: ownVertices) }
            + own.map { try refined($0, by: allVertices) ?? $0.overlay }
    }

}
