extension Area {
    /// The area within a recorded GPS track, cleaned as the `walk` tool would; or `nil` if it encloses nothing.
    ///
    /// - Throws: A refusal of a position that is out of range, or of a tangle past the ``Limits``.
    public init?(walkedAlong track: [P]) throws {
        for position in track { try P.surface.validate(position.planar) }
        guard let walk = Walk(track.map { Fix(position: $0.planar) }, on: P.surface) else { return nil }
        for point in walk.stroke { try point.validateInView() }
        guard let area = try RingRepair(options: RepairOptions()).area(ofStroke: walk.stroke)?.area, !area.isEmpty
        else { return nil }
        try self.init(walk.view.area(under: area.polygons))
    }
}
