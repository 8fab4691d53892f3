/// An area, in the same copy of the world as those that it is being fitted to.
struct Parcel<P: Position>: Sendable {
    var overlay: Overlay<P>
    var area: PlanarArea
    /// Whether it is only to be kept clear of, and never changed.
    var isObstacle: Bool = false
}

extension Parcel {
    init?(_ overlay: Overlay<P>, in plane: LocalPlane) throws {
        guard let area = overlay.area else { return nil }
        self.init(overlay: overlay, area: try plane.nearby(area))
    }
}

extension OverlayModel {
    /// The editable areas and the obstacles within some points of a box of positions, bottom first.
    func parcels(near box: Box, margin: Double = 1, except ids: [OverlayID] = [], in plane: LocalPlane) throws
        -> [Parcel<P>]
    {
        try store.overlays(near: plane.box(box, expandedBy: margin)).bottomFirst().compactMap { overlay in
            let isCorrectable = isVisible(overlay) && isEditable(overlay)
            guard isCorrectable || layerList[overlay.layer].isAvoided, !ids.contains(overlay.id) else { return nil }
            var parcel = try Parcel(overlay, in: plane)
            parcel?.isObstacle = !isCorrectable
            return parcel
        }
    }
}

/// The overlays that an edit concerns, and the partition in which it is made.
struct Neighbourhood<P: Position> {
    /// Their indices are the partition's owners.
    private(set) var parcels: [Parcel<P>]
    var partition: Partition
    /// The one that is being drawn, if any is.
    let drawn: Int?

    init(_ parcels: [Parcel<P>], drawing new: Parcel<P>? = nil, ink: [[Point]] = [], in plane: LocalPlane) throws {
        self.parcels = parcels + [new].compactMap { $0 }
        drawn = new.map { _ in parcels.count }
        partition = try Partition(of: self.parcels.map(\.area), ink: ink, in: plane)
    }

    /// Makes a region a new overlay, with the data of the one that it was part of.
    mutating func splitOff(_ region: Partition.Region, from owner: Int) {
        var copy = parcels[owner]
        copy.overlay.id = .unassigned
        copy.overlay.stored.id = nil
        partition.transfer(region, from: owner, to: parcels.count)
        parcels.append(copy)
    }

    /// Has an area leave all that others cover.
    mutating func giveWay(_ owner: Int) {
        partition.transfer(
            partition.owned(by: owner).filter { partition.faces[$0].owners.count > 1 }, from: owner, to: nil)
    }

    /// Hands each crumb that has broken off from these areas to the neighbour with the longest shared edge.
    mutating func sweepCrumbs(of owners: some Sequence<Int>) {
        for owner in owners {
            for crumb in partition.crumbs(of: owner) {
                partition.transfer(crumb, from: owner, to: heir(of: crumb, besides: owner))
            }
        }
    }

    func heir(of region: Partition.Region, besides owner: Int? = nil) -> Int? {
        partition.heir(of: region) { $0 != owner && !parcels[$0].isObstacle }
    }

    /// The overlays that have changed, by their indices; with `nil` for one of which nothing is left.
    func changes() throws -> [Int: Overlay<P>?] {
        let reliefs = parcels.compactMap(\.overlay.stored.relief)
        var changes: [Int: Overlay<P>?] = [:]
        for (index, rebuilt) in try partition.rebuilt(drawn: drawn) where !parcels[index].isObstacle {
            var overlay = parcels[index].overlay
            let isAsDrawn =
                try index == drawn
                && overlay.area.map { Set(try partition.plane.nearby($0).vertices) } == Set(rebuilt.area.vertices)
            if !isAsDrawn, !rebuilt.area.isEmpty {
                try overlay.replaceGeometry(
                    with: .polygon(Area(rebuilt.area)), by: rebuilt.isRefinement ? .refinement : .reshaping(),
                    among: reliefs)
            }
            changes[index] = .some(rebuilt.area.isEmpty ? nil : overlay)
        }
        return changes
    }

    /// The overlays that have changed, with one of them last; or `nil` if nothing would be left of any.
    func changedOverlays(endingWith last: Int) throws -> [Overlay<P>]? {
        let changes = try changes()
        let others = changes.keys.sorted().filter { $0 != last }.map { changes[$0] ?? nil }
        let all = others + [changes[last] ?? parcels[last].overlay]
        return all.contains { $0 == nil } ? nil : all.compactMap { $0 }
    }
}
