import GeneratedTown
import HandMotion
import LassoFormats
import LassoKit
import LassoMapKit
import LassoRender
import TestSupport
import Testing

@MainActor
struct RecordingTests {
    let host: RecordingHost
    let controller: DrawingController

    init() throws {
        host = RecordingHost(try .phone())
        controller = DrawingController(host: host)
    }

    func replayed() throws -> OverlayModel<Coordinate> {
        var replayer = try TraceReplayer<Coordinate>(Trace(json: #require(controller.trace).json.utf8))
        return try replayer.run()
    }

    func pins(_ count: Int, round: Int = 0) throws -> [Overlay<Coordinate>] {
        try (0..<count).map {
            Overlay(
                id: "pin-\(round)-\($0)",
                try .annotation(at: Coordinate(latitude: 52.37 + Double($0) * 1e-4, longitude: 4.89)))
        }
    }

    func gesture(_ random: inout SeededRandom, at time: Double) {
        func place() -> Point { Point(x: random.number(in: 40...350), y: random.number(in: 250...550)) }
        let path =
            random.chance(0.35)
            ? Array(repeating: place(), count: 2) : (0..<random.integer(in: 2...5)).map { _ in place() }
        controller.mode = .continuous
        controller.handle(
            path.touches(startingAt: time, ending: random.pick([.ended, .ended, .ended, .ended, .cancelled, .moved])))
    }

    func appCall(_ random: inout SeededRandom, step: Int) throws {
        let some = controller.model.count == 0 ? nil : random.pick(controller.model.overlays)
        let zone = Overlay(
            id: "zone-\(step % 5)",
            try .circle(center: Coordinate(latitude: 52.37, longitude: 4.89), radius: Double(50 + step)))
        switch (random.integer(in: 0...15), some) {
        case (0, let some?): try controller.model.rename(some.id, to: "Field \(step)")
        case (1, var some?):
            some.properties["revision"] = JSONValue(step)
            controller.model.add(some)
        case (2, let some?): try controller.model.bringToFront(some.id)
        case (3, let some?): controller.model.withdraw([some.id])
        case (4, let some?):
            try controller.model.transaction {
                try $0.restyle(some.id, to: OverlayStyle(tint: .cyan))
                $0.insert(zone)
            }
        case (5, _):
            controller.model.replace(layer: "results", with: try pins(random.integer(in: 0...20), round: step % 2))
        case (6, _): if random.chance(0.5) { controller.model.undo() } else { controller.model.redo() }
        case (7, let some?): controller.model.setVisible(random.chance(0.6), layer: some.layer)
        case (8, _): controller.settings.snapping.shapes = random.pick([[], SnapOptions().shapes])
        case (9, _): controller.settings.simplifyTolerance = random.pick([1, 3, -1])
        case (10, _):
            host.viewport = .success(
                try .phone(latitude: random.number(in: 52.369...52.371), heading: random.pick([0, 30])))
        case (11, _): controller.model = try OverlayModel(geoJSON: controller.model.geoJSON().utf8)
        case (14, let some?): controller.model.setEditable(random.chance(0.7), layer: some.layer)
        case (12, _): controller.mode = .off
        case (13, _): controller.model.setStyle(OverlayStyle(tint: .white), layer: OverlayLayer.drawings)
        case (15, _) where random.chance(0.5):
            controller.guides = Guides(random.chance(0.7) ? try Town(reach: 3).model().overlays : [])
            controller.settings.followsOverlays = random.chance(0.3)
        default: controller.perform(random.pick([.undo, .undo, .redo, .finish, .delete, .selectOverlay(some?.id)]))
        }
    }

    @Test(arguments: 0..<60) func anySessionReplaysIntoAnEqualModel(seed: Int) throws {
        var random = SeededRandom(seed: seed)
        if seed % 3 == 1 { controller.ids = .numbered(prefix: "phone-") }
        if seed % 2 == 1 {
            controller.review = { [unowned controller] draft in
                if controller.model.count % 4 == 3 { draft.refuse("no") } else { draft.overlay?.title = "New" }
            }
        }
        for step in 0..<70 {
            controller.isRecording = step > seed % 20
            if random.chance(0.25) {
                (controller.tool, controller.combine) = (
                    random.pick(DrawingTool.allCases), random.pick(CombineMode.allCases)
                )
            }
            if random.chance(0.5) {
                gesture(&random, at: 9_000 + Double(step) * 0.25)
            } else {
                try appCall(&random, step: step)
            }
        }
        #expect(try replayed() == controller.model)
        #expect(try replayed().canUndo == controller.model.canUndo)
        #expect(host.shown == controller.model.visibleOverlays)
        #expect(try OverlayModel(geoJSON: controller.model.geoJSON().utf8) == controller.model)
    }

    @Test func refreshedPinsAreWrittenOnce() throws {
        controller.isRecording = true
        controller.mode = .continuous
        for round in 0..<10 {
            controller.handle(points((10, 10), (90, 90)).touches(startingAt: Double(10 * round)))
            controller.model.replace(layer: "results", with: try pins(100, round: round))
        }
        #expect(controller.trace?.json.components(separatedBy: "\"pin-").count == 101)
        #expect(try replayed() == controller.model)
    }
}
