/// Writes a shell's completions from the tables that the help is made from.
struct CompletionCommand: Command {
    private enum Shell: String, CaseIterable {
        case bash, zsh, fish
    }

    static let name: String = "completion"
    static let operands: String = "bash|zsh|fish"
    static let summary: String = "Print a script that completes commands and options in a shell."
    static let options: [Option] = []
    static let examples: [String] = ["lasso completion bash > lasso.bash"]

    private let shell: Shell

    init(_ arguments: Arguments) throws {
        guard arguments.operands.count == 1, let shell = Shell(rawValue: arguments.operands[0]) else {
            throw UsageError("completion takes one shell: bash, zsh or fish")
        }
        self.shell = shell
    }

    func run(console: Console) throws {
        let lines =
            switch shell {
            case .bash: Self.bash
            case .zsh: ["#compdef lasso", "autoload -U +X bashcompinit && bashcompinit"] + Self.bash
            case .fish: Self.fish
            }
        try Output.write((lines.joined(separator: "\n") + "\n").utf8, to: nil)
    }

    /// With no words to offer, the shell offers files.
    private static var bash: [String] {
        func offer(_ words: [String], for pattern: String) -> String {
            "        \(pattern)) offered='\(words.joined(separator: " "))' ;;"
        }
        let cases = Lasso.commands.flatMap { command in
            command.allOptions.filter { !$0.choices.isEmpty }.map {
                offer($0.choices, for: "'\(command.name) \($0.name) '*")
            }
                + [offer(command.allOptions.map(\.name) + ["--help"], for: "'\(command.name) '*' -'*")]
        }
        return [
            "_lasso() {",
            "    local word=${COMP_WORDS[COMP_CWORD]} offered=",
            #"    case "${COMP_WORDS[1]} ${COMP_WORDS[COMP_CWORD - 1]} $word" in"#,
            offer(Shell.allCases.map(\.rawValue), for: "'\(name) \(name) '*"),
        ] + cases + [
            "    esac",
            "    [[ $COMP_CWORD -eq 1 ]] && offered='\(Lasso.commands.map { $0.name }.joined(separator: " ")) --help --version'",
            #"    COMPREPLY=($(compgen -W "$offered" -- "$word"))"#,
            "}",
            "complete -o default -F _lasso lasso",
        ]
    }

    private static var fish: [String] {
        func quoted(_ text: String) -> String { "'" + text.replacing("'", with: #"\'"#) + "'" }
        func complete(after command: String) -> String {
            "complete -c lasso -n '__fish_seen_subcommand_from \(command)'"
        }
        return Lasso.commands.flatMap { command in
            ["complete -c lasso -n __fish_use_subcommand -f -a \(command.name) -d \(quoted(command.summary))"]
                + command.allOptions.map { option in
                    let value =
                        option.choices.isEmpty ? " -r" : " -x -a " + quoted(option.choices.joined(separator: " "))
                    return
                        "\(complete(after: command.name)) -l \(option.name.dropFirst(2))\(option.value == nil ? "" : value) -d \(quoted(option.help))"
                }
        } + ["\(complete(after: name)) -f -a \(quoted(Shell.allCases.map(\.rawValue).joined(separator: " ")))"]
    }
}
