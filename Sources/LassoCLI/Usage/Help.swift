/// The text of `--help`.
enum Help {
    static func overview(of commands: [any Command.Type]) -> String {
        """
        lasso turns a finger's drawing on a map into the shape that was meant.

        Usage: lasso COMMAND [FILE…] [OPTION…]

        Commands:
        \(table(commands.map { ($0.name, $0.summary) }))

        Examples:
        \(indented(commands.compactMap { $0.examples.first }))

        With no FILE, or with -, standard input is read. Results go to standard output, and messages to standard error.
        Exit status: 0 done, 1 an input was refused or a check failed, 2 wrong usage.
        "lasso COMMAND --help" lists a command's options, and "lasso --version" gives the version.
        """
    }

    static func page(for command: any Command.Type) -> String {
        """
        \(command.summary)

        Usage: \(["lasso", command.name, command.operands, "[OPTION…]"].filter { !$0.isEmpty }.joined(separator: " "))

        Options:
        \(table(command.allOptions.map { ($0.name + ($0.value.map { " " + $0 } ?? ""), $0.help) }))

        Examples:
        \(indented(command.examples))
        """
    }

    private static func table(_ rows: [(String, String)]) -> String {
        let width = rows.map(\.0.count).max() ?? 0
        return indented(rows.map { $0.padded(to: width + 2) + $1 })
    }

    private static func indented(_ lines: [String]) -> String { lines.map { "  " + $0 }.joined(separator: "\n") }
}

extension String {
    func padded(to width: Int, alignedRight: Bool = false) -> String {
        let padding = String(repeating: " ", count: Swift.max(width - count, 0))
        return alignedRight ? padding + self : self + padding
    }
}
