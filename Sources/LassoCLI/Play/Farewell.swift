import Foundation

/// Turns Ctrl-C into a call on the main thread, so that the last change can be written first.
enum Farewell {
    /// A handler may do little more than write to a pipe.
    private static let pipe: (reading: Int32, writing: Int32) = {
        var ends: [Int32] = [-1, -1]
        _ = Foundation.pipe(&ends)
        return (ends[0], ends[1])
    }()

    /// Calls `leave` with the exit status that a signal asks for.
    static func watch(_ leave: @escaping @MainActor (Int32) -> Void) {
        let reading = pipe.reading
        for number in [SIGINT, SIGTERM, SIGHUP] {
            signal(number) { number in
                var number = number
                _ = write(Farewell.pipe.writing, &number, MemoryLayout<Int32>.size)
            }
        }
        Thread.detachNewThread {
            // A parent's worker thread may have passed its mask on, and some thread must take the signals.
            var all = sigset_t()
            sigfillset(&all)
            pthread_sigmask(SIG_UNBLOCK, &all, nil)
            var number: Int32 = 0
            while read(reading, &number, MemoryLayout<Int32>.size) < 0, errno == EINTR {}
            DispatchQueue.main.async { [number] in leave(128 + number) }
        }
    }
}
