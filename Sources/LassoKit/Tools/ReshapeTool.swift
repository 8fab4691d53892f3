extension DrawingTool {
    /// A stroke from an area's edge to its edge takes the place of the stretch between. It adds what it goes round
    /// outside, and cuts off the smaller side inside.
    public static let reshape: DrawingTool = DrawingTool(name: "reshape", behaviour: ReshapeTool())
}

private struct ReshapeTool: Tool {
    var offersAlternatives: Bool { true }

    /// A neighbour that shares less than this many points of the stretch that is replaced only touches it.
    private static let leastSharedEdge: Double = 1

    func read<P>(_ ink: Ink, in workspace: Workspace<P>) throws -> Proposal<P> {
        try workspace.proposal(cuttingAlong: ink) { path, plane in
            for parcel in try candidates(for: path, in: workspace, plane: plane) {
                if let proposal = try reshaping(parcel, along: path, in: workspace, plane: plane) {
                    return proposal.of(.reshape)
                }
            }
            return .nothing(.missedEdge)
        }
    }

    /// The selected area, and then all near, by how near their edges are to the stroke's ends. Of two that share that
    /// edge, the one in which the stroke begins and ends comes first.
    private func candidates<P>(for path: [Point], in workspace: Workspace<P>, plane: LocalPlane) throws -> [Parcel<P>] {
        let ends = [path[0], path[path.count - 1]]
        let near = try workspace.model.parcels(near: Box(path), margin: workspace.reach, in: plane).filter {
            !$0.isObstacle
        }
        let scored = try near.reversed().map { parcel in
            let outlines = parcel.area.outlines.map { $0.map(plane.point) }
            let distance = ends.map(plane.point).sum { end in outlines.map { $0.distance(to: end) }.min() ?? .infinity }
            // Ends at a shared edge are as near to either area, so each that lies inside is worth half a point.
            let endsInside = try parcel.area.covers(ends).count { $0 }
            let score = distance - Double(endsInside) / 2
            return (parcel: parcel, score: parcel.overlay.id == workspace.selection?.id ? -.infinity : score)
        }
        return scored.sorted { $0.score < $1.score }.map(\.parcel)
    }

    /// `nil` if the stroke does nothing to this area.
    private func reshaping<P>(_ parcel: Parcel<P>, along path: [Point], in workspace: Workspace<P>, plane: LocalPlane)
        throws
        -> Proposal<P>?
    {
        let ink = try led(path, toEdgeOf: parcel.area, in: plane, reach: workspace.reach)
        guard try parcel.area.intersects(paths: [ink]) else { return nil }
        let isFitted =
            try workspace.combiner.forbidsOverlaps || workspace.sharedEdges(of: parcel, near: ink[0], in: plane) != nil
        let box = Box(ink).union(parcel.area.box)
        let near =
            isFitted
            ? try workspace.model.parcels(near: box, except: [parcel.overlay.id], in: plane)
            : []
        let neighbours = try near.filter {
            try workspace.combiner.forbidsOverlaps || !workspace.overlapped($0.overlay.id, parcel.overlay.id, in: plane)
        }
        let parcels = neighbours + [parcel]
        let own = neighbours.count
        var all = try Neighbourhood(
            parcels, within: box, ink: plane.snapping([ink], to: parcels.map(\.area)), in: plane)
        let lost = all.partition.pieces(of: all.partition.held(by: own)).flatMap {
            all.partition.pieces(of: $0, partedByInk: true).dropFirst()
        }
        let bulges = bulges(from: own, keptApartFrom: Set(lost.joined()), in: all.partition)
        guard !bulges.isEmpty || !lost.isEmpty else { return nil }

        // Those who shared the stretch that was replaced give up what is gained. Others stay whole.
        let sharers = Set(bulges.flatMap { self.sharers(of: $0, with: own, in: all.partition) }).filter {
            !parcels[$0].isObstacle
        }
        all.partition.give(bulges.joined().filter { sharers.isSuperset(of: all.partition.faces[$0].owners) }, to: own)
        for piece in all.partition.pieces(of: Array(lost.joined())) {
            let shared = all.partition.sharedLengths(of: piece).filter { $0.key != own }.values.max() ?? 0
            let opensOutwards = all.partition.borders(of: piece).contains {
                $0.across.map { all.partition.faces[$0].owners.isEmpty } ?? true
            }
            // A loop of the ink that lies wholly within the area makes no hole in it.
            guard shared > 0 || opensOutwards else { continue }
            let isShared = shared > Self.leastSharedEdge || !opensOutwards
            all.partition.transfer(piece, from: own, to: isShared ? all.recipient(of: piece, besides: own) : nil)
        }
        all.sweepFragments(of: sharers.sorted() + [own])
        guard let placed = try all.changedOverlays(endingWith: own) else { return .nothing(.noRoom) }
        return placed == [parcel.overlay] ? .nothing(.noRoom) : Proposal(placed: placed)
    }

    /// An end that has crossed the edge just before it stops needs no lead. One crossing serves only one end.
    private func led(_ path: [Point], toEdgeOf area: PlanarArea, in plane: LocalPlane, reach: Double) throws -> [Point]
    {
        let cut = Cut(path, across: area, in: plane, reach: reach)
        let justBefore = min(2 * reach, path.map(plane.point).length / 2)
        let leads = try cut.ends().map {
            cut.lead(from: $0, to: $0.lengthToEdge ?? .infinity <= justBefore ? nil : $0.nearestEdge)
        }
        return leads[0].reversed() + path + leads[1]
    }

    /// The regions outside an area that the ink closes off against what it keeps. Of a hole, the largest stays one.
    private func bulges(from own: Int, keptApartFrom lost: Set<Int>, in partition: Partition) -> [Partition.Region] {
        let outside = partition.faces.indices.filter { !partition.faces[$0].holders.contains(own) }
        let regions = partition.pieces(of: outside).flatMap { space in
            partition.pieces(of: space, partedByInk: true).dropFirst(partition.isEnclosed(space) ? 1 : 0)
        }
        return regions.filter { region in
            let borders = partition.borders(of: region)
            return borders.contains(where: \.isInk) && borders.allSatisfy { $0.across != nil || $0.isInk }
                && borders.compactMap(\.across).contains {
                    partition.faces[$0].holders.contains(own) && !lost.contains($0)
                }
        }
    }

    /// The areas whose part of a bulge lies along the reshaped area's old edge.
    private func sharers(of bulge: Partition.Region, with own: Int, in partition: Partition) -> [Int] {
        Set(bulge.flatMap { partition.faces[$0].holders }).filter { neighbour in
            let taken = bulge.filter { partition.faces[$0].holders.contains(neighbour) }
            let shared = partition.sharedLengths(of: taken)[own] ?? 0
            let tenthOfPerimeter = partition.borders(of: taken).sum(of: \.length) / 10
            return shared > min(Self.leastSharedEdge, tenthOfPerimeter)
        }.sorted()
    }
}
