import Foundation
import LassoKit

/// Standard error: messages, and on a terminal the progress of long work. It remembers whether anything failed.
final class Console {
    private(set) var hasFailed: Bool = false
    /// Whether only failures, and what must not be missed, are told.
    var isQuiet: Bool = false
    /// Hears the message of each failure that is no one record's.
    var onFailure: ((String) -> Void)?
    /// Hears each message in place of standard error.
    var listener: ((String) -> Void)?
    private let isTerminal: Bool = isatty(STDERR_FILENO) != 0
    private var nextProgress: ContinuousClock.Instant = .now + .milliseconds(500)
    private var isShowingProgress: Bool = false

    func report(_ message: String, evenIfQuiet: Bool = false) {
        guard evenIfQuiet || !isQuiet else { return }
        if let listener { return listener(message) }
        endProgress()
        put("lasso: \(message)\n")
    }

    func fail(_ message: String? = nil) {
        hasFailed = true
        guard let message else { return }
        report(message, evenIfQuiet: true)
        onFailure?(message)
    }

    /// Shows a count, a few times a second at most, once the work has taken long enough to wonder about.
    func progress(_ count: Int, of noun: String) {
        if ContinuousClock.now >= nextProgress { progress(count.counting(noun)) }
    }

    /// Shows the stage that long work has come to.
    func progress(_ words: String) {
        guard isTerminal, !isQuiet else { return }
        put("\r\u{1B}[K\(words)…")
        nextProgress = .now + .milliseconds(200)
        isShowingProgress = true
    }

    func endProgress() {
        if isShowingProgress { put("\r\u{1B}[K") }
        isShowingProgress = false
    }

    private func put(_ text: String) { try? FileHandle.standardError.write(contentsOf: Data(text.utf8)) }
}
