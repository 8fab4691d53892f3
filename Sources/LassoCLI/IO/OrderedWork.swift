import Foundation

/// Spreads a stream of jobs over every core, and hands on their results in the jobs' order.
///
/// Each worker takes a batch and does it. Whoever finishes the oldest batch delivers all that are ready, and a worker
/// that gets far ahead waits, so memory holds a few batches for each core.
final class OrderedWork<Job, Result>: @unchecked Sendable {
    private let cores: Int = ProcessInfo.processInfo.activeProcessorCount
    private let nextBatch: () throws -> [Job]
    private let work: @Sendable ([Job]) -> [Result]
    private let deliver: ([Result]) throws -> Void

    /// Guards `nextBatch`, `taken` and `isDrained`.
    private let intake: NSLock = NSLock()
    private var taken: Int = 0
    private var isDrained: Bool = false
    /// Guards `deliver`, `ready`, `delivered` and `failure`.
    private let turn: NSCondition = NSCondition()
    private var ready: [Int: Swift.Result<[Result], any Error>] = [:]
    private var delivered: Int = 0
    private var failure: (any Error)?

    /// Neither `nextBatch` nor `deliver` is ever called from two threads at once. An empty batch ends the work.
    static func run(
        nextBatch: @escaping () throws -> [Job], work: @escaping @Sendable ([Job]) -> [Result],
        deliver: @escaping ([Result]) throws -> Void
    ) throws {
        let shared = OrderedWork(nextBatch: nextBatch, work: work, deliver: deliver)
        DispatchQueue.concurrentPerform(iterations: shared.cores) { _ in shared.serve() }
        if let failure = shared.failure { throw failure }
    }

    private init(
        nextBatch: @escaping () throws -> [Job], work: @escaping @Sendable ([Job]) -> [Result],
        deliver: @escaping ([Result]) throws -> Void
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

    private func take() -> (Int, Swift.Result<[Job], any Error>)? {
        intake.lock()
        defer { intake.unlock() }
        guard !isDrained else { return nil }
        let batch = Swift.Result(catching: nextBatch)
        isDrained = (try? batch.get())?.isEmpty ?? true
        taken += 1
        return (taken - 1, batch)
    }
}
