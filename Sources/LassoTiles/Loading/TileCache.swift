/// The guides of the tiles that were last used. A tile that the source does not have is held as `nil`.
struct TileCache {
    private var entries: [TileID: (guides: Guides<Coordinate>?, lastUse: Int)] = [:]
    private var clock: Int = 0

    /// The most tiles that it holds, and so the most that one view or stroke may need.
    static let capacity: Int = 96

    func contains(_ tile: TileID) -> Bool { entries[tile] != nil }

    mutating func use(_ tile: TileID) -> Guides<Coordinate>?? {
        clock += 1
        entries[tile]?.lastUse = clock
        return entries[tile].map(\.guides)
    }

    mutating func store(_ guides: Guides<Coordinate>?, for tile: TileID) {
        clock += 1
        entries[tile] = (guides, clock)
        if entries.count > Self.capacity, let oldest = entries.min(by: { $0.value.lastUse < $1.value.lastUse }) {
            entries[oldest.key] = nil
        }
    }
}

extension Result<[Guides<Coordinate>], GuideProblem> {
    init(tiles: [Guides<Coordinate>?]) {
        let present = tiles.compactMap { $0 }
        self = present.isEmpty ? .failure(.notCovered) : .success(present)
    }
}
