extension DrawingTool {
    /// A stroke across editable areas cuts each into overlays of their own. The largest piece keeps the id.
    public static let split: DrawingTool = DrawingTool(name: "split", behaviour: SplitTool())
}

private struct SplitTool: Tool {
    /// A piece of under this many square points was not aimed at, and stays with the piece beside it.
    private static let crumb: Double = 12

    func read<P>(_ ink: Ink, in workspace: Workspace<P>) throws -> Proposal<P> {
        guard !ink.isTap else { return .nothing(.tap) }
        let seams = Seams(plane: try LocalPlane(at: ink.first, in: workspace.view))
        let course = try workspace.openCourse(of: ink, in: seams.plane)
        let path = course.path.planar
        guard path.count > 1 else { return .nothing(.tap) }
        let overlays = try workspace.parcels(near: Box(path), in: seams.plane).flatMap { parcel -> [Overlay<P>] in
            let pieces = try pieces(of: Cut(path, across: parcel.area, seams: seams, reach: workspace.reach), in: seams)
            guard pieces.count > 1 else { return [] }
            return try pieces.enumerated().reversed().map { index, piece in
                var overlay = try parcel.cut(to: piece)
                if index > 0 {
                    overlay.id = .unassigned
                    overlay.stored.id = nil
                }
                return overlay
            }
        }
        var proposal =
            overlays.isEmpty
            ? .nothing(.nothingToSplit)
            : Proposal(placed: try workspace.stitching(overlays, in: seams.plane), kind: .split)
        proposal.outcome.followed = workspace.seen(course.stretches)
        return proposal
    }

    /// Largest first. The parts of an area that the stroke does not cut stay with the largest piece.
    private func pieces(of cut: Cut, in seams: Seams) throws -> [PlanarArea] {
        let faces = try cut.pieces(leadingEndsTo: cut.ends().map { try target(of: $0, in: cut) }).inside
        let byPart = try cut.area.parts.map { try withoutCrumbs(faces.lying(in: $0).largestFirst, in: seams) }
        let pieces = Array(byPart.filter { $0.count > 1 }.joined()).largestFirst
        guard let largest = pieces.first else { return [] }
        return [try .union(of: [largest] + byPart.filter { $0.count == 1 }.joined())] + pieces.dropFirst()
    }

    /// Where an end that stops short is led on to. One that has only just come in is an overshoot from next door.
    private func target(of end: Cut.End, in cut: Cut) throws -> Point? {
        guard end.isInside, let nearest = end.nearestEdge else { return nil }
        let travelled = end.lengthToEdge ?? .infinity
        if let ahead = try cut.edge(aheadOf: end), ahead.distance(to: end.tip) < travelled { return ahead }
        return travelled > 2 * end.gap + Touch.reach ? nearest : nil
    }

    private func withoutCrumbs(_ pieces: [PlanarArea], in seams: Seams) throws -> [PlanarArea] {
        try pieces.reduce(into: []) { kept, piece in
            let isCrumb = piece.rings.sum { $0.map(seams.plane.point).signedArea } < Self.crumb
            guard isCrumb, let host = kept.firstIndex(where: { seams.sharedLength(of: piece, with: $0) > 0 }) else {
                return kept.append(piece)
            }
            kept[host] = try .union(of: [kept[host], piece])
        }
    }
}
