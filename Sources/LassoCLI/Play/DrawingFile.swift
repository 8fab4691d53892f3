import Foundation
import LassoFormats
import LassoKit

/// The file that `-o` names. It is written whole after each change, away from the thread that draws.
@MainActor
final class DrawingFile {
    let path: String
    /// Why the last change could not be written.
    private(set) var failure: String?
    /// Called when a write has ended, well or not.
    var onWritten: () -> Void = {}
    /// The newest drawing that is not yet in the file. Changes that come during a write make one more write.
    private var unwritten: OverlayModel<Coordinate>?
    private var isWriting: Bool = false
    private var exitStatus: Int32?
    private var signalWatchers: [any DispatchSourceSignal] = []

    nonisolated init(path: String) { self.path = path }

    var isUpToDate: Bool { unwritten == nil }

    nonisolated static func write(_ model: OverlayModel<Coordinate>, to path: String) throws {
        let output = Output(path: path)
        output.handlesSignals = false
        try output.write(model.documentLine(id: nil))
        try output.commit()
    }

    func save(_ model: OverlayModel<Coordinate>) {
        unwritten = model
        catchUp()
    }

    /// Writes what is still unwritten, as after a failure.
    func catchUp() {
        guard !isWriting else { return }
        guard let model = unwritten else { return exitIfAsked() }
        isWriting = true
        Task { [path] in
            let result = await Task.detached { try Self.write(model, to: path) }.result
            finishWriting(model, with: result)
        }
    }

    /// Makes Ctrl-C wait for the last change to be written.
    func finishBeforeExit() {
        signalWatchers = [SIGINT, SIGTERM, SIGHUP].map { number in
            let watcher = DispatchSource.makeSignalSource(signal: number, queue: .main)
            watcher.setEventHandler {
                self.exitStatus = 128 + number
                self.catchUp()
            }
            watcher.resume()
            signal(number, SIG_IGN)
            return watcher
        }
    }

    private func finishWriting(_ model: OverlayModel<Coordinate>, with result: Result<Void, any Error>) {
        isWriting = false
        defer { onWritten() }
        if case .failure(let error) = result {
            failure = "\(error)"
            return exitIfAsked()
        }
        failure = nil
        if unwritten?.revision == model.revision { unwritten = nil }
        catchUp()
    }

    private func exitIfAsked() {
        guard let exitStatus else { return }
        if let failure { Console().fail("the last changes were not saved: \(failure)") }
        exit(failure == nil ? exitStatus : 1)
    }
}
