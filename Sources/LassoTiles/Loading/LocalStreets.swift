/// Guides from tiles on this device. They are read ahead for the view, and at once if a stroke comes first.
final class LocalStreets: GuideSource {
    private let tiles: StreetSource.Local
    private let kinds: Set<GuideKind>
    private let cache: Locked<TileCache> = Locked(TileCache())
    private let readAhead: Locked<(tiles: [TileID], task: Task<Void, Never>?)> = Locked(([], nil))

    init(_ tiles: StreetSource.Local, kinds: Set<GuideKind>) {
        self.tiles = tiles
        self.kinds = kinds
    }

    func prepare(for viewport: Viewport) {
        let wanted = TileID.shown(in: viewport, at: zoom(forView: TileID.zoom(of: viewport)))
        readAhead.with { last in
            guard wanted != last.tiles else { return }
            last.task?.cancel()
            let task = Task { [weak self] in
                // A tile that cannot be read is reported to the stroke that needs it.
                for tile in wanted where !Task.isCancelled { _ = try? self?.guides(of: tile) }
            }
            last = (wanted, task)
        }
    }

    func guides(in boxes: [Box], pointSize: Double) -> Result<[Guides<Coordinate>], GuideProblem> {
        let zoom = zoom(forView: TileID.zoom(pointSize: pointSize, latitude: boxes.first?.center.y ?? 0))
        guard let needed = TileID.under(boxes, at: zoom) else { return .failure(.tooDense) }
        do { return Result(tiles: try needed.map(guides(of:))) } catch { return .failure(.failed(LassoError(error))) }
    }

    private func zoom(forView zoom: Int) -> Int { (zoom + tiles.lead).clamped(to: tiles.zooms) }

    private func guides(of tile: TileID) throws -> Guides<Coordinate>? {
        if let known = cache.with({ $0.use(tile) }) { return known }
        do {
            let guides = try tiles.read(tile).map { try Guides(VectorTile($0), at: tile, kinds: kinds) }
            cache.with { $0.store(guides, for: tile) }
            return guides
        } catch {
            throw LassoError(error).within(tiles.name(tile))
        }
    }
}
