import Foundation

extension StreetSource {
    /// Returns the source that a PMTiles 3 file is. Only the tiles that are needed are ever read.
    ///
    /// - Throws: A `LassoError` that names the file, if it is damaged or holds no vector tiles.
    public static func archive(at url: URL) throws -> StreetSource {
        let archive = try TileArchive(at: url)
        let name = url.relativePath
        var source = StreetSource(
            .local(Local(zooms: archive.zooms, name: { "\(name): tile \($0)" }, read: archive.bytes)),
            attribution: (try? JSONDecoder().decode(Metadata.self, from: Data(archive.metadata())))?.attribution)
        source.bounds = archive.bounds
        return source
    }

    /// Returns the source that a folder of tiles is, given a path such as `tiles/{z}/{x}/{y}.pbf`.
    ///
    /// - Throws: A `LassoError` if the path has no folder `{z}`, or if there is no folder for any zoom.
    public static func folder(template: String, attribution: String? = nil) throws -> StreetSource {
        try locating(template) {
            try requirePlaceholders(in: template)
            let parts = template.components(separatedBy: "{z}/")
            let zooms = (0...TileID.deepestZoom).filter {
                FileManager.default.fileExists(atPath: parts[0] + String($0))
            }
            guard parts.count == 2, let least = zooms.first, let most = zooms.last else {
                throw LassoError("there is no folder for any zoom in the place of {z}")
            }
            let tiles = Local(zooms: least...most, name: { $0.filling(template) }) { tile in
                let path = tile.filling(template)
                guard FileManager.default.fileExists(atPath: path) else { return nil }
                return Array(
                    try FileHandle(forReadingFrom: URL(fileURLWithPath: path)).read(upToCount: Limits.tileBytes + 1)
                        ?? Data())
            }
            return StreetSource(.local(tiles), attribution: attribution)
        }
    }

    package static func requirePlaceholders(in template: String) throws {
        guard ["{z}", "{x}", "{y}"].allSatisfy(template.contains) else {
            throw LassoError("a template needs {z}, {x} and {y}")
        }
    }

    private struct Metadata: Decodable {
        let attribution: String?
    }
}

extension TileArchive {
    package init(at url: URL) throws {
        do {
            let file = Locked(try FileHandle(forReadingFrom: url))
            try self.init(size: file.with { try $0.seekToEnd() }) { range in
                try file.with {
                    try $0.seek(toOffset: range.lowerBound)
                    return Array(try $0.read(upToCount: range.count) ?? Data())
                }
            }
        } catch {
            throw LassoError(error).within(url.relativePath)
        }
    }
}

extension LassoError {
    /// Any error as a refusal.
    package init(_ error: any Error) { self = error as? LassoError ?? LassoError(error.localizedDescription) }
}
