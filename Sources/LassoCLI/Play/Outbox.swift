import Foundation

/// One connection's outgoing messages. They are written on a queue of their own, so a client that stops reading holds
/// up nobody else.
final class Outbox: @unchecked Sendable {
    private let queue: DispatchQueue = DispatchQueue(label: "outbox")
    private let write: @Sendable ([UInt8]) -> Bool
    /// Guards the two below.
    private let lock: NSLock = NSLock()
    private var waitingBytes: Int = 0
    private var isGivenUp: Bool = false

    /// A client that has fallen this far behind is dropped. It gets the whole drawing when it connects again.
    private static let longestBacklog: Int = 256 << 20

    /// - Parameter write: Writes one message, and says whether that worked.
    init(write: @escaping @Sendable ([UInt8]) -> Bool) { self.write = write }

    var isOpen: Bool { lock.withLock { !isGivenUp } }

    func send(_ message: [UInt8]) {
        lock.withLock {
            isGivenUp = isGivenUp || waitingBytes > Self.longestBacklog
            guard !isGivenUp else { return }
            waitingBytes += message.count
            queue.async { self.deliver(message) }
        }
    }

    /// Once this returns, nothing more is written.
    func close() {
        lock.withLock { isGivenUp = true }
        queue.sync {}
    }

    private func deliver(_ message: [UInt8]) {
        let isWritten = isOpen && write(message)
        lock.withLock {
            waitingBytes -= message.count
            isGivenUp = isGivenUp || !isWritten
        }
    }
}
