import Foundation

/// Spreads a stream of jobs over every core, and hands on their results in the jobs' order.
///
/// Each worker takes a batch and does it. Whoever finishes the oldest batch delivers all that are ready, and a worker
/// that gets far ahead waits, so memory holds a few batches for each core.
final class OrderedWork<Batch, Result>: @unchecked Sendable {
    private let cores: Int = ProcessInfo.processInfo.activeProcessorCount
    private let nextBatch: () throws -> Batch?
    private let work: @Sendable (Batch) -> Result
    private let deliver: (Result) throws -> Void

    /// Guards `nextBatch`, `taken` and `isDrained`.
    private let intake: NSLock = NSLock()
    private var taken: Int = 0
    private var isDrained: Bool = false
    /// Guards `deliver`, `ready`, `delivered` and `failure`.
    private let turn: NSCondition = NSCondition()
    private var ready: [Int: Swift.Result<Result, any Error>] = [:]
    private var delivered: Int = 0
    private var failure: (any Error)?

    /// Neither `nextBatch` nor `deliver` is ever called from two threads at once. `nil` ends the work.
    static func run(
        nextBatch: @escaping () throws -> Batch?, work: @escaping @Sendable (Batch) -> Result,
        deliver: @escaping (Result) throws -> Void
    ) throws {
        let shared = OrderedWork(nextBatch: nextBatch, work: work, deliver: deliver)
        DispatchQueue.concurrentPerform(iterations: shared.cores) { _ in shared.serve() }
        if let failure = shared.failure { throw failure }
    }

    private init(
        nextBatch: @escaping () throws -> Batch?, work: @escaping @Sendable (Batch) -> Result,
        deliver: @escaping (Result) throws -> Void
    ) {
        self.nextBatch = nextBatch
        self.work = work
        self.deliver = deliver
    }

    private func serve() {
        while let (number, batch) = take() {
            let results = batch.map(work)
            turn.lock()
            defer { turn.unlock() }
            ready[number] = results
            deliverWhatIsReady()
            while number - delivered > 4 * cores { turn.wait() }
            if failure != nil { return }
        }
    }

    private func deliverWhatIsReady() {
        while let results = ready.removeValue(forKey: delivered) {
            do {
                if failure == nil { try deliver(results.get()) }
            } catch {
                failure = error
            }
            delivered += 1
        }
        turn.broadcast()
    }

    private func take() -> (Int, Swift.Result<Batch, any Error>)? {
        intake.lock()
        defer { intake.unlock() }
        guard !isDrained else { return nil }
        isDrained = true
        let batch: Swift.Result<Batch, any Error>
        do {
            guard let next = try nextBatch() else { return nil }
            (batch, isDrained) = (.success(next), false)
        } catch {
            batch = .failure(error)
        }
        taken += 1
        return (taken - 1, batch)
    }
}

extension Array where Element: Sendable {
    /// Returns what `map` would, with the work spread over every core.
    func concurrentMap<Value>(_ transform: @escaping @Sendable (Element) -> Value) throws -> [Value] {
        var rest = self[...]
        var results: [Value] = []
        let batchSize = 64
        try OrderedWork<ArraySlice<Element>, [Value]>.run(
            nextBatch: {
                defer { rest = rest.dropFirst(batchSize) }
                return rest.isEmpty ? nil : rest.prefix(batchSize)
            }, work: { $0.map(transform) }, deliver: { results += $0 })
        return results
    }
}
