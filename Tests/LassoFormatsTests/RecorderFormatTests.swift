import LassoFormats
import LassoKit
import TestSupport
import Testing

struct RecorderFormatTests {
    func touches(_ text: String) throws -> [String] {
        try Trace(json: text.utf8).events.compactMap { event in
            guard case .touch(let touch) = event else { return nil }
            return "\(touch.phase) \(touch.location.text) \(touch.time?.text() ?? "-")"
        }
    }

    @Test func uiTouchDumpsLosePredictionsAndHoversAndTakeUpdates() throws {
        let dump = """
            [{"phase":5,"location":[0,0],"timestamp":0,"touchIdentifier":"A"},
            {"phase":0,"location":[1,1],"timestamp":1,"touchIdentifier":"A","estimationUpdateIndex":8},
            {"phase":1,"location":[9,9],"timestamp":2,"touchIdentifier":"A","isPrediction":true},
            {"phase":0,"location":[1,2],"timestamp":1,"touchIdentifier":"A","estimationUpdateIndex":8,"isUpdate":true},
            {"phase":3,"location":[5,5],"timestamp":3,"touchIdentifier":"A"}]
            """
        #expect(try touches(dump) == ["began (1, 2) 1", "ended (5, 5) 3"])
    }

    @Test func touchEventsAreReadFromArraysAndFromTouchLists() throws {
        let log = """
            [{"type":"touchstart","timeStamp":100,"changedTouches":[{"identifier":4,"clientX":1,"clientY":2}]},
            {"type":"scroll"},
            {"type":"touchend","timeStamp":250,"changedTouches":{"0":{"identifier":4,"clientX":3,"clientY":4},"length":1}}]
            """
        #expect(try touches(log) == ["began (1, 2) 0.1", "ended (3, 4) 0.25"])
    }

    @Test func pointerEventsLoseHoversAndKeepCoalescedSamples() throws {
        let log = """
            [{"type":"pointermove","clientX":0,"clientY":0,"pointerId":1,"timeStamp":0},
            {"type":"pointerdown","clientX":1,"clientY":1,"pointerId":1,"timeStamp":100},
            {"type":"pointermove","clientX":3,"clientY":3,"pointerId":1,"coalescedEvents":[
            {"clientX":2,"clientY":2,"timeStamp":150},{"clientX":3,"clientY":3,"timeStamp":200}]},
            {"type":"pointercancel","clientX":0,"clientY":0,"pointerId":1,"timeStamp":250}]
            """
        #expect(
            try touches(log) == ["began (1, 1) 0.1", "moved (2, 2) 0.15", "moved (3, 3) 0.2", "cancelled (3, 3) 0.25"])
    }

    @Test func webDriverActionsSumDurationsAndFollowRelativeMoves() throws {
        let actions = try Project.text("Examples/webdriver.json")
        #expect(
            try touches(actions).suffix(3) == ["moved (87, 446) 0.7", "moved (91, 304) 0.9", "ended (91, 304) 0.9"])
        let onElement = actions.replacingOccurrences(of: #""origin": "pointer""#, with: #""origin": {"element": "a"}"#)
        #expect(refusal { try touches(onElement) }.contains("element"))
    }

    @Test func appiumChainsAreRead() throws {
        let chain = """
            [{"action":"press","options":{"x":1,"y":2}},{"action":"wait","options":{"ms":500}},
            {"action":"moveTo","options":{"x":30,"y":40}},{"action":"release"}]
            """
        #expect(try touches(chain) == ["began (1, 2) 0", "moved (30, 40) 0.5", "ended (30, 40) 0.5"])
    }

    @Test func quickDrawLinesKeepTheirWholeID() throws {
        let line = #"{"word":"line","key_id":9007199254740993,"drawing":[[[0,9],[1,8],[0,20]],[[4],[4]]]}"#
        #expect(try touches(line) == ["began (0, 1) 0", "ended (9, 8) 0.02", "began (4, 4) -", "ended (4, 4) -"])
        #expect(try Trace(json: line.utf8).id == "9007199254740993")
    }

    @Test func phaseNumbersFromAnUnknownSourceAreAmbiguous() {
        #expect(refusal { try touches(#"[{"action":0,"x":1,"y":1}]"#) }.contains("ambiguous"))
        #expect(refusal { try touches(#"[{"phase":1,"location":[1,1]}]"#) }.contains("ambiguous"))
    }
}
