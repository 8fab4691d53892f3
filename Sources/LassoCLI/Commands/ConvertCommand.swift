import LassoFormats
import LassoKit

struct ConvertCommand: Command {
    static let name: String = "convert"

    static let operands: String = "[FILE…]"
    static let summary: String = "Write another recorder's file as version 1 traces, a line for each."
    private static let pretty: Option = Option("--pretty", help: "put each event on a line of its own")
    static let options: [Option] = [.output, pretty, .tool, .combine, .encoding] + Option.placing
    static let examples: [String] = [
        "lasso convert Examples/webdriver.json --center 52.37,4.89 --zoom 15 --view 390x844 -o trace.json"
    ]

    private let arguments: Arguments
    private let overrides: TraceOverrides

    init(_ arguments: Arguments) throws {
        _ = try Format.chosen(by: arguments, among: [.json])
        self.arguments = arguments
        overrides = try TraceOverrides(arguments)
    }

    func run(console: Console) throws {
        let run = Run(outputPath: arguments.text(.output), console: console)
        try run.processTraces(in: arguments.inputs, with: overrides) { trace, _ in
            Product(bytes: arguments.has(Self.pretty) ? Array(trace.json.utf8) : trace.jsonValue.line)
        }
        try run.finish()
    }
}
