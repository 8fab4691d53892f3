import Foundation

/// Where a map's vector tiles come from, in the OpenMapTiles, Protomaps or Shortbread schema.
///
/// ```swift
/// let source = try StreetSource.archive(at: URL(fileURLWithPath: "paris.pmtiles"))
/// let guides = Guides.streets(from: source)
/// ```
public struct StreetSource: Sendable {
    /// Tiles on this device, which a stroke may wait for. A tile that there is none of is `nil`.
    package struct Local: Sendable {
        package let zooms: ClosedRange<Int>
        package let name: @Sendable (TileID) -> String
        /// By how many zooms its tiles may be deeper than the view.
        let lead: Int
        package let read: @Sendable (TileID) throws -> [UInt8]?

        package init(
            zooms: ClosedRange<Int>, name: @escaping @Sendable (TileID) -> String, lead: Int = 1,
            read: @escaping @Sendable (TileID) throws -> [UInt8]?
        ) {
            (self.zooms, self.name, self.lead, self.read) = (zooms, name, lead, read)
        }
    }

    /// Tiles that nothing waits for.
    package struct Remote: Sendable {
        let zooms: ClosedRange<Int>
        let fetch: @Sendable (TileID) async throws -> [UInt8]?

        package init(zooms: ClosedRange<Int>, fetch: @escaping @Sendable (TileID) async throws -> [UInt8]?) {
            self.zooms = zooms.clamped(to: 0...TileID.deepestZoom)
            self.fetch = fetch
        }
    }

    package enum Access: Sendable {
        case local(Local)
        case remote(open: @Sendable () async throws -> Remote)
    }

    package let access: Access
    /// The degrees that it covers, if it says.
    package var bounds: Box?
    /// The credit that the data's licence asks an app to show, if it is known. An archive's may be HTML.
    public let attribution: String?

    package init(_ access: Access, attribution: String?) {
        self.access = access
        self.attribution = attribution
    }

    /// Creates a source from the app's own way to get a tile.
    ///
    /// - Parameters:
    ///   - zooms: The zooms that there are tiles for.
    ///   - attribution: The credit to show.
    ///   - load: Gives a tile, plain or gzipped, or `nil` where there is none. It is cancelled if the view moves away.
    public init(
        zooms: ClosedRange<Int> = 0...14, attribution: String? = nil,
        load: @escaping @Sendable (TileID) async throws -> Data?
    ) {
        self.init(.remote { Remote(zooms: zooms) { try await load($0).map(Array.init) } }, attribution: attribution)
    }
}

extension Guides<Coordinate> {
    /// Returns guides that come from a map's tiles. A controller loads them as its map moves.
    public static func streets(from source: StreetSource, kinds: Set<GuideKind> = [.roads]) -> Guides {
        var guides = Guides()
        guides.source =
            switch source.access {
            case .local(let tiles): LocalStreets(tiles, kinds: kinds)
            case .remote(let open): RemoteStreets(kinds: kinds, open: open)
            }
        return guides
    }

    /// Waits until the tiles for a view have arrived or failed. A sketchpad with no controller needs this.
    public func loadTiles(for viewport: Viewport) async {
        source?.prepare(for: viewport)
        await (source as? RemoteStreets)?.settle()
    }
}
