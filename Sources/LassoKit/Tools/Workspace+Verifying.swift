extension Workspace {
    /// Returns whether a proposal would leave more ground held twice than there is now.
    ///
    /// It asks GEOS about the result, and so does not depend on any tool's reasoning being right.
    func makesOverlap(_ proposal: Proposal<P>) throws -> Bool {
        let window = proposal.placed.reduce(Box.empty) {
            $0.union(Self.changedBox(from: model[$1.id]?.area?.cut, to: $1.area?.cut))
        }
        guard !window.isEmpty else { return false }
        let plane = LocalPlane(around: window.center, in: view)
        let frame = plane.box(window, expandedBy: 1)
        func clipped(_ overlays: [Overlay<P>]) throws -> [PlanarArea] {
            try overlays.compactMap(\.area?.cut).map { try $0.clipped(to: frame) }
        }
        let ids = Set(proposal.placed.map(\.id) + proposal.removed)
        let others = try clipped(
            model.store.overlays(near: window).filter { !ids.contains($0.id) && model.isNeighbour($0) })
        func doublyHeld(_ areas: [PlanarArea]) throws -> Double {
            try areas.indices.sum { index in
                try (areas[(index + 1)...] + others).sum { try plane.overlap(of: areas[index], and: $0) }
            }
        }
        let after = try doublyHeld(clipped(proposal.placed))
        return try after > 0 && after > doublyHeld(clipped(ids.compactMap { model[$0] })) * (1 + 1e-6) + plane.hairline
    }

    /// Any ground that an area gains lies within the box of the edges that it has gained or lost.
    private static func changedBox(from old: PlanarArea?, to new: PlanarArea?) -> Box {
        guard let new, let old else { return new?.box ?? .empty }
        guard old.rings.count == new.rings.count else { return old.box.union(new.box) }
        return zip(old.outlines, new.outlines).reduce(.empty) { box, pair in
            guard pair.0 != pair.1 else { return box }
            let head = max(zip(pair.0, pair.1).prefix(while: ==).count - 1, 0)
            let tail = max(zip(pair.0[head...].reversed(), pair.1[head...].reversed()).prefix(while: ==).count - 1, 0)
            return box.union(Box(pair.0[head...].dropLast(tail))).union(Box(pair.1[head...].dropLast(tail)))
        }
    }
}

extension LocalPlane {
    /// Returns the ground that two areas both hold, in square points, without what is thinner than a hairline.
    func overlap(of first: PlanarArea, and second: PlanarArea) throws -> Double {
        try first.intersection(second).polygons.sum { rings in
            let seen = rings.map { $0.map(point) }
            let size = seen.sum(of: \.signedArea)
            return 2 * size / seen.sum(of: \.perimeter) > hairline ? size : 0
        }
    }
}
