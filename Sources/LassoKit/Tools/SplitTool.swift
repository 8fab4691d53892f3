extension DrawingTool {
    /// A stroke across the selection, or else across any editable areas or routes, cuts each into overlays of their own.
    /// The largest piece keeps the id.
    public static let split: DrawingTool = DrawingTool(name: "split", behaviour: SplitTool())
}

private struct SplitTool: Tool {
    var offersAlternatives: Bool { true }

    func read<P>(_ ink: Ink, in workspace: Workspace<P>) throws -> Proposal<P> {
        try workspace.proposal(cuttingAlong: ink) { path, plane in
            let crossed = workspace.model.visibleOverlays(near: plane.box(Box(path), expandedBy: 1)).filter(
                workspace.model.isEditable)
            let choices = [crossed.filter { $0.id == workspace.selection?.id }, crossed]
            for targets in choices where !targets.isEmpty {
                var placed = try splitting(areas: targets, along: path, in: workspace, plane: plane)
                if placed.isEmpty { placed = try targets.flatMap { try $0.splittingRoute(along: path, in: plane) } }
                if !placed.isEmpty { return Proposal(placed: placed, kind: .split) }
            }
            return .nothing(.nothingToSplit)
        }
    }

    private func splitting<P>(
        areas targets: [Overlay<P>], along path: [Point], in workspace: Workspace<P>, plane: LocalPlane
    )
        throws -> [Overlay<P>]
    {
        let own = try targets.compactMap { try Parcel($0, in: plane) }
        guard !own.isEmpty else { return [] }
        let ink = try led(path, toEdgesOf: own.map(\.area), in: plane, reach: workspace.reach)
        let box = own.reduce(Box(ink)) { $0.union($1.area.box) }
        let others = try workspace.model.parcels(near: box, except: targets.map(\.id), in: plane)
        let parcels = others.filter { !$0.isObstacle } + own
        var all = try Neighbourhood(
            parcels, within: box, ink: plane.snapping([ink], to: parcels.map(\.area)), in: plane)
        var order = Array(parcels.indices.dropLast(own.count))
        var split: [Int] = []
        for owner in parcels.indices.suffix(own.count) {
            let pieces = pieces(of: owner, in: all.partition)
            let first = all.parcels.count
            for piece in pieces.dropFirst().reversed() { all.splitOff(piece, from: owner) }
            if pieces.count > 1 { split += Array(first..<all.parcels.count) + [owner] } else { order.append(owner) }
        }
        guard !split.isEmpty else { return [] }
        let changes = try all.changes()
        return (order + split).compactMap { changes[$0] ?? nil }
    }

    /// The pieces of those parts of an area that the ink cuts, largest first. A fragment stays with the piece beside it.
    private func pieces(of owner: Int, in partition: Partition) -> [Partition.Region] {
        let cut = partition.pieces(of: partition.held(by: owner)).map { part in
            var pieces = partition.pieces(of: part, partedByInk: true)
            for index in pieces.indices.dropFirst().reversed()
            where partition.size(of: pieces[index]) < Partition.fragmentSize || partition.isSliver(pieces[index]) {
                let fragment = pieces.remove(at: index)
                let recipient = partition.longestNeighbour(of: fragment) { _, across in
                    pieces.indices.filter { pieces[$0].contains(across) }
                }
                if let recipient { pieces[recipient] += fragment }
            }
            return pieces
        }
        return cut.filter { $0.count > 1 }.joined().sorted { partition.size(of: $0) > partition.size(of: $1) }
    }

    /// The path with each end that stops short led on to the edge of the topmost area that it is in.
    private func led(_ path: [Point], toEdgesOf areas: [PlanarArea], in plane: LocalPlane, reach: Double) throws
        -> [Point]
    {
        var leads: [[Point]] = [[], []]
        for area in areas where try area.covers([path[0], path[path.count - 1]]).contains(true) {
            let cut = Cut(path, across: area, in: plane, reach: reach)
            for (index, end) in try cut.ends().enumerated() where end.isInside {
                leads[index] = cut.lead(from: end, to: try target(of: end, in: cut))
            }
        }
        return leads[0].reversed() + path + leads[1]
    }

    /// Where an end that stops short is led on to. One that has only just come in is an overshoot from next door.
    private func target(of end: Cut.End, in cut: Cut) throws -> Point? {
        guard let nearest = end.nearestEdge else { return nil }
        let travelled = end.lengthToEdge ?? .infinity
        if let ahead = try cut.edge(aheadOf: end), ahead.distance(to: end.tip) < travelled { return ahead }
        return travelled > 2 * end.gap + Touch.reach ? nearest : nil
    }
}
