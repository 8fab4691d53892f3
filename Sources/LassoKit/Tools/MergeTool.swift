extension DrawingTool {
    /// A stroke from one editable area into another that adjoins it makes them one, and leaves what lies beneath them. The
    /// one in which it began keeps its id and properties.
    public static let merge: DrawingTool = DrawingTool(name: "merge", behaviour: MergeTool())
}

private struct MergeTool: Tool {
    /// The stroke is looked at about this many points apart, and at no more than so many places.
    private static let probeSpacing: Double = 1
    private static let mostProbes: Double = 20_000
    /// An end that goes no more than this many points into an area has only overshot.
    private static let overshoot: Double = 4

    func read<P>(_ ink: Ink, in workspace: Workspace<P>) throws -> Proposal<P> {
        guard !ink.isTap else { return .nothing(.tap) }
        let plane = try LocalPlane(at: ink.first, in: workspace.view)
        let crossed = try parcels(along: ink, in: workspace, plane: plane)
        guard crossed.count > 1 else { return .nothing(.nothingToMerge) }
        var all = try Neighbourhood(crossed, within: crossed.reduce(.empty) { $0.union($1.area.box) }, in: plane)
        let groups = all.partition.pieces(
            of: all.partition.faces.indices.filter { !all.partition.faces[$0].owners.isEmpty }
        )
        .map { Set($0.flatMap { all.partition.faces[$0].owners }) }
        var members: Set<Int> = [0]
        while let group = groups.first(where: { !$0.isDisjoint(with: members) && !$0.isSubset(of: members) }) {
            members.formUnion(group)
        }
        let absorbed = members.sorted().dropFirst()
        guard !absorbed.isEmpty else { return .nothing(.nothingToMerge) }
        for member in absorbed { all.partition.transfer(all.partition.held(by: member), from: member, to: 0) }
        all.closeSlivers(between: members, for: 0)
        let merged = try all.changes()[0].flatMap { $0 } ?? crossed[0].overlay
        return Proposal(placed: [merged], removed: absorbed.map { crossed[$0].overlay.id }, kind: .merge)
    }

    /// Returns the editable areas that a stroke passes between, in order: at each place the topmost that has no other inside it.
    private func parcels<P>(along ink: Ink, in workspace: Workspace<P>, plane: LocalPlane) throws -> [Parcel<P>] {
        let path = MeasuredPath(ink.points)
        let inner = MeasuredPath(path.section(from: Self.overshoot, to: path.length - Self.overshoot))
        let count = Int((inner.length / Self.probeSpacing).clamped(to: 2...Self.mostProbes))
        let probes = plane.nearby(try inner.samples(count: count).map(workspace.view.position))
        let entered = try workspace.model.parcels(near: Box(probes), in: plane).filter { !$0.isObstacle }.reversed()
            .map { (parcel: $0, holds: try $0.area.covers(probes)) }.filter { $0.holds.contains(true) }
        let peers = try entered.filter { outer in
            try !entered.contains { inner in
                let size = inner.parcel.area.planarSize
                return try size < outer.parcel.area.planarSize
                    && inner.parcel.area.intersection(outer.parcel.area).planarSize > size / 2
            }
        }
        return probes.indices.compactMap { probe in peers.firstIndex { $0.holds[probe] } }.uniqued().map {
            peers[$0].parcel
        }
    }
}
