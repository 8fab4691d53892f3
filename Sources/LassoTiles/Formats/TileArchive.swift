/// A PMTiles 3 archive of vector tiles. Only its root directory is held, however large it is.
package struct TileArchive: Sendable {
    private struct Entry {
        var number: UInt64
        /// How many tiles in a row have these bytes. With 0, they are a further directory.
        var runLength: UInt64 = 0
        var offset: UInt64 = 0
        var length: UInt64 = 0
    }

    package let zooms: ClosedRange<Int>
    /// The degrees that it says it covers.
    package let bounds: Box
    private let read: @Sendable (Range<UInt64>) throws -> [UInt8]
    private let sections: (metadata: Range<UInt64>, leaves: Range<UInt64>, tiles: Range<UInt64>)
    private let areDirectoriesZipped: Bool
    private var root: [Entry] = []

    package static let signature: [UInt8] = Array("PMTiles".utf8)
    private static let headerLength: UInt64 = 127
    private static let mostDirectoryLevels: Int = 4

    /// Opens an archive of `size` bytes, any range of which `read` gives.
    package init(size: UInt64, read: @escaping @Sendable (Range<UInt64>) throws -> [UInt8]) throws {
        let header = try read(0..<min(size, Self.headerLength))
        guard header.starts(with: Self.signature) else { throw LassoError("it is not a PMTiles archive") }
        guard header.count == Self.headerLength else { throw LassoError("it is cut off in its header") }
        guard header[7] == 3 else {
            throw LassoError("it is of PMTiles version \(header[7]), and only 3 is read", code: .unsupported)
        }
        guard header[99] <= 1 else { throw LassoError("its tiles are not Mapbox Vector Tiles", code: .unsupported) }
        guard header[97] <= 2, header[98] <= 2 else {
            throw LassoError("it is compressed with Brotli or Zstandard, and only gzip is read", code: .unsupported)
        }
        guard header[100] <= header[101], header[101] <= TileID.deepestZoom else {
            throw LassoError("its zooms are damaged")
        }
        func number(at start: Int, length: Int = 8) -> UInt64 {
            header[start..<start + length].reversed().reduce(0) { $0 << 8 | UInt64($1) }
        }
        func section(at start: Int) throws -> Range<UInt64> {
            try Self.part(of: 0..<size, offset: number(at: start), length: number(at: start + 8))
        }
        func degrees(at start: Int) -> Double { Double(Int32(truncatingIfNeeded: number(at: start, length: 4))) / 1e7 }
        self.read = read
        zooms = Int(header[100])...Int(header[101])
        bounds = Box(Point(x: degrees(at: 102), y: degrees(at: 106)), Point(x: degrees(at: 110), y: degrees(at: 114)))
        sections = (try section(at: 24), try section(at: 40), try section(at: 56))
        areDirectoriesZipped = header[97] == 2
        root = try directory(at: section(at: 8))
    }

    /// Returns its JSON, which has its attribution.
    package func metadata() throws -> [UInt8] { try unpacked(sections.metadata) }

    /// Returns a tile as it is stored, or `nil` if there is none.
    package func bytes(of tile: TileID) throws -> [UInt8]? {
        let number = tile.hilbertNumber
        var entries = root
        for _ in 0..<Self.mostDirectoryLevels {
            guard let entry = entries.last(where: { $0.number <= number }) else { return nil }
            guard entry.runLength == 0 else {
                guard number - entry.number < entry.runLength else { return nil }
                return try bytes(in: Self.part(of: sections.tiles, offset: entry.offset, length: entry.length))
            }
            entries = try directory(at: Self.part(of: sections.leaves, offset: entry.offset, length: entry.length))
        }
        throw LassoError("its directories are damaged: they lead on without end")
    }

    private static func part(of whole: Range<UInt64>, offset: UInt64, length: UInt64) throws -> Range<UInt64> {
        let size = whole.upperBound - whole.lowerBound
        guard offset <= size, length <= size - offset else { throw LassoError("it is damaged or cut off") }
        return whole.lowerBound + offset..<whole.lowerBound + offset + length
    }

    private func bytes(in range: Range<UInt64>) throws -> [UInt8] {
        guard range.upperBound - range.lowerBound <= Limits.tileBytes else { throw LassoError.tooLarge }
        return try read(range)
    }

    private func unpacked(_ range: Range<UInt64>) throws -> [UInt8] {
        try areDirectoriesZipped ? bytes(in: range).gunzipped() : bytes(in: range)
    }

    /// A directory is stored by columns, with each number and offset counted on from the one before.
    private func directory(at range: Range<UInt64>) throws -> [Entry] {
        var reader = WireReader(try unpacked(range)[...])
        let count = try reader.integer()
        guard count <= reader.remaining / 4 else { throw LassoError("a directory is damaged or cut off") }
        var entries: [Entry] = []
        for _ in 0..<count { entries.append(Entry(number: (entries.last?.number ?? 0) &+ (try reader.integer()))) }
        for index in entries.indices { entries[index].runLength = try reader.integer() }
        for index in entries.indices { entries[index].length = try reader.integer() }
        for index in entries.indices {
            let given = try reader.integer()
            let follows = given == 0 && index > 0
            entries[index].offset = follows ? entries[index - 1].offset &+ entries[index - 1].length : given &- 1
        }
        return entries
    }
}
