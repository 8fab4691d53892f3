/// A layer's areas in one copy of the world, and in an order that depends only on where they lie.
struct Layer {
    /// For each area here, its index among the given ones.
    let order: [Int]
    let areas: [PlanarArea]
    let gaps: GapRule
    let surface: Surface
    let welder: Welder

    /// Only a layer that spans this many degrees is left cut at the antimeridian.
    private static let mostOfTheWayRound: Double = 300
    /// In a layer of tiny areas, a hairline is at most this share of a typical one's width.
    private static let hairlineShare: Double = 0.005
    /// In a layer that nearly tiles, the box of an area meets those of fewer others than this, on average.
    private static let pileDepth: Int = 30
    /// Settling makes new vertices, and welding them may make new faults. Each round leaves far fewer.
    private static let mostRounds: Int = 6

    init<P>(_ given: [Area<P>], gaps: GapRule) throws {
        let box = P.surface.box(enclosing: given.flatMap(\.joined.shellBoxes))
        let plane = LocalPlane(around: box.center, pointSize: 1, on: P.surface)
        let isGathered = P.surface.isMap && box.maxX > 180 && box.width < Self.mostOfTheWayRound
        let planar = isGathered ? try given.map(plane.nearby) : given.map(\.cut)
        let boxes = planar.map(\.box)
        order = planar.indices.sorted { first, second in
            boxes[first] != boxes[second]
                ? boxes[first].corners.lexicographicallyPrecedes(boxes[second].corners) { $0.precedes($1) }
                : planar[first].vertices.lexicographicallyPrecedes(planar[second].vertices) { $0.precedes($1) }
        }
        areas = order.map { planar[$0] }
        (self.gaps, surface) = (gaps, P.surface)
        try Self.requireNoPiles(areas)
        welder = Welder(for: areas, in: plane, tolerance: min(plane.hairline, Self.hairlineShare * gaps.typicalWidth))
    }

    /// Returns the areas with no accidental overlap, narrow gap or hairline left, and the pairs that still overlap.
    func tiled(announce: (String) -> Void) throws -> (areas: [PlanarArea], sharers: Set<Intentions.Pair>) {
        var (current, sharers) = (areas, Set<Intentions.Pair>())
        for round in 0..<Self.mostRounds {
            announce(round == 0 ? "finding overlaps and gaps" : "checking the result")
            current = try welded(current)
            var disputes = try Disputes(among: current, gaps: gaps, on: surface)
            sharers = disputes.intentions.sharers
            guard !disputes.overlaps.isEmpty || !disputes.gaps.isEmpty else { break }
            disputes.settleEnclaves()
            if case let midlines = disputes.midlines, !midlines.isEmpty {
                announce("laying edges between their versions")
                // A partition is most of the memory, so the first goes before the second is made.
                let edges = (consume disputes).partition.edges
                disputes = try Disputes(among: current, along: edges, ink: midlines, gaps: gaps, on: surface)
                disputes.settleEnclaves()
            }
            disputes.settle()
            let rebuilt = try disputes.partition.rebuilt(nodingAll: true)
            current = current.indices.map { rebuilt[$0].flatMap { $0.area.isEmpty ? nil : $0.area } ?? current[$0] }
        }
        return (current, sharers)
    }

    private func welded(_ given: [PlanarArea]) throws -> [PlanarArea] {
        var (current, open) = (given, Array(given.indices))
        for _ in 0..<Self.mostRounds where !open.isEmpty {
            var changed = BoxTree<Void>()
            for (index, welded) in zip(open, try welder.welded(open.map { current[$0] })) where welded != current[index]
            {
                changed.insert((), in: welder.reach(of: welded.box.union(current[index].box)))
                current[index] = welded
            }
            // A weld can make new contacts only round about it.
            open = current.indices.filter { index in
                var isNear = false
                changed.forEach(meeting: current[index].box) { isNear = true }
                return isNear
            }
        }
        return current
    }

    /// Faces grow with the square of a pile's depth, so its crossings are counted before GEOS is given it.
    private static func requireNoPiles(_ areas: [PlanarArea]) throws {
        let boxes = areas.flatMap(\.shellBoxes)
        let tree = boxes.reduce(into: BoxTree<Void>()) { $0.insert((), in: $1) }
        var meetings = 0
        for box in boxes where meetings <= pileDepth * boxes.count { tree.forEach(meeting: box) { meetings += 1 } }
        guard meetings > pileDepth * boxes.count else { return }
        do {
            _ = try Crossings.detailed(
                in: areas.flatMap(\.outlines).withoutRepeatedEdges, limit: Limits.crossingsInPiles)
        } catch {
            throw LassoError.limit("the layer, whose areas lie in piles,", Limits.crossingsInPiles, "crossings")
        }
    }
}
