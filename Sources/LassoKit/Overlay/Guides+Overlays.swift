extension Guides {
    /// Creates guides from the routes, and the edges of the areas, among some overlays.
    public init(_ overlays: [Overlay<P>]) {
        self.init()
        for overlay in overlays where overlay.kind != .image && overlay.kind != .annotation {
            for path in overlay.geometry.linework { add(planar: path) }
        }
    }
}
