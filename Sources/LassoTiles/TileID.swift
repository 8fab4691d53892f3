import Foundation

/// A square of the Web Mercator world, counted from the north-west as in `{z}/{x}/{y}`.
public struct TileID: Sendable, Hashable, CustomStringConvertible {
    /// The world is 2^zoom tiles wide.
    public let zoom: Int
    /// The column, from the antimeridian eastwards.
    public let x: Int
    /// The row, from the north.
    public let y: Int

    package static let deepestZoom: Int = 26

    /// `nil` if the world has no such tile.
    package init?(zoom: Int, x: Int, y: Int) {
        guard (0...Self.deepestZoom).contains(zoom), (0..<1 << zoom).contains(x), (0..<1 << zoom).contains(y) else {
            return nil
        }
        (self.zoom, self.x, self.y) = (zoom, x, y)
    }

    /// As in `14/8402/5401`.
    public var description: String { "\(zoom)/\(x)/\(y)" }

    /// Returns a template with this tile's numbers in place of `{z}`, `{x}` and `{y}`.
    package func filling(_ template: String) -> String {
        [("{z}", zoom), ("{x}", x), ("{y}", y)].reduce(template) {
            $0.replacingOccurrences(of: $1.0, with: String($1.1))
        }
    }

    /// Its place along the Hilbert curves of all zooms, by which PMTiles finds it.
    package var hilbertNumber: UInt64 {
        var (number, x, y) = (((1 << (2 * zoom)) - 1) / 3, x, y)
        for half in (0..<zoom).reversed().map({ 1 << $0 }) {
            let (isEast, isSouth) = (x & half != 0, y & half != 0)
            number += half * half * (isEast ? (isSouth ? 2 : 3) : (isSouth ? 1 : 0))
            (x, y) = (x & (half - 1), y & (half - 1))
            if !isSouth { (x, y) = isEast ? (half - 1 - y, half - 1 - x) : (y, x) }
        }
        return UInt64(number)
    }

    /// Returns the degrees of a point of this tile, which runs from 0 to 1.
    func position(at point: Point) -> Point {
        let side = Self.side(at: zoom)
        return Surface.map.tidied(
            Mercator.unproject(Point(x: (Double(x) + point.x) * side, y: (Double(y) + point.y) * side)))
    }

    /// The width of a tile, in map points.
    static func side(at zoom: Int) -> Double { MapPoint.worldSide / Double(1 << zoom) }

    /// Returns the tiles that meet some boxes of map points, each once; or `nil` if they are over a limit.
    static func covering(_ boxes: [Box], at zoom: Int, limit: Int) -> [TileID]? {
        let (side, count) = (side(at: zoom), 1 << zoom)
        func span(_ least: Double, _ most: Double) -> ClosedRange<Int> {
            Int((least / side).rounded(.down))...Int((most / side).rounded(.down))
        }
        var tiles = Set<TileID>()
        for box in boxes where !box.isEmpty {
            guard (box.width / side + 1) * (box.height / side + 1) <= Double(4 * limit) else { return nil }
            for x in span(box.minX, box.maxX) {
                let column = (x % count + count) % count
                tiles.formUnion(span(box.minY, box.maxY).compactMap { TileID(zoom: zoom, x: column, y: $0) })
            }
            guard tiles.count <= limit else { return nil }
        }
        return tiles.sorted { ($0.x, $0.y) < ($1.x, $1.y) }
    }
}
