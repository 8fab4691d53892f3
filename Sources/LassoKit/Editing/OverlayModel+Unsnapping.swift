extension OverlayModel {
    /// Turns a snapped overlay back into the outline as it was drawn, as one step to undo. Any other stays as it is.
    ///
    /// An area gives way to the avoided layers, and to the editable areas with which it shared an edge.
    ///
    /// - Throws: ``LassoError/Code/unknownOverlay``.
    @discardableResult
    public mutating func unsnap(_ id: OverlayID) throws -> OverlayChanges<P> {
        let snapped = try existing(id)
        guard let sketch = snapped.sketch, case let drawn = try snapped.unsnapped(), drawn != snapped else {
            return OverlayChanges()
        }
        let plane = LocalPlane(around: Box(sketch.path).center, pointSize: sketch.pointSize, on: P.surface)
        var placed = [drawn]
        if let before = try Parcel(snapped, in: plane), let after = try Parcel(drawn, in: plane) {
            let edges = Set(before.area.outlines.flatMap(\.segments))
            placed =
                try Neighbourhood.fitting(new: after, in: plane) { box in
                    try parcels(near: box, except: [id], in: plane).filter {
                        $0.isObstacle || $0.area.outlines.flatMap(\.segments).contains(where: edges.contains)
                    }
                } ?? []
        }
        return commit(placed.map { placing($0) })
    }
}
