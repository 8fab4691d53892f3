import Foundation
import LassoKit

/// The `lasso` program. It exits with 0 when done, 1 when an input was refused or a check failed, and 2 on wrong usage.
@main
enum Lasso {
    static let version: String = "1.0.0"

    static let commands: [any Command.Type] = [
        ReplayCommand.self, ClassifyCommand.self, RepairCommand.self, CleanCommand.self, SelectCommand.self,
        RenderCommand.self,
        RecordCommand.self, ConvertCommand.self, LiveCommand.self, PlayCommand.self, CompletionCommand.self,
    ]

    static func main() {
        let words = Array(CommandLine.arguments.dropFirst())
        let console = Console()
        do {
            try run(words, console: console)
        } catch let error as UsageError {
            let command = commands.first { $0.name == words.first }.map { " " + $0.name } ?? ""
            console.report("\(error.message)\nSee \"lasso\(command) --help\".", evenIfQuiet: true)
            exit(2)
        } catch {
            console.fail("\(error)")
        }
        console.endProgress()
        exit(console.hasFailed ? 1 : 0)
    }

    private static func run(_ words: [String], console: Console) throws {
        guard let first = words.first else {
            throw UsageError("name a command: \(commands.map { $0.name }.joined(separator: ", "))")
        }
        let asksForHelp = ["--help", "-h", "help"].contains(first)
        if first == "--version" { return print("lasso \(version) (GEOS \(geosVersion))") }
        if asksForHelp, words.count == 1 { return print(Help.overview(of: commands)) }
        let name = asksForHelp ? words[1] : first
        guard let command = commands.first(where: { $0.name == name }) else {
            throw UsageError(
                .unknown(
                    "command", name,
                    among: commands.map { $0.name } + (name.hasPrefix("-") ? ["--help", "--version"] : [])))
        }
        if asksForHelp || words.prefix(while: { $0 != "--" }).contains(where: { $0 == "--help" || $0 == "-h" }) {
            return print(Help.page(for: command))
        }
        let arguments = try asUsage { try Arguments(words.dropFirst(), options: command.allOptions) }
        console.isQuiet = arguments.has(.quiet)
        let parsed = Result { try asUsage { try command.init(arguments) } }
        if (try? parsed.get())?.worksInPlace != true {
            try Output.require(arguments.text(.output), spares: arguments.inputs)
        }
        try parsed.get().run(console: console)
    }
}
