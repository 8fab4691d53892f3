import LassoFormats
import LassoKit
import TestSupport
import Testing

struct LiveTests {
    @Test func eachLineGetsOneAnswerAndABadOneChangesNothing() throws {
        let lines = [
            #"{"tool": "circel"}"#, #"{"tool": "rectangle", "settings": {"predicts": true}}"#,
            #"{"phase": "began", "x": 0, "y": 0, "touch": "a"}"#, "{", "",
            #"{"phase": "moved", "x": 50, "y": 40, "touch": "a"}"#,
            #"{"phase": "ended", "x": 50, "y": 40, "touch": "a"}"#, #"{"action": "delete"}"#, #"{"action": "undo"}"#,
        ]
        let answers = try Sandbox().run("lasso live", input: lines.joined(separator: "\n")).output.split(
            separator: "\n"
        ).map { try JSONValue(json: $0.utf8) }
        #expect(
            answers.map { $0.object?.members.map(\.key) } == [
                ["error"], [], ["preview"], ["error"], [], ["preview", "prediction", "sides", "measure"],
                ["added", "preview", "outcome", "prediction", "sides", "measure"], ["preview", "outcome"], ["removed"],
            ])
        #expect(answers[5]["prediction"]?["area"] == 2_000)
        #expect(answers[7]["outcome"]?["name"] == "no-selection")
    }
}
