/// What in a map's tiles may bound a zone.
public enum GuideKind: String, NamedChoice {
    /// Roads, streets and paths above ground.
    case roads
    /// The middle lines of rivers, canals and streams.
    case rivers
    /// The shores of seas, lakes and wide rivers.
    case coasts
    /// Railways above ground.
    case railways
    /// Administrative borders.
    case borders
}

/// Where the OpenMapTiles, Protomaps and Shortbread schemas keep each kind, and how they tag it.
extension GuideKind {
    private var layers: Set<String> {
        switch self {
        case .roads, .railways: ["transportation", "roads", "streets", "transit"]
        case .rivers: ["waterway", "water", "physical_line", "water_lines"]
        case .coasts: ["water", "ocean", "water_polygons"]
        case .borders: ["boundary", "boundaries"]
        }
    }

    /// The tags that say what a feature is, the most exact first.
    private static let classKeys: [String] = [
        "subclass", "class", "kind_detail", "pmap:kind_detail", "kind", "pmap:kind",
    ]
    package static let keys: Set<String> = Set(classKeys + ["brunnel", "is_tunnel", "tunnel"])

    /// Returns a tile's features of this kind, each with its rank.
    package func features(in tile: VectorTile) throws -> [(paths: [[Point]], rank: GuideRank)] {
        try tile.features(in: layers, keys: Self.keys).compactMap { feature in
            rank(of: feature).map { (feature.paths, $0) }
        }
    }

    private func rank(of feature: VectorTile.Feature) -> GuideRank? {
        let classes = Self.classKeys.compactMap { feature.tags[$0] }
        let isTunnel =
            feature.tags["brunnel"] == "tunnel"
            || ["is_tunnel", "tunnel"].contains { !["false", "no", "0", nil].contains(feature.tags[$0]) }
        guard !isTunnel, feature.isPolygon == (self == .coasts) else { return nil }
        switch self {
        case .roads: return classes.lazy.compactMap(Self.rank(ofRoad:)).first ?? nil
        case .rivers: return classes.contains { ["river", "canal"].contains($0) } ? .main : .street
        case .coasts: return classes.contains { ["swimming_pool", "fountain"].contains($0) } ? nil : .main
        case .railways: return ["rail", "narrow_gauge", "light_rail"].contains(classes.first) ? .main : nil
        case .borders: return .main
        }
    }

    /// `nil` for a name that says nothing, and `.some(nil)` for one that rules the feature out.
    private static func rank(ofRoad name: String) -> GuideRank?? {
        switch name {
        case "platform", "corridor": .some(nil)
        case "highway", "major_road", "medium_road": .main
        case "minor", "minor_road": .street
        default: GuideRank(highway: name).map { .some($0) }
        }
    }
}

extension Guides<Coordinate> {
    /// The guides in one tile. They are cut at its edges, since its neighbours repeat what lies beyond.
    package init(_ tile: VectorTile, at id: TileID, kinds: Set<GuideKind>) throws {
        self.init()
        for kind in GuideKind.allCases where kinds.contains(kind) {
            for (paths, rank) in try kind.features(in: tile) {
                for part in paths.flatMap(\.partsInUnitSquare) { add(planar: part.map(id.position), rank: rank) }
            }
        }
    }
}

extension [Point] {
    /// The stretches of this path from 0 to 1 on both axes, by the method of Liang and Barsky.
    fileprivate var partsInUnitSquare: [[Point]] {
        var parts: [[Point]] = []
        for (start, end) in zip(self, dropFirst()) where start != end {
            var (enters, leaves) = (0.0, 1.0)
            for (from, step) in [(start.x, end.x - start.x), (start.y, end.y - start.y)] {
                if step == 0 {
                    if from < 0 || from >= 1 { leaves = 0 }
                    continue
                }
                enters = Swift.max(enters, Swift.min(-from / step, (1 - from) / step))
                leaves = Swift.min(leaves, Swift.max(-from / step, (1 - from) / step))
            }
            guard enters < leaves else { continue }
            let (first, last) = (
                start.interpolated(to: end, at: enters), leaves == 1 ? end : start.interpolated(to: end, at: leaves)
            )
            if parts.last?.last == first { parts[parts.count - 1].append(last) } else { parts.append([first, last]) }
        }
        return parts
    }
}
