/// Ticks while a finger is down and sends nothing, since a view reports only movement and the engine has no clock.
@MainActor
final class Heartbeat {
    static let interval: Duration = .milliseconds(33)

    private var task: Task<Void, Never>?
    private var lastTouch: ContinuousClock.Instant = .now

    deinit { task?.cancel() }

    /// Notes a touch. Until ``stop()``, `tick` is called with the seconds since the last one.
    func restart(tick: @escaping @MainActor (Double) -> Void) {
        lastTouch = .now
        guard task == nil else { return }
        task = Task { [weak self] in
            while (try? await Task.sleep(for: Self.interval)) != nil, !Task.isCancelled,
                let silence = self?.lastTouch.duration(to: .now)
            {
                tick(silence / .seconds(1))
            }
        }
    }

    func stop() {
        task?.cancel()
        task = nil
    }
}
