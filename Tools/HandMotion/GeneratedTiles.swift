import LassoKit
import LassoTiles

/// Writes lines and rings as vector tiles and archives, rounded and with a buffer as a tiler writes them.
package struct GeneratedTiles {
    package struct Feature {
        let layer: String
        let tags: KeyValuePairs<String, String>
        let path: [Coordinate]
        let isPolygon: Bool

        package init(
            _ layer: String, _ tags: KeyValuePairs<String, String>, _ path: [Coordinate], isPolygon: Bool = false
        ) {
            (self.layer, self.tags, self.path, self.isPolygon) = (layer, tags, path, isPolygon)
        }
    }

    private let features: [Feature]
    private let zoom: Int

    private static let extent: Double = 4_096

    package init(_ features: [Feature], zoom: Int = 14) { (self.features, self.zoom) = (features, zoom) }

    /// The tiles that the features' bounds meet, in an archive's order.
    package var ids: [TileID] {
        TileID.under([bounds], at: zoom)?.sorted { $0.hilbertNumber < $1.hilbertNumber } ?? []
    }

    package func tile(_ id: TileID) -> [UInt8] {
        features.map(\.layer).uniqued().flatMap { name in
            let own = features.filter { $0.layer == name }
            let keys = own.flatMap { $0.tags.map(\.key) }.uniqued()
            let values = own.flatMap { $0.tags.map(\.value) }.uniqued()
            var layer = Self.integers([15 << 3, 2]) + Self.field(1, Array(name.utf8))
            for feature in own {
                guard case let geometry = commands(for: feature, in: id), !geometry.isEmpty else { continue }
                let tags = feature.tags.flatMap {
                    [keys.firstIndex(of: $0.key) ?? 0, values.firstIndex(of: $0.value) ?? 0]
                }
                let type = Self.integers([3 << 3, feature.isPolygon ? 3 : 2])
                layer += Self.field(
                    2, Self.field(2, Self.integers(tags)) + type + Self.field(4, Self.integers(geometry)))
            }
            layer += keys.flatMap { Self.field(3, Array($0.utf8)) }
            layer += values.flatMap { Self.field(4, Self.field(1, Array($0.utf8))) }
            return Self.field(3, layer)
        }
    }

    /// All the tiles as PMTiles, with no compression and one directory.
    package func archive(attribution: String = "Generated") -> [UInt8] {
        let (numbers, tiles) = (ids.map { Int($0.hilbertNumber) }, ids.map(tile))
        let steps = zip(numbers, [0] + numbers).map { $0 - $1 }
        let offsets = tiles.indices.map { $0 == 0 ? 1 : 0 }
        let root = Self.integers(
            [[tiles.count], steps, tiles.map { _ in 1 }, tiles.map(\.count), offsets].flatMap { $0 })
        let sections = [root, Array("{\"attribution\":\"\(attribution)\"}".utf8), [], Array(tiles.joined())]
        func bytes(_ number: Int, _ count: Int) -> [UInt8] {
            (0..<count).map { UInt8(truncatingIfNeeded: number >> (8 * $0)) }
        }
        var (header, offset) = (Array("PMTiles".utf8) + [3], 127)
        for section in sections {
            header += bytes(offset, 8) + bytes(section.count, 8)
            offset += section.count
        }
        header += (0..<3).flatMap { _ in bytes(tiles.count, 8) }
        header += [1, 1, 1, 1, UInt8(zoom), UInt8(zoom)]
        header += [bounds.minX, bounds.minY, bounds.maxX, bounds.maxY].flatMap { bytes(Int($0 * 1e7), 4) }
        header += [UInt8(zoom)] + [bounds.center.x, bounds.center.y].flatMap { bytes(Int($0 * 1e7), 4) }
        return header + sections.joined()
    }

    private var bounds: Box { Box(features.flatMap(\.path).map(\.planar)) }

    private func commands(for feature: Feature, in id: TileID) -> [Int] {
        let scale = Double(1 << zoom) / MapPoint.worldSide
        let points = feature.path.map(MapPoint.init).map {
            Point(x: ($0.x * scale - Double(id.x)) * Self.extent, y: ($0.y * scale - Double(id.y)) * Self.extent)
                .rounded(decimals: 0)
        }.withoutRepeats
        let window = Box(x: 0, y: 0, width: Self.extent, height: Self.extent).expanded(by: 64)
        let ring = points.signedArea < 0 ? points.asRing.reversed() : points.asRing
        let paths =
            feature.isPolygon
            ? (Box(points).intersects(window) ? [ring] : []) : points.runs { Box($0, $1).intersects(window) }
        var (commands, pen) = ([Int](), Point.zero)
        for path in paths {
            for (index, point) in path.enumerated() {
                if index < 2 { commands.append(index == 0 ? 1 << 3 | 1 : (path.count - 1) << 3 | 2) }
                commands += [Int(point.x - pen.x), Int(point.y - pen.y)].map { $0 << 1 ^ $0 >> 63 }
                pen = point
            }
            if feature.isPolygon { commands.append(1 << 3 | 7) }
        }
        return commands
    }

    private static func field(_ number: Int, _ bytes: [UInt8]) -> [UInt8] {
        integers([number << 3 | 2, bytes.count]) + bytes
    }

    private static func integers(_ numbers: [Int]) -> [UInt8] {
        numbers.flatMap { number in
            sequence(first: number) { $0 > 127 ? $0 >> 7 : nil }.map { UInt8($0 & 127 | ($0 > 127 ? 128 : 0)) }
        }
    }
}
