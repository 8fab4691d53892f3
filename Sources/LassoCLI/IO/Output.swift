import Foundation
import LassoKit

/// Where results go. A file is written as a draft, and takes its name only once it is whole.
final class Output {
    private let path: String?
    private var descriptor: Int32?
    private var draft: DraftFile?
    private(set) var isEmpty: Bool = true
    /// Whether the reader of a pipe has gone, so that nothing more is written.
    private(set) var isClosed: Bool = false

    /// Whether Ctrl-C removes a half-written file and ends the program. Without it, the caller must let writing finish.
    var handlesSignals: Bool = true

    init(path: String?) { self.path = path == "-" ? nil : path }

    deinit {
        if let descriptor, path != nil, draft == nil { close(descriptor) }
    }

    /// Writes a whole result.
    static func write(_ bytes: some Sequence<UInt8>, to path: String?, handlingSignals: Bool = true) throws {
        let output = Output(path: path)
        output.handlesSignals = handlingSignals
        try output.write(Array(bytes))
        try output.commit()
    }

    /// Refuses an output that would replace one of these inputs.
    static func require(_ path: String?, spares inputs: [Input]) throws {
        guard let lost = inputs.first(where: { $0.isSameFile(as: path) }) else { return }
        throw LassoError("the output would replace this input, so nothing was written").within(lost.name)
    }

    /// Whether there is already a file that this would replace.
    var exists: Bool { path.map { Input($0).isRegularFile } ?? false }

    var isTerminal: Bool { path == nil && Self.hasTerminal }

    private static let hasTerminal: Bool = isatty(STDOUT_FILENO) != 0

    func write(_ text: String) throws { try write(Array(text.utf8)) }

    func write(_ bytes: [UInt8]) throws {
        guard !bytes.isEmpty, !isClosed else { return }
        let descriptor = try descriptor ?? start()
        self.descriptor = descriptor
        isEmpty = false
        var rest = bytes[...]
        while !rest.isEmpty {
            let written = rest.withUnsafeBytes { Foundation.write(descriptor, $0.baseAddress, $0.count) }
            isClosed = written < 0 && errno == EPIPE
            if isClosed { return }
            guard written >= 0 || descriptor.mayRetry(for: POLLOUT) else { throw failure }
            rest = rest.dropFirst(max(written, 0))
        }
    }

    /// Ends the program once nobody reads its output, unless the rest of a file may still hold a failure to report.
    func exitIfClosed(reading input: Input, console: Console) {
        if isClosed, console.hasFailed || !input.isRegularFile { _exit(console.hasFailed ? 1 : 0) }
    }

    /// Puts the file in place. If nothing was written, an existing file stays, unless nothing is the result.
    func commit(evenIfEmpty: Bool = false) throws {
        if evenIfEmpty, descriptor == nil { descriptor = try start() }
        try locating(path?.printable ?? "") { try draft?.commit() }
    }

    /// Whether committing would replace one of the inputs.
    func replaces(anyOf inputs: [Input]) -> Bool { draft != nil && inputs.contains { $0.isSameFile(as: path) } }

    private var failure: LassoError {
        LassoError.system("cannot be written").within(path?.printable ?? "standard output")
    }

    /// Such a name means what the shell has opened, to be written on from where that stands.
    private static func inheritedDescriptor(named path: String) -> Int32? {
        let number = ["/dev/fd/", "/proc/self/fd/"].first(where: path.hasPrefix).flatMap {
            Int32(path.dropFirst($0.count))
        }
        return number ?? ["/dev/stdout": STDOUT_FILENO, "/dev/stderr": STDERR_FILENO][path]
    }

    private func start() throws -> Int32 {
        signal(SIGPIPE, SIG_IGN)
        guard let path else { return STDOUT_FILENO }
        if let inherited = Self.inheritedDescriptor(named: path), case let copy = dup(inherited), copy >= 0 {
            return copy
        }
        var existing = stat()
        // A device or a pipe cannot be replaced, and holds nothing to lose.
        if stat(path, &existing) == 0, existing.st_mode & S_IFMT != S_IFREG {
            let descriptor = open(path, O_WRONLY)
            guard descriptor >= 0 else { throw failure }
            return descriptor
        }
        let file = try locating(path.printable) { try DraftFile(replacing: path, handlesSignals: handlesSignals) }
        draft = file
        return file.descriptor
    }
}
