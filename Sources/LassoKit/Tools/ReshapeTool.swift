extension DrawingTool {
    /// A stroke from an area's edge to its edge takes the place of the stretch between. It adds what it goes round
    /// outside, and cuts off the smaller side inside.
    public static let reshape: DrawingTool = DrawingTool(name: "reshape", behaviour: ReshapeTool())
}

private struct ReshapeTool: Tool {
    /// An area, and what a stroke makes of it.
    private struct Reshaping<P: Position> {
        let parcel: Parcel<P>
        let result: PlanarArea
        let gained: [PlanarArea]
        let lost: [PlanarArea]
    }

    func read<P>(_ ink: Ink, in workspace: Workspace<P>) throws -> Proposal<P> {
        guard !ink.isTap else { return .nothing(.tap) }
        let seams = Seams(plane: try LocalPlane(at: ink.first, in: workspace.view))
        let course = try workspace.openCourse(of: ink, in: seams.plane)
        var proposal = try proposal(along: course.path.planar, in: workspace, seams: seams).of(.reshape)
        proposal.outcome.followed = workspace.seen(course.stretches)
        return proposal
    }

    private func proposal<P>(along path: [Point], in workspace: Workspace<P>, seams: Seams) throws -> Proposal<P> {
        guard path.count > 1 else { return .nothing(.tap) }
        for parcel in try candidates(for: path, in: workspace, plane: seams.plane) {
            guard let reshaping = try reshaping(parcel, along: path, seams: seams, reach: workspace.reach) else {
                continue
            }
            guard workspace.combiner.keepsNeighboursFitting else {
                return Proposal(placed: [try parcel.cut(to: reshaping.result)])
            }
            return try withNeighbours(reshaping, in: workspace, seams: seams)
        }
        return .nothing(.missedEdge)
    }

    /// The selected area; else all near, by how near their edges are to the stroke's ends. Of two that share that
    /// edge, the one in which the stroke begins and ends comes first.
    private func candidates<P>(for path: [Point], in workspace: Workspace<P>, plane: LocalPlane) throws -> [Parcel<P>] {
        if let selection = workspace.selection, let area = selection.area {
            return [Parcel(overlay: selection, area: try plane.nearby(area))]
        }
        let ends = [path[0], path[path.count - 1]]
        let scored = try workspace.parcels(near: Box(path), margin: workspace.reach, in: plane).reversed().map {
            parcel in
            let outlines = parcel.area.outlines.map { $0.map(plane.point) }
            let distance = ends.map(plane.point).sum { end in outlines.map { $0.distance(to: end) }.min() ?? .infinity }
            return (parcel: parcel, score: distance - 0.5 * Double(try parcel.area.covers(ends).count { $0 }))
        }
        return scored.sorted { $0.score < $1.score }.map(\.parcel)
    }

    private func reshaping<P>(_ parcel: Parcel<P>, along path: [Point], seams: Seams, reach: Double) throws
        -> Reshaping<P>?
    {
        let cut = Cut(path, across: parcel.area, seams: seams, reach: reach)
        let ends = try cut.ends()
        let length = path.map(seams.plane.point).length
        // An end that has crossed the edge just before it stops needs no help. One crossing serves only one end.
        let targets = ends.map {
            $0.lengthToEdge ?? .infinity <= min(2 * reach, length / 2) ? nil : $0.nearestEdge
        }
        let pieces = try cut.pieces(leadingEndsTo: targets)
        let lost = try parcel.area.parts.flatMap { try pieces.inside.lying(in: $0).largestFirst.dropFirst() }
        let holes = try parcel.area.polygons.flatMap { $0.dropFirst() }.map { try PlanarArea(mending: [[$0]]) }
        let stillHoles = try holes.compactMap { try pieces.outside.lying(in: $0).largestFirst.first }
        let kept = pieces.inside.filter { !lost.contains($0) }
        let gained = pieces.outside.filter { piece in
            !stillHoles.contains(piece) && kept.contains { seams.sharedLength(of: piece, with: $0) > 0 }
        }
        guard !gained.isEmpty || !lost.isEmpty else { return nil }
        let result = try PlanarArea.union(of: kept + gained)
        return Reshaping(parcel: parcel, result: result, gained: gained, lost: lost)
    }

    /// Those who shared the stretch that was replaced give up what is gained, and take what is lost. Others stay whole.
    private func withNeighbours<P>(_ reshaping: Reshaping<P>, in workspace: Workspace<P>, seams: Seams) throws
        -> Proposal<P>
    {
        let own = reshaping.parcel
        let near = try workspace.parcels(
            near: reshaping.result.box.union(own.area.box), except: [own.overlay.id], in: seams.plane)
        let sharers = try near.filter { neighbour in
            try reshaping.lost.contains { seams.sharedLength(of: $0, with: neighbour.area) > 0 }
                || reshaping.gained.contains {
                    try seams.sharedLength(
                        of: seams.excluding(seams.excluding(neighbour.area, from: $0), from: $0), with: own.area) > 1
                }
        }
        let strangers = near.filter { neighbour in !sharers.contains { $0.overlay.id == neighbour.overlay.id } }.map(
            \.area)
        let welded = try seams.mating(reshaping.result, with: seams.union(of: near.map(\.area))).movable
        let result = try seams.excluding(seams.union(of: strangers), from: welded)
        var areas = try sharers.map {
            try seams.withoutHairs(seams.excluding(result, from: $0.area), madeFrom: $0.area, fillsHoles: false)
        }
        guard !result.isEmpty, !areas.contains(where: \.isEmpty) else { return .nothing(.noRoom) }
        for piece in reshaping.lost {
            let lengths = sharers.map { seams.sharedLength(of: piece, with: $0.area) }
            guard let heir = lengths.indices.max(by: { lengths[$0] < lengths[$1] }), lengths[heir] > 1 else { continue }
            areas[heir] = try seams.union(of: [areas[heir], seams.excluding(result, from: piece)])
        }
        let changed = try zip(sharers, areas).map { try $0.cut(to: $1) } + [own.cut(to: result)]
        return Proposal(placed: try workspace.stitching(changed, in: seams.plane))
    }
}
