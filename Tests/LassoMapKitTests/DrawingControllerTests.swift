import HandMotion
import LassoFormats
import LassoKit
import LassoMapKit
import TestSupport
import Testing

@MainActor
struct DrawingControllerTests {
    let host: RecordingHost
    let controller: DrawingController
    let drag = points((100, 100), (150, 170), (200, 200))

    init() throws {
        host = RecordingHost(try .phone())
        controller = DrawingController(host: host)
        controller.tool = .rectangle
    }

    @Test func aRestingFingerSendsStationaryTouches() async throws {
        controller.settings.snapping.moment = .hold
        controller.isRecording = true
        controller.mode = .continuous
        controller.handle([Touch(.began, at: drag[0], time: 7)])
        while controller.trace?.events.count == 2 { try await Task.sleep(for: .milliseconds(10)) }
        guard case .touch(let touch) = controller.trace?.events[1] else { throw CancellationError() }
        #expect(touch.phase == .stationary)
        #expect(try #require(touch.time) > 0)
    }

    @Test(arguments: Project.traceNames.filter { $0 != "canvas" })
    func eachTraceShowsOnTheHostAsItReplays(name: String) throws {
        let trace = try Project.trace(name)
        host.viewport = .success(try #require(trace.viewport))
        (controller.tool, controller.combine, controller.isRecording) = (trace.tool, trace.combine, true)
        for event in trace.events {
            controller.mode = .continuous
            switch event {
            case .touch(let touch): controller.handle([touch])
            case .action(let action): controller.perform(action)
            }
        }
        for played in [trace, try #require(controller.trace)] {
            var replayer = try TraceReplayer<Coordinate>(played)
            #expect(try host.shown == replayer.run().visibleOverlays)
        }
        #expect(!host.shown.isEmpty)
        #expect(host.preview.isEmpty)
    }

    @Test(arguments: 0..<25) func theHostMirrorsTheModelAfterAnySequence(seed: Int) throws {
        var random = SeededRandom(seed: seed)
        controller.mode = .continuous
        for _ in 0..<50 {
            let (layer, id) = (
                random.pick([OverlayLayer.drawings, "a", "b"]), OverlayID("\(random.integer(in: 0...6))")
            )
            let place = Coordinate(latitude: random.number(in: 52...53), longitude: 4.89)
            var overlay = Overlay(
                id: id, try random.chance(0.4) ? .annotation(at: place) : .circle(center: place, radius: 9))
            (overlay.layer, overlay.level) = (layer, random.pick(OverlayLevel.allCases))
            switch random.integer(in: 0...8) {
            case 0...2:
                (controller.tool, controller.combine) = (
                    random.pick([.rectangle, .route, .pin]), random.pick(CombineMode.allCases)
                )
                let start = Point(x: random.number(in: 0...200), y: random.number(in: 0...200))
                controller.handle([start, start + Vector(dx: 1, dy: 1) * random.pick([0, 80])].touches())
            case 3: controller.perform(random.pick([.undo, .undo, .redo, .clear]))
            case 4: controller.model.setVisible(random.chance(0.6), layer: layer)
            case 5: controller.model.replace(layer: layer, with: [overlay])
            case 6 where controller.model[id] != nil: try controller.model.bringToFront(id)
            default: controller.model.add(overlay)
            }
            #expect(host.shown == controller.model.visibleOverlays)
        }
    }

    @Test func movingOnePinTouchesNothingElse() throws {
        let place = Coordinate(latitude: 1, longitude: 1)
        controller.model.add(contentsOf: try ["a", "b"].map { Overlay(id: $0, try .annotation(at: place)) })
        try controller.model.move("a", to: Coordinate(latitude: 2, longitude: 2))
        #expect(host.calls == ["insert a", "insert b", "update a"])
    }

    @Test func theAppMayChangeTheModelWhileTheHostIsChanging() throws {
        let pins = try ["a", "b", "c"].map {
            Overlay(id: $0, try .annotation(at: Coordinate(latitude: 1, longitude: 1)))
        }
        controller.model.replace(layer: "pins", with: [pins[0]])
        host.afterRemove = { [weak controller] in controller?.model.withdraw(["b"]) }
        controller.model.replace(layer: "pins", with: [pins[1], pins[2]])
        #expect(host.shown == controller.model.visibleOverlays)
        #expect(host.shown.map(\.id) == ["c"])
    }

    @Test func theDrawnAreaIsReportedThroughUndoAndNotForOtherChanges() throws {
        var emptiness: [Bool] = []
        (controller.mode, controller.onDrawnAreaChange) = (.continuous, { emptiness.append($0.isEmpty) })
        controller.handle(drag.touches())
        controller.model.add(Overlay(id: "a", try .circle(center: Coordinate(latitude: 1, longitude: 1), radius: 9)))
        controller.perform(.undo)
        #expect(emptiness == [false, true])
    }

    @Test func oneStrokeSurvivesATapAndReleasesTheMapBeforeTheCallback() {
        var heldInCallback: [Bool] = []
        controller.onArea = { [host] _ in heldInCallback.append(host.isHeldStill) }
        controller.handle(drag.touches())
        #expect(host.shown.isEmpty)
        controller.mode = .oneStroke
        controller.handle([drag[0], drag[0]].touches())
        #expect(host.isHeldStill)
        controller.handle(drag.touches() + drag.touches())
        #expect(heldInCallback == [false])
        #expect(controller.mode == .off)
        #expect(host.shown.count == 1)
    }

    @Test(arguments: ["cancel", "bad touch", "no viewport", "switched off"])
    func everyWayOutReleasesTheMap(way: String) throws {
        var errors = 0
        (controller.mode, controller.isRecording, controller.onError) = (.oneStroke, true, { _ in errors += 1 })
        controller.handle(drag.touches(ending: .moved))
        #expect(host.isHeldStill)
        #expect(host.preview.count == 4)
        switch way {
        case "cancel": controller.handle([Touch(.cancelled, at: .zero)])
        case "bad touch": controller.handle([Touch(.moved, at: Point(x: .nan, y: 0))])
        case "no viewport":
            host.viewport = Result { try .phone(zoom: -1) }
            controller.handle([Touch(.moved, at: .zero)])
        default: controller.mode = .off
        }
        #expect(!host.isHeldStill)
        #expect(host.preview.isEmpty)
        #expect(host.shown.isEmpty)
        #expect(controller.mode == .off)
        #expect(errors == (["bad touch", "no viewport"].contains(way) ? 1 : 0))
        var replayer = try TraceReplayer<Coordinate>(#require(controller.trace))
        #expect(try replayer.run().count == 0)
    }

    @Test func aControllerThatGoesAwayReleasesTheMap() async {
        DrawingController(host: host).mode = .continuous
        #expect(host.isHeldStill)
        for _ in 0..<100 where host.isHeldStill { await Task.yield() }
        #expect(!host.isHeldStill)
    }

    @Test func aRecordingFollowsTheMapAndTheTool() throws {
        (controller.mode, controller.isRecording) = (.continuous, true)
        controller.handle(drag.touches())
        (host.viewport, controller.tool) = (.success(try .phone(latitude: 10)), .circle)
        controller.handle(drag.touches())
        controller.isRecording = false
        let recorded = host.shown
        controller.handle(drag.touches())
        var replayer = try TraceReplayer<Coordinate>(Trace(json: #require(controller.trace).json.utf8))
        #expect(try replayer.run().overlays == recorded)
        #expect(recorded.map(\.kind) == [.polygon, .circle])
    }
}

extension DrawingControllerTests {
    @Test func handlesFollowTheMapAndASpareDragPansIt() throws {
        controller.mode = .continuous
        controller.handle(drag.touches())
        controller.tool = .edit
        controller.handle([drag[1], drag[1]].touches())
        let corner = try #require(host.feedback.handles.first?.point)
        for touch in points((300, 600), (300, 640), (300, 650)).touches(ending: .moved) { controller.handle([touch]) }
        #expect(controller.hasSpareDrag)
        #expect(
            try #require(host.feedback.handles.first).point.distance(to: Point(x: corner.x, y: corner.y + 50)) < 0.01)
        controller.model.withdraw(["shape-1"])
        #expect(host.feedback == Feedback())
    }

    @Test func aFingerAtTheEdgeScrollsAndDrawsOn() throws {
        controller.mode = .continuous
        controller.handle(points((200, 300), (390, 400)).touches(ending: .moved))
        let (waiting, scrolling) = (17, 10)
        for _ in 0..<waiting + scrolling { controller.tick(after: 0) }
        controller.handle([Touch(.ended, at: Point(x: 390, y: 400))])
        let size =
            try #require(host.shown.first?.area?.size)
            / (try Viewport.phone().metersPerPoint * Viewport.phone().metersPerPoint)
        #expect(size.isNear((190 + 138.6) * 100, share: 0.01))
    }
}
