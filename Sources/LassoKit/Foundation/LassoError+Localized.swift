import Foundation

extension LassoError: LocalizedError {
    /// The place and the cause on one line.
    public var errorDescription: String? { description }
}
