import Foundation
import LassoFormats
import LassoKit
import TestSupport
import Testing

/// Runs the manual's commands. Its Swift is compiled by the integration tests.
struct ManualTests {
    /// A `console` block's commands follow "$ ", and must print just the lines below them.
    @Test(arguments: Manual.blocks.filter { $0.language == "console" })
    func sessionsPrintWhatTheManualShows(block: Manual.Block) throws {
        let sandbox = try Sandbox()
        for step in ("\n" + block.code).components(separatedBy: "\n$ ").dropFirst() {
            let lines = step.split(separator: "\n")
            let result = try sandbox.run("{ \(lines[0]); } 2>&1")
            #expect(result.output.split(separator: "\n") == Array(lines.dropFirst()), "\(lines[0])")
            let showsFailure = ["unknown phase", "differs from", " invalid (", " narrow gaps"].contains(
                where: step.contains)
            #expect(result.status == (showsFailure ? 1 : 0), "\(lines[0])")
        }
    }

    /// A test cannot run `make test`, so a `make` command must be one that CI runs.
    @Test(arguments: Manual.blocks.filter { $0.language == "sh" }) func commandsAreRunByCI(block: Manual.Block) throws {
        let script = try Project.text(".ci/run")
        for line in block.code.split(separator: "\n") {
            let words = line.split(separator: " ")
            #expect(script.contains(words.prefix(words[0] == "make" ? 2 : 1).joined(separator: " ")), "\(line)")
        }
    }

    @Test(arguments: Manual.blocks.filter { $0.language == "json" }) func tracesAreRead(block: Manual.Block) throws {
        #expect(try !Trace(json: block.code.utf8).events.isEmpty)
    }

    @Test(arguments: Manual.pages) func everyBlockIsCheckedAndEveryLinkLeadsSomewhere(page: String) throws {
        let text = try Project.text(page)
        #expect(
            Manual.blocks(in: text, page: page).allSatisfy {
                ["console", "sh", "bash", "python", "json", "swift", "text"].contains($0.language)
            })
        let folder = Project.root.appendingPathComponent(page).deletingLastPathComponent()
        for target in text.components(separatedBy: "](").dropFirst().map({ $0.prefix { $0 != ")" && $0 != "#" } })
        where !target.contains("://") {
            #expect(FileManager.default.fileExists(atPath: folder.path + "/" + target), "\(target)")
        }
    }
}
