/// The `avoid` mode: an area gives way to its neighbours, and a new one reaches out to those that it nearly touches.
extension Neighbourhood {
    /// Growing and shrinking an area leave noise far below this many points.
    private static var noise: Double { 0.03 }
    /// A new area may fill a dent up to this many points from itself, so it must know of all neighbours that near.
    static var dentReach: Double { 4 * Partition.widestGap }

    /// A new area fitted among its neighbours, after those that gain a vertex from it; or `nil` if there is no room.
    ///
    /// - Parameters:
    ///   - given: The new area.
    ///   - box: Where to look for neighbours, if further than the area itself reaches.
    ///   - plane: The plane about it.
    ///   - parcels: Gives the neighbours near a box.
    static func fitting(
        new given: Parcel<P>, within box: Box = .empty, in plane: LocalPlane, among parcels: (Box) throws -> [Parcel<P>]
    ) throws -> [Overlay<P>]? {
        let box = box.union(given.area.box)
        let neighbours = try parcels(box)
        guard !neighbours.isEmpty else { return [given.overlay] }
        let fixed = neighbours.map(\.area)
        let new = Parcel(overlay: given.overlay, area: try plane.snapping(given.area, to: fixed))
        guard !new.area.isEmpty else { return nil }
        let (dents, mouths) = try dents(between: new.area, and: fixed, in: plane)
        var all = try Neighbourhood(
            neighbours, within: box, drawing: new, ink: plane.snapping(mouths, to: fixed + [new.area]), in: plane)
        let own = neighbours.count
        all.giveWay(own)
        let unowned = all.partition.unowned
        let isInDent = try dents.covers(unowned.map { plane.point(for: all.partition.faces[$0].interior) })
        all.partition.give(zip(unowned, isInDent).filter(\.1).map(\.0), to: own)
        for fragment in all.partition.fragments(of: own, isNew: true) { all.partition.give(fragment, to: nil) }
        if case let rest = all.partition.owned(by: own), all.partition.isSliver(rest),
            rest != all.partition.held(by: own)
        {
            return nil
        }
        let gaps = all.narrowGaps().map { (faces: $0, beside: all.partition.sharedLengths(of: $0)) }
            .filter { $0.beside[own] != nil && $0.beside.count > 1 }.flatMap(\.faces)
        // What looks like a gap may hold an area that lies further off, and so has not been looked at.
        if case let wider = box.union(all.partition.box(of: gaps)), try parcels(wider).count > neighbours.count {
            return try fitting(new: given, within: wider, in: plane, among: parcels)
        }
        all.partition.give(gaps, to: own)
        return try all.changedOverlays(endingWith: own)
    }

    /// An area that was moved or resized, without what its neighbours cover; or `nil` if that is all of it.
    static func fitting(moved given: Parcel<P>, among neighbours: [Parcel<P>], in plane: LocalPlane) throws -> [Overlay<
        P
    >]? {
        guard !neighbours.isEmpty else { return [given.overlay] }
        var moved = given
        moved.area = try plane.snapping(given.area, to: neighbours.map(\.area))
        guard !moved.area.isEmpty else { return nil }
        if moved.area != given.area {
            try moved.overlay.replaceGeometry(with: .polygon(Area(moved.area)), by: .reshaping())
        }
        var all = try Neighbourhood(neighbours + [moved], within: moved.area.box, in: plane)
        let own = neighbours.count
        all.giveWay(own)
        for fragment in all.partition.fragments(of: own) { all.partition.give(fragment, to: nil) }
        return try all.changedOverlays(endingWith: own)
    }

    /// The enclosed regions that nobody owns, and that are too narrow to have been meant.
    func narrowGaps() -> [Partition.Region] {
        partition.pieces(of: partition.unowned).filter { partition.isEnclosed($0) && partition.isNarrow($0) }
    }

    /// The narrow spaces between an area and its neighbours, in the local plane; and the lines that close them off, as positions.
    private static func dents(between area: PlanarArea, and neighbours: [PlanarArea], in plane: LocalPlane) throws
        -> (dents: PlanarArea, mouths: [[Point]])
    {
        let own = try area.mapped(plane.point)
        let window = try PlanarArea(mending: [[own.box.expanded(by: dentReach).corners]])
        let others = try PlanarArea.union(of: neighbours.map { try $0.mapped(plane.point).intersection(window) })
        let all = try PlanarArea.union(of: [own, others])
        let spaces = try all.closing(gapsUpTo: Partition.widestGap + noise).subtracting(all.grown(by: noise))
        let contact = 3 * noise
        let between = try spaces.parts.filter { space in
            let grown = try space.grown(by: contact)
            return try grown.intersects(own) && grown.intersects(others)
        }
        let dents = try PlanarArea.union(of: between)
        let edges = EdgeIndex(all.outlines, within: window.box, in: .plainCanvas)
        let mouths = dents.outlines.flatMap {
            $0.runs { edges.foot(of: Segment($0, $1).middle, within: contact) == nil }
        }
        return (
            dents,
            mouths.map { $0.simplified(tolerance: 2 * contact).map { plane.surface.tidied(plane.position(at: $0)) } }
        )
    }
}
