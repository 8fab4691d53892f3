import Foundation
import LassoFormats
import LassoKit

/// The file that work is saved in. It is written whole after each change, away from the thread that draws.
@MainActor
final class DrawingFile {
    let path: String
    /// Why the last change could not be written.
    private(set) var failure: String?
    /// Called when a write has ended, well or not.
    var onWritten: () -> Void = {}
    /// The newest drawing that is not yet in the file. Changes that come during a write make one more write.
    private var unwritten: (@Sendable () throws -> [UInt8])?
    private var changeCount: Int = 0
    private var isWriting: Bool = false
    private var exitStatus: Int32?

    /// Open for as long as this is saving, so that no other playground saves there.
    private let lock: (path: String, descriptor: Int32)

    /// The lock is a file of its own, since each save puts a new file in the drawing's place.
    nonisolated init(path: String) throws {
        self.path = path
        let real = URL(fileURLWithPath: Input.resolved(path))
        let name = real.deletingLastPathComponent().appendingPathComponent(".\(real.lastPathComponent).lock").path
        lock = (name, open(name, O_RDWR | O_CREAT | O_CLOEXEC, 0o666))
        guard lock.descriptor >= 0 else { throw LassoError.system("cannot be written").within(path.printable) }
        guard flock(lock.descriptor, LOCK_EX | LOCK_NB) == 0 else {
            Foundation.close(lock.descriptor)
            throw LassoError("another playground is saving to this file; stop that one first").within(path.printable)
        }
    }

    var isUpToDate: Bool { unwritten == nil }

    /// Lets go of the file, which must be up to date.
    func close() {
        onWritten = {}
        unlink(lock.path)
        Foundation.close(lock.descriptor)
    }

    func save(_ content: @escaping @Sendable () throws -> [UInt8]) {
        unwritten = content
        changeCount += 1
        catchUp()
    }

    /// Writes what is still unwritten, as after a failure.
    func catchUp() {
        guard !isWriting else { return }
        guard let content = unwritten else { return exitIfAsked() }
        isWriting = true
        Task { [path, changeCount] in
            let result = await Task.detached { try Output.write(content(), to: path, handlingSignals: false) }.result
            finishWriting(change: changeCount, with: result)
        }
    }

    /// Ends the program once the last change has been written.
    func finish(andExitWith status: Int32) {
        exitStatus = status
        catchUp()
    }

    private func finishWriting(change: Int, with result: Result<Void, any Error>) {
        isWriting = false
        defer { onWritten() }
        if case .failure(let error) = result {
            failure = "\(error)"
            return exitIfAsked()
        }
        failure = nil
        if change == changeCount { unwritten = nil }
        catchUp()
    }

    private func exitIfAsked() {
        guard let exitStatus else { return }
        if let failure { Console().fail("the last changes were not saved: \(failure)") }
        unlink(lock.path)
        exit(failure == nil ? exitStatus : 1)
    }
}
