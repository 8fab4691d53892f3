import Foundation
import HandMotion
import LassoKit
import LassoMapKit
import TestSupport
import Testing

@MainActor
struct EditorStateTests {
    let host: RecordingHost
    let controller: DrawingController
    let block = MeasuredPath(Box(x: 60, y: 300, width: 240, height: 160).corners.closed).samples(count: 90)

    init() throws {
        host = RecordingHost(try .phone(zoom: 19))
        controller = DrawingController(host: host)
        controller.localizer = Localizer(locale: Locale(identifier: "de_DE"))
        controller.selectsWithSpareTaps = true
    }

    func press(_ id: String) throws {
        let state = controller.editorState
        controller.press(try #require((state.tools + state.actions + state.alternatives).first { $0.id == id }))
    }

    @Test func buttonsDrawChooseSelectAndDelete() throws {
        try press("tool.auto")
        controller.handle(block.touches())
        try press("reading.as-drawn")
        #expect(controller.model.overlays.map(\.shape) == [.freeform])
        controller.handle(points((150, 380), (150, 380)).touches(startingAt: 9))
        #expect(controller.editorState.measure?.wholeMatch(of: /1\.2\d\d m²/) != nil)
        try press("control.delete")
        try press("control.pan")
        #expect(controller.model.count == 0 && !host.isHeldStill)
    }

    @Test(arguments: 0..<8) func anObserversStateIsNeverStale(seed: Int) throws {
        var (random, heard) = (SeededRandom(seed: seed), EditorState())
        controller.onStateChange = { heard = $0 }
        for step in 0..<60 {
            let place = Point(x: random.number(in: 20...370), y: random.number(in: 250...500))
            switch random.integer(in: 0...5) {
            case 0: controller.handle(block.touches(startingAt: Double(5 * step)))
            case 1, 2: controller.handle([place, place].touches(startingAt: Double(5 * step)))
            case 3: controller.model.withdraw(controller.model.overlays.suffix(1).map(\.id))
            default: controller.press(random.pick(heard.tools + heard.actions + heard.alternatives))
            }
            #expect(heard == controller.editorState)
            #expect(heard.alternatives.map(\.id) == controller.alternatives.map { "reading." + $0.reading.name })
        }
    }

    @Test func allThatIsReadOrHeardGoesThroughAKey() throws {
        let keys = Phrase.all.map(\.key)
        #expect(Set(keys).count == keys.count && Localizer.stringsFile.contains("\"control.undo\" = \"Undo\";"))
        controller.localizer.translate = { $0.key }
        try press("tool.split")
        controller.handle(block.touches())
        #expect(controller.editorState.message == "reason.nothing-to-split")
        controller.perform(
            .outline(Array(block[..<40]).simplified(tolerance: 9).compactMap(try host.viewport.get().coordinate)))
        try press("tool.edit")
        controller.perform(.selectOverlay(controller.model.overlays.last?.id))
        let (state, handles) = (controller.editorState, controller.accessibleHandles)
        let words = (state.tools + state.actions).map(\.title) + handles.flatMap { [$0.label] + $0.actions.map(\.name) }
        #expect(handles.count > 3 && words.allSatisfy(keys.contains))
    }

    @Test func measuresFollowTheLocale() {
        func text(_ locale: String, area: Double) -> String {
            Localizer(locale: Locale(identifier: locale)).text(area: area, length: 0, on: .map)
        }
        #expect([text("de_DE", area: 1_234), text("de_DE", area: 12_345)] == ["1.234 m²", "1,23 ha"])
        #expect([text("en_GB", area: 1_234), text("en_US", area: 12_345)] == ["1,234 m²", "3.05 ac"])
    }

    @Test func aSnapIsFeltOnceAsItTakesHold() throws {
        controller.settings.snapsToRightAngles = true
        try press("tool.polygon")
        for (time, corner) in points((50, 300), (250, 300), (254, 450)).enumerated() {
            controller.handle([corner, corner, corner].touches(startingAt: Double(time)))
        }
        #expect(host.calls.count { $0 == "snap" } == 1)
    }
}
