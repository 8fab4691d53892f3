extension DrawingTool {
    /// A lasso selects the editable overlays that it mostly encloses, and a tap adds one or takes it out.
    public static let pick: DrawingTool = DrawingTool(name: "pick", behaviour: PickTool())
}

private struct PickTool: Tool {
    /// A route is judged at this many places.
    private static let samplesOfRoute: Int = 33

    func read<P>(_ ink: Ink, in workspace: Workspace<P>) throws -> Proposal<P> {
        let ids = try ink.isTap ? toggling(at: ink.first, in: workspace) : enclosed(by: ink, in: workspace)
        return Proposal(outcome: Outcome(reason: ids.isEmpty ? .deselected : .selected), selection: ids)
    }

    private func toggling<P>(at point: Point, in workspace: Workspace<P>) throws -> [OverlayID] {
        let hits = try workspace.model.hits(at: point, through: workspace.view, tolerance: workspace.reach)
        guard let hit = hits.filter({ workspace.model.isEditable($0.overlay) }).min(by: { $0.distance < $1.distance })
        else { return [] }
        let (ids, id) = (workspace.selected.map(\.id), hit.overlay.id)
        return ids.contains(id) ? ids.filter { $0 != id } : ids + [id]
    }

    private func enclosed<P>(by ink: Ink, in workspace: Workspace<P>) throws -> [OverlayID] {
        guard case .region(let region) = try workspace.interpreter.region(within: ink.points.cleaned).form else {
            return []
        }
        let lasso = try Area<P>(workspace.view.area(under: region.area.polygons))
        return try workspace.model.visibleOverlays(near: lasso.box).filter { overlay in
            guard workspace.model.isEditable(overlay) else { return false }
            if let area = overlay.geometry.footprint { return try area.intersection(lasso).size > area.size / 2 }
            let places = overlay.geometry.linework.flatMap {
                $0.count == 1 ? $0 : MeasuredPath($0).samples(count: Self.samplesOfRoute)
            }
            return try 2 * places.count { try lasso.contains(P(planar: $0)) } > places.count
        }.map(\.id)
    }
}
