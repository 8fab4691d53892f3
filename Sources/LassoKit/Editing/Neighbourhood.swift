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
        try store.overlays(near: plane.box(box, expandedBy: margin)).bottomFirst().flatMap { overlay -> [Parcel<P>] in
            guard isNeighbour(overlay), !ids.contains(overlay.id), var parcel = try Parcel(overlay, in: plane) else {
                return []
            }
            parcel.isObstacle = !isVisible(overlay) || !isEditable(overlay)
            // A wide area may come near at its other end too, from the next copy of the world.
            let turns = [-1.0, 1].filter { turn in
                P.surface.isMap
                    && parcel.area.shellBoxes.contains {
                        Box($0.corners.map { Antimeridian.shifted($0, turns: turn) }).intersects(box)
                    }
            }
            return try [parcel]
                + turns.map { turn in
                    Parcel(
                        overlay: overlay, area: try parcel.area.mapped { Antimeridian.shifted($0, turns: turn) },
                        isObstacle: true)
                }
        }
    }

    /// Whether the `avoid` mode keeps clear of an overlay.
    func isNeighbour(_ overlay: Overlay<P>) -> Bool {
        isVisible(overlay) && isEditable(overlay) || layerList[overlay.layer].isAvoided
    }
}

/// The overlays that an edit concerns, and the partition in which it is made.
struct Neighbourhood<P: Position> {
    /// Their indices are the partition's owners.
    private(set) var parcels: [Parcel<P>]
    var partition: Partition
    /// The one that is being drawn, if any is.
    let drawn: Int?
    /// The parcels' areas before they were welded.
    private let unwelded: [PlanarArea]

    /// Welds only within `window`, where the parcels are all that there are: elsewhere it would part an edge from an
    /// area that is not here.
    init(
        _ parcels: [Parcel<P>], within window: Box, drawing new: Parcel<P>? = nil, ink: [[Point]] = [],
        in plane: LocalPlane
    ) throws {
        unwelded = parcels.map(\.area)
        let window = plane.box(window, expandedBy: 1)
        let welded =
            parcels.count > 1 ? try Welder(for: unwelded, in: plane, within: window).welded(unwelded) : unwelded
        self.parcels =
            zip(parcels, welded).map { Parcel(overlay: $0.overlay, area: $1, isObstacle: $0.isObstacle) }
            + [new].compactMap { $0 }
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

    /// Has an area leave all that others cover, but for those that it may overlap.
    mutating func giveWay(_ owner: Int, mayOverlap: (Int) -> Bool = { _ in false }) {
        let taken = partition.owned(by: owner).filter {
            partition.faces[$0].owners.contains { $0 != owner && !mayOverlap($0) }
        }
        partition.transfer(taken, from: owner, to: nil)
    }

    /// Gives an area the hairline gaps that lie between two or more of some others.
    mutating func closeSlivers(between members: Set<Int>, for owner: Int) {
        for gap in narrowGaps() where partition.isSliver(gap) {
            let beside = partition.borders(of: gap).compactMap(\.across).flatMap { partition.faces[$0].holders }
            if members.intersection(beside).count > 1 { partition.give(gap, to: owner) }
        }
    }

    /// Hands each fragment that has broken off from these areas to the neighbour with the longest shared edge.
    mutating func sweepFragments(of owners: some Sequence<Int>) {
        for owner in owners {
            for fragment in partition.fragments(of: owner) {
                partition.transfer(fragment, from: owner, to: recipient(of: fragment, besides: owner))
            }
        }
    }

    func recipient(of region: Partition.Region, besides owner: Int? = nil) -> Int? {
        partition.recipient(of: region) { $0 != owner && !parcels[$0].isObstacle }
    }

    /// The overlays that have changed, by their indices; with `nil` for one of which nothing is left.
    func changes() throws -> [Int: Overlay<P>?] {
        let altitudes = parcels.compactMap(\.overlay.stored.altitudes)
        var changes: [Int: Overlay<P>?] = [:]
        var all = try partition.rebuilt(drawn: drawn)
        // A neighbour that welding changed needs that change only if it now shares it with an area that is placed.
        for index in unwelded.indices where all[index] == nil && parcels[index].area != unwelded[index] {
            let gained = Set(parcels[index].area.vertices).subtracting(unwelded[index].vertices)
            guard all.values.contains(where: { !$0.isRefinement && !gained.isDisjoint(with: $0.area.vertices) }) else {
                continue
            }
            all[index] = Partition.Rebuilt(area: parcels[index].area, isRefinement: true)
        }
        for (index, rebuilt) in all where !parcels[index].isObstacle {
            var overlay = parcels[index].overlay
            let isAsDrawn =
                try index == drawn
                && overlay.area.map { Set(try partition.plane.nearby($0).vertices) } == Set(rebuilt.area.vertices)
            if !isAsDrawn, !rebuilt.area.isEmpty {
                try overlay.replaceGeometry(
                    with: .polygon(Area(rebuilt.area)), by: rebuilt.isRefinement ? .refinement : .reshaping(),
                    among: altitudes)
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
