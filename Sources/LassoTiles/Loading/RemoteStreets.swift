/// Guides from tiles that arrive in their own time. A stroke gets what has arrived, and waits for nothing.
final class RemoteStreets: GuideSource {
    private struct Failure {
        let error: LassoError
        let time: ContinuousClock.Instant = .now

        /// A server that has failed is left alone for a while.
        var isFresh: Bool { time.duration(to: .now) < .seconds(5) }
    }

    private struct State {
        var remote: StreetSource.Remote?
        var opening: Task<Void, Never>?
        var failureToOpen: Failure?
        var viewport: Viewport?
        var cache: TileCache = TileCache()
        var requests: [TileID: Task<Void, Never>] = [:]
        var failures: [TileID: Failure] = [:]
    }

    private let kinds: Set<GuideKind>
    private let open: @Sendable () async throws -> StreetSource.Remote
    private let state: Locked<State> = Locked(State())

    init(kinds: Set<GuideKind>, open: @escaping @Sendable () async throws -> StreetSource.Remote) {
        self.kinds = kinds
        self.open = open
    }

    deinit { for task in pending { task.cancel() } }

    func prepare(for viewport: Viewport) {
        state.with { state in
            state.viewport = viewport
            loadView(&state)
        }
    }

    func guides(in boxes: [Box], pointSize: Double) -> Result<[Guides<Coordinate>], GuideProblem> {
        state.with { state in
            guard let remote = state.remote else {
                loadView(&state)
                return .failure(state.failureToOpen.map { .failed($0.error) } ?? .notLoaded)
            }
            let seen =
                state.viewport.map(TileID.zoom)
                ?? TileID.zoom(pointSize: pointSize, latitude: boxes.first?.center.y ?? 0)
            let zoom = seen.clamped(to: remote.zooms)
            guard let needed = TileID.under(boxes, at: zoom) else { return .failure(.tooDense) }
            // Just after a pinch, the tiles of the zoom before will do.
            let choices =
                [needed]
                + [zoom + 1, zoom - 1].filter(remote.zooms.contains).compactMap { TileID.under(boxes, at: $0) }
            if let whole = choices.first(where: { $0.allSatisfy(state.cache.contains) }) {
                return Result(tiles: whole.map { state.cache.use($0) ?? nil })
            }
            request(needed, from: remote, &state)
            return .failure(needed.compactMap { state.failures[$0] }.first.map { .failed($0.error) } ?? .notLoaded)
        }
    }

    /// Waits until nothing is on its way.
    func settle() async {
        while let task = pending.first { await task.value }
    }

    private var pending: [Task<Void, Never>] { state.with { [$0.opening].compactMap { $0 } + $0.requests.values } }

    private func loadView(_ state: inout State) {
        guard let remote = state.remote else { return startOpening(&state) }
        guard let viewport = state.viewport else { return }
        let wanted = TileID.shown(in: viewport, at: TileID.zoom(of: viewport).clamped(to: remote.zooms))
        for stale in Set(state.requests.keys).subtracting(wanted) {
            state.requests.removeValue(forKey: stale)?.cancel()
        }
        state.failures = state.failures.filter { wanted.contains($0.key) || $0.value.isFresh }
        request(wanted, from: remote, &state)
    }

    private func startOpening(_ state: inout State) {
        guard state.opening == nil, state.failureToOpen?.isFresh != true else { return }
        state.opening = Task { [weak self, open] in
            let result = await Self.attempt(open)
            guard let self else { return }
            self.state.with { state in
                state.opening = nil
                switch result {
                case .success(let remote): state.remote = remote
                case .failure(let error): state.failureToOpen = Failure(error: error)
                }
                self.loadView(&state)
            }
        }
    }

    private func request(_ tiles: [TileID], from remote: StreetSource.Remote, _ state: inout State) {
        for tile in tiles
        where state.cache.use(tile) == nil && state.requests[tile] == nil && state.failures[tile]?.isFresh != true {
            state.requests[tile] = Task { [weak self, kinds] in
                let result = await Self.attempt {
                    try await remote.fetch(tile).map { try Guides(VectorTile($0), at: tile, kinds: kinds) }
                }
                self?.state.with { state in
                    guard !Task.isCancelled else { return }
                    (state.requests[tile], state.failures[tile]) = (nil, nil)
                    switch result {
                    case .success(let guides): state.cache.store(guides, for: tile)
                    case .failure(let error): state.failures[tile] = Failure(error: error.within("tile \(tile)"))
                    }
                }
            }
        }
    }

    private static func attempt<Value: Sendable>(_ work: @Sendable () async throws -> Value) async -> Result<
        Value, LassoError
    > {
        do { return .success(try await work()) } catch { return .failure(LassoError(error)) }
    }
}
