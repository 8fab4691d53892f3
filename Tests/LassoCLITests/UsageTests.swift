import TestSupport
import Testing

struct UsageTests {
    @Test(arguments: ["replay", "classify", "repair", "clean", "completion", "select", "render", "record", "convert"])
    func everyExampleInTheHelpRuns(command: String) throws {
        let sandbox = try Sandbox()
        let examples = try sandbox.run("lasso \(command) --help").output.components(separatedBy: "Examples:\n")[1]
            .split(separator: "\n")
        #expect(!examples.isEmpty)
        for example in examples {
            let result = try sandbox.run(String(example))
            #expect(result.status == 0, "\(example): \(result.errors)")
        }
    }

    @Test(arguments: [
        ("replya", "did you mean \"replay\"?"), ("replay --fromat svg", "did you mean \"--format\"?"),
        ("replay --tool laso", "did you mean \"lasso\"?"), ("replay --precision", "needs a value"),
        ("replay -o x.docx", "cannot write"), ("replay --zoom 3", "needs --center"), ("", "name a command"),
    ])
    func wrongUsageExitsWithTwo(words: String, advice: String) throws {
        let result = try Sandbox().run("lasso \(words)")
        #expect(result.status == 2)
        #expect(result.errors.contains(advice))
        #expect(result.output.isEmpty)
    }

    @Test func theVersionNamesGEOS() throws {
        #expect(try Sandbox().run("lasso --version").output.hasPrefix("lasso 1.0.0 (GEOS 3."))
    }
}
