extension Guides {
    /// Creates guides from the routes, and the edges of the areas, among some overlays.
    ///
    /// One with OpenStreetMap's `highway` property gets that rank. Tunnels and the metro are left out.
    public init(_ overlays: [Overlay<P>]) {
        self.init()
        for overlay in overlays where overlay.kind != .image && overlay.kind != .annotation {
            let tags = overlay.properties
            let highway = tags["highway"]?.string
            let rank = highway.flatMap(GuideRank.init(highway:))
            let isTunnel = ![nil, .null, .bool(false), "", "no", "false"].contains(tags["tunnel"])
            guard !isTunnel, tags["railway"]?.string != "subway", rank != nil || highway ?? "" == "" else { continue }
            for path in overlay.geometry.linework { add(planar: path, rank: rank) }
        }
    }
}
