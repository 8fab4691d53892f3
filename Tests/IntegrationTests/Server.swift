import Foundation
import TestSupport

/// A program that serves on this machine until the test is over, and prints its address first.
final class Server {
    let firstLine: String
    private let process: Process

    init(_ command: String, in sandbox: Sandbox) throws {
        let output = Pipe()
        process = sandbox.process("exec \(command) 2>>server.log")
        process.standardOutput = output
        try process.run()
        firstLine = String(decoding: output.fileHandleForReading.availableData.prefix { $0 != 0x0A }, as: UTF8.self)
    }

    deinit { send(SIGKILL) }

    func send(_ signal: Int32) { kill(process.processIdentifier, signal) }
}
