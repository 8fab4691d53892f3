import Foundation

/// A folder to run shell commands in, with `lasso` on the path and copies of Traces/ and Examples/.
package final class Sandbox: Sendable {
    package struct Result {
        package let status: Int32
        package let output: String
        package let errors: String
    }

    package let folder = FileManager.default.temporaryDirectory.appendingPathComponent("lasso-\(UUID().uuidString)")

    package init() throws {
        try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
        for name in ["Traces", "Examples", "Tests/Fixtures"] {
            let source = Project.root.appendingPathComponent(name)
            try FileManager.default.copyItem(at: source, to: folder.appendingPathComponent(source.lastPathComponent))
        }
    }

    deinit { try? FileManager.default.removeItem(at: folder) }

    package func write(_ text: String, to name: String) throws {
        let file = folder.appendingPathComponent(name)
        try FileManager.default.createDirectory(at: file.deletingLastPathComponent(), withIntermediateDirectories: true)
        try Data(text.utf8).write(to: file)
    }

    package func text(_ name: String) throws -> String {
        String(decoding: try Data(contentsOf: folder.appendingPathComponent(name)), as: UTF8.self)
    }

    package func process(_ command: String) -> Process {
        let process = Process()
        process.executableURL = URL(fileURLWithPath: "/bin/bash")
        process.arguments = [
            "-c", "cd \"$1\" && PATH=\"$2:$PATH\" && export XDG_DATA_HOME=\"$1/.data\" && \(command)", "bash",
            folder.path, Project.products.path,
        ]
        return process
    }

    @discardableResult
    package func run(_ command: String, input: String = "") throws -> Result {
        try write(input, to: ".input")
        let process = process("{ \(command)\n} <.input >.output 2>.errors")
        let done = DispatchSemaphore(value: 0)
        process.terminationHandler = { _ in done.signal() }
        try process.run()
        done.wait()
        return Result(status: process.terminationStatus, output: try text(".output"), errors: try text(".errors"))
    }
}
