import Foundation

/// A value that one thread at a time may use. The standard `Mutex` needs iOS 18.
package final class Locked<Value>: @unchecked Sendable {
    private let lock: NSLock = NSLock()
    private var value: Value

    package init(_ value: Value) { self.value = value }

    package func with<Result>(_ body: (inout Value) throws -> Result) rethrows -> Result {
        try lock.withLock { try body(&value) }
    }
}
