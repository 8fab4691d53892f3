import Foundation
import LassoFormats
import LassoKit
import LassoTiles

/// Vector tiles as a map for the page to paint, and as guides: from this machine, or as the page has fetched them.
struct BaseMap: Sendable {
    private typealias Fetched = (order: [TileID], bytes: [TileID: [UInt8]])

    let source: StreetSource
    private let tiles: StreetSource.Local
    private let fetched: Locked<Fetched>?

    /// More than the page keeps, so that it never shows a tile that is forgotten here.
    private static let mostFetched: Int = 160
    /// The page's tiles are this many units wide.
    private static let extent: Double = 4_096
    private static let greens: Set<String> = [
        "park", "garden", "grass", "wood", "forest", "meadow", "cemetery", "pitch", "recreation_ground",
        "village_green",
    ]

    init?(_ source: StreetSource) {
        guard case .local(let tiles) = source.access else { return nil }
        (self.source, self.tiles, fetched) = (source, tiles, nil)
    }

    init(fetchedByPageAt zooms: ClosedRange<Int>) {
        let fetched = Locked<Fetched>(([], [:]))
        self.fetched = fetched
        @Sendable func read(_ tile: TileID) throws -> [UInt8]? {
            guard let bytes = fetched.with({ $0.bytes[tile] }) else { throw LassoError("it has not arrived") }
            return bytes
        }
        tiles = StreetSource.Local(zooms: zooms, name: { "tile \($0)" }, lead: 0, read: read)
        source = StreetSource(.local(tiles), attribution: nil)
    }

    var json: JSONValue {
        .object([
            "zooms": [JSONValue(tiles.zooms.lowerBound), JSONValue(tiles.zooms.upperBound)],
            "isFetched": .bool(fetched != nil), "attribution": source.attribution.map(JSONValue.string),
        ])
    }

    func take(_ bytes: [UInt8], for tile: TileID) {
        fetched?.with { kept in
            kept.order = kept.order.filter { $0 != tile } + [tile]
            kept.bytes[tile] = bytes
            if kept.order.count > Self.mostFetched { kept.bytes[kept.order.removeFirst()] = nil }
        }
    }

    /// Returns a tile's layers as SVG paths, and its streets' names, each with its longest straight stretch.
    func picture(of id: TileID) throws -> JSONValue {
        let tile = try locating(tiles.name(id)) { try VectorTile(tiles.read(id) ?? []) }
        func polygons(in layers: Set<String>) throws -> [VectorTile.Feature] {
            try tile.features(in: layers, keys: GuideKind.keys).filter(\.isPolygon)
        }
        let roads = try GuideKind.roads.features(in: tile)
        var layers = try [
            "park": polygons(in: ["landcover", "landuse", "land"]).filter {
                !Self.greens.isDisjoint(with: $0.tags.values)
            }.flatMap(\.paths),
            "water": GuideKind.coasts.features(in: tile).flatMap(\.paths),
            "river": GuideKind.rivers.features(in: tile).flatMap(\.paths),
            "rail": GuideKind.railways.features(in: tile).flatMap(\.paths),
            "border": GuideKind.borders.features(in: tile).flatMap(\.paths),
            "building": polygons(in: ["building", "buildings"]).flatMap(\.paths),
        ]
        for rank in GuideRank.allCases { layers[rank.name] = roads.filter { $0.rank == rank }.flatMap(\.paths) }
        let names = try tile.features(in: ["transportation_name", "roads", "street_labels"], keys: ["name"]).compactMap
        { road -> JSONValue? in
            let stretches = road.paths.flatMap { $0.simplified(tolerance: 0.002).segments }
            guard let name = road.tags["name"],
                let longest = stretches.max(by: { $0.start.distance(to: $0.end) < $1.start.distance(to: $1.end) })
            else { return nil }
            return [
                "text": .string(name),
                "along": JSONValue([longest.start, longest.end].map { $0.rounded(decimals: 4) }),
            ]
        }
        return [
            "key": .string(id.description), "names": .array(names),
            "layers": .object(layers.reduce(into: [:]) { $0.append($1.key, .string(Self.pathData($1.value))) }),
        ]
    }

    private static func pathData(_ paths: [[Point]]) -> String {
        func units(_ share: Double) -> Int { Int((share * extent).clamped(to: -1e6...1e6).rounded()) }
        return paths.map { "M" + $0.map { "\(units($0.x)) \(units($0.y))" }.joined(separator: " ") }.joined()
    }
}
