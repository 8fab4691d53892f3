import LassoFormats
import LassoKit
import TestSupport
import Testing

struct ReportingTests {
    private let changed =
        "cp Traces/triangle.expected.geojson Traces/rectangle.expected.geojson; lasso replay --expect Traces"

    @Test func junitFailsOnlyTheTracesThatDifferOrHaveNoDocument() throws {
        let sandbox = try Sandbox()
        try sandbox.run("rm Traces/circle.expected.geojson; \(changed) --junit report.xml")
        let failed = try sandbox.text("report.xml").split(separator: "\n").filter { $0.contains("<failure") }
        #expect(failed.map { $0.split(separator: "\"")[1] } == ["circle", "rectangle"])
    }

    @Test func theDiffShowsOnlyWhatDiffers() throws {
        let sandbox = try Sandbox()
        try sandbox.run("\(changed) --diff diff.svg")
        #expect(try sandbox.text("diff.svg").contains(">rectangle<") && !sandbox.text("diff.svg").contains(">circle<"))
    }

    @Test func aReportNeverReplacesATrace() throws {
        #expect(
            try Sandbox().run("lasso replay --expect Traces --junit Traces/circle.json").errors.contains(
                "would replace this input"))
    }

    @Test func aFolderWithinIsCheckedToo() throws {
        let result = try Sandbox().run(
            "mkdir Traces/more; cp Traces/circle.json Traces/more; cp Traces/gap.expected.geojson Traces/more/circle.expected.geojson; lasso replay --expect Traces --junit a.xml; cat a.xml"
        )
        #expect(result.errors.contains("Traces/more/circle.json: line 1"))
        #expect(result.output.contains(#"classname="Traces.more.circle""#))
    }

    @Test func faultsComeAsPoints() throws {
        let result = try Sandbox().run(
            "lasso repair --check --format geojson", input: "POLYGON ((0 0, 2 2, 2 0, 0 2, 0 0))\n")
        #expect(
            try JSONValue(json: result.output.utf8)["features"]?.array?.map { $0["geometry"]?["coordinates"] } == [
                [1, 1]
            ])
    }

    @Test func quietKeepsOnlyFailures() throws {
        let sandbox = try Sandbox()
        #expect(try sandbox.run("lasso repair --quiet Examples/fields.geojson").errors.isEmpty)
        #expect(try sandbox.run("lasso repair --quiet", input: "POLYGON ((x))\n").errors.contains("line 1"))
    }

    @Test(arguments: [
        ("re", "replay repair render record"), ("clean --si", "--simplify"), ("replay --tool la", "lasso"),
    ])
    func bashCompletes(typed: String, offered: String) throws {
        let script =
            ". <(lasso completion bash); COMP_WORDS=(lasso \(typed)); COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _lasso"
        #expect(try Sandbox().run(script + "; echo ${COMPREPLY[*]}").output == offered + "\n")
    }
}
