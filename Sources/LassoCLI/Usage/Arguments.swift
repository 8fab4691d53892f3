import LassoKit

/// A command-line option.
struct Option: Sendable {
    let name: String
    /// The placeholder for its value, or `nil` for a switch.
    let value: String?
    let help: String
    /// The values that it takes, if they can be listed.
    let choices: [String]

    init(_ name: String, _ value: String? = nil, help: String, choices: [String] = []) {
        self.name = name
        self.value = value
        self.help = help
        self.choices = choices
    }

    /// An option whose help ends with its choices.
    init<Choice: NamedChoice>(_ name: String, _ value: String, help: String, among _: Choice.Type) {
        let choices = Choice.allCases.map(\.name)
        self.init(name, value, help: "\(help): \(choices.joined(separator: ", "))", choices: choices)
    }

    static let output: Option = Option("--output", "FILE", help: "write to a file (also -o)")
    static let quiet: Option = Option("--quiet", help: "print no warnings, summary or progress, but only failures")
}

/// A parsed command line.
struct Arguments: Sendable {
    private(set) var operands: [String] = []
    private var values: [String: String] = [:]

    init(_ words: ArraySlice<String>, options: [Option]) throws {
        var rest = words
        while let word = rest.popFirst() {
            if word == "--" {
                operands += rest
                break
            }
            guard word.hasPrefix("-"), word != "-" else {
                operands.append(word)
                continue
            }
            let pieces = word.split(separator: "=", maxSplits: 1, omittingEmptySubsequences: false).map(String.init)
            let name = pieces[0] == "-o" ? Option.output.name : pieces[0]
            guard let option = options.first(where: { $0.name == name }) else {
                throw UsageError(.unknown("option", name, among: options.map(\.name)))
            }
            guard option.value != nil || pieces.count == 1 else { throw UsageError("\(name) takes no value") }
            guard let value = option.value == nil ? "" : pieces.dropFirst().first ?? rest.popFirst() else {
                throw UsageError("\(name) needs a value: \(option.value ?? "")")
            }
            values[name] = value
        }
    }

    /// The inputs that the operands name; with none, standard input.
    var inputs: [Input] { (operands.isEmpty ? ["-"] : operands).map { Input($0, encoding: text(.encoding)) } }

    /// The files that some options name.
    func files(_ options: Option...) -> [Input] { options.compactMap(text).map { Input($0) } }

    func has(_ option: Option) -> Bool { values[option.name] != nil }

    func text(_ option: Option) -> String? { values[option.name] }

    func number(_ option: Option) throws -> Double? { try numbers(option, count: 1...1)?[0] }

    func integer(_ option: Option) throws -> Int? {
        try text(option).map { text in
            guard let number = Int(text) else {
                throw UsageError("\(option.name) needs a whole number, not \(text.quoted)")
            }
            return number
        }
    }

    /// Numbers such as `52.4,4.9` or `390x844`.
    func numbers(_ option: Option, count: ClosedRange<Int>) throws -> [Double]? {
        try text(option).map { text in
            let pieces = text.lowercased().filter { $0 != " " }.split(omittingEmptySubsequences: false) {
                $0 == "," || $0 == "x"
            }
            let numbers = pieces.compactMap { Double($0) }.filter(\.isFinite)
            guard numbers.count == pieces.count, count.contains(numbers.count) else {
                throw UsageError(
                    "\(option.name) needs \(count == 1...1 ? "a number" : option.value ?? ""), not \(text.quoted)")
            }
            return numbers
        }
    }

    func choice<Choice: NamedChoice>(_ option: Option) throws -> Choice? {
        try text(option).map { try Choice.parse($0, as: option.name) }
    }

    /// Refuses two options that contradict each other.
    func forbid(_ option: Option, with other: Option) throws {
        if has(option), has(other) { throw UsageError("\(option.name) cannot go with \(other.name)") }
    }

    /// Refuses options that would be ignored without another.
    func require(_ needed: Option, for options: Option...) throws {
        guard !has(needed), let given = options.first(where: has) else { return }
        throw UsageError("\(given.name) needs \(needed.name)")
    }
}
