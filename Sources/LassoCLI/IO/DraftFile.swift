import Foundation
import LassoKit

/// A file that is written under another name, and takes its own only once it is whole and on disk.
final class DraftFile {
    let descriptor: Int32
    private let path: String
    private let destination: String
    private var isCommitted: Bool = false
    private var slot: Int?

    /// The drafts for a signal's handler to remove. A handler may not allocate or lock, so this is a C array.
    private nonisolated(unsafe) static let openDrafts: UnsafeMutableBufferPointer<UnsafeMutablePointer<CChar>?> = {
        let slots = UnsafeMutableBufferPointer<UnsafeMutablePointer<CChar>?>.allocate(capacity: 8)
        slots.initialize(repeating: nil)
        return slots
    }()

    /// - Parameter handlesSignals: Whether Ctrl-C removes the draft and ends the program.
    init(replacing name: String, handlesSignals: Bool) throws {
        destination = Input.resolved(name)
        path = "\(destination).\(getpid()).partial"
        var old = stat()
        let exists = stat(destination, &old) == 0
        guard !exists || old.st_mode & 0o222 != 0 && access(destination, W_OK) == 0 else {
            throw LassoError("it is read-only, so nothing was written")
        }
        slot = handlesSignals ? Self.watch(path) : nil
        descriptor = open(path, O_WRONLY | O_CREAT | O_EXCL, exists ? 0o600 : 0o666)
        guard descriptor >= 0 else { throw LassoError.system("cannot be written") }
        var new = stat()
        guard exists, fstat(descriptor, &new) == 0 else { return }
        guard (new.st_uid, new.st_gid) == (old.st_uid, old.st_gid) || fchown(descriptor, old.st_uid, old.st_gid) == 0
        else {
            throw LassoError.system("cannot be replaced with its owner and group kept")
        }
        fchmod(descriptor, old.st_mode & 0o7777)
    }

    deinit {
        if !isCommitted, descriptor >= 0 { unlink(path) }
        // The name is not freed, since a handler on another thread may be reading it.
        if let slot { Self.openDrafts[slot] = nil }
        close(descriptor)
    }

    func commit() throws {
        guard fsync(descriptor) == 0, rename(path, destination) == 0 else {
            throw LassoError.system("cannot be written")
        }
        isCommitted = true
    }

    /// A dispatch source would not do, since its handler waits for a thread while the work has them all.
    private static func watch(_ path: String) -> Int? {
        guard let slot = openDrafts.firstIndex(of: nil) else { return nil }
        openDrafts[slot] = strdup(path)
        // A parent's worker thread may have passed its mask on.
        var watched = sigset_t()
        defer { pthread_sigmask(SIG_UNBLOCK, &watched, nil) }
        for number in [SIGINT, SIGTERM, SIGHUP, SIGQUIT] {
            sigaddset(&watched, number)
            let previous = signal(number) { number in
                for case let path? in DraftFile.openDrafts { unlink(path) }
                signal(number, SIG_DFL)
                raise(number)
            }
            // A signal that the shell has set aside, as nohup does, stays so.
            if unsafeBitCast(previous, to: Int.self) == unsafeBitCast(SIG_IGN as sig_t?, to: Int.self) {
                signal(number, SIG_IGN)
            }
        }
        return slot
    }
}
