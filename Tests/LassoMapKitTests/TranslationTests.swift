import HandMotion
import LassoKit
import TestSupport
import Testing

@testable import LassoControl
@testable import LassoMapKit

struct TranslationTests {
    let size = ViewSize(width: 390, height: 844)

    @Test func aPolygonAcrossTheAntimeridianRunsPastTheWorldsEdgeWithItsHole() throws {
        let area = try Area<Coordinate>.box(179, 0, -179, 2).subtracting(.box(179.5, 0.5, -179.5, 1))
        guard case .polygons(let polygons) = MapFigure(Overlay(id: "a", try .polygon(area))) else {
            throw LassoError("not polygons")
        }
        #expect(polygons.map(\.count) == [2])
        #expect(polygons[0][0].map(\.x).max()?.isNear(MapPoint.worldSide * 361 / 360, within: 0.01) == true)
    }

    @Test func onlyASmallCircleIsLeftToTheMap() throws {
        let center = Coordinate(latitude: 60, longitude: 0)
        #expect(
            MapFigure(Overlay(id: "a", try .circle(center: center, radius: 500)))
                == .circle(center: center, radius: 500))
        if case .circle = MapFigure(Overlay(id: "a", try .circle(center: center, radius: 5e5))) {
            Issue.record("drawn round")
        }
    }

    @Test func aViewThatShowsSkyIsProbedBelowIt() throws {
        let truth = try Viewport.phone(heading: 30)
        let probed = try Viewport(size: size) { $0.y < 300 ? nil : truth.coordinate(at: $0) }
        #expect(try #require(probed.point(for: truth.center)).distance(to: size.center) < 1e-3)
        #expect(refusal { try Viewport(size: size) { _ in nil } }.contains("no ground"))
    }

    @Test(arguments: [4.89, 180]) func aPicturesViewportIsRecoveredFromItsPoints(longitude: Double) throws {
        let truth = try Viewport.phone(longitude: longitude, heading: 70)
        let found = try Viewport(size: size, near: truth.visibleMapRect) { truth.point(for: $0) ?? .zero }
        let point = Point(x: 30, y: 700)
        #expect(try #require(truth.coordinate(at: point).flatMap(found.point)).distance(to: point) < 0.01)
    }

    @MainActor @Test func aDeclarativeViewCausesNoUpdateLoop() throws {
        let host = RecordingHost(try .phone())
        var state = StateSync.State(
            center: Coordinate(latitude: 1, longitude: 1), tool: .rectangle, mode: .oneStroke, model: OverlayModel())
        var (moves, writes) = (0, 0)
        let sync = StateSync(controller: DrawingController(host: host)) { _ in moves += 1 }
        sync.onChange = { change in
            writes += 1
            switch change {
            case .center(let new): state.center = new
            case .mode(let new): state.mode = new
            case .model(let new): state.model = new
            }
        }
        state.model.add(Overlay(id: "pin", try .annotation(at: state.center)))
        sync.apply(state)
        sync.mapDidMove(to: Coordinate(latitude: 1 + 1e-9, longitude: 1))
        #expect(moves == 1)
        #expect(writes == 0)
        #expect(host.isHeldStill)

        sync.controller.handle(points((0, 0), (90, 90)).touches())
        sync.mapDidMove(to: Coordinate(latitude: 2, longitude: 1))
        sync.apply(state)
        #expect(moves == 1)
        #expect(writes == 3)
        #expect(state.mode == .off)
        #expect(state.center.latitude == 2)
        #expect(host.calls == ["insert pin", "insert shape-2"])
        #expect(state.model.count == 2)
    }
}

extension TranslationTests {
    @Test(arguments: [(2.0, 0.0), (2, 3), (1.2, 0), (1.2, 4)]) func aViewOfOverHalfTheWorldIsProbed(
        zoom: Double, heading: Double
    ) throws {
        let wide = ViewSize(width: 800, height: 300)
        let truth = try Viewport(
            size: wide, center: Coordinate(latitude: 5, longitude: 100), zoom: zoom, heading: heading)
        let probed = try Viewport(size: wide) { truth.coordinate(at: $0 + Vector(dx: $0.y * 1e-7, dy: 0)) }
        #expect(
            try #require(probed.coordinate(at: Point(x: 500, y: 90)).flatMap(truth.point)).distance(
                to: Point(x: 500, y: 90)) < 0.01)
    }

    @MainActor @Test func theAppHearsOnlyAfterADeclarativeUpdate() async throws {
        let sync = StateSync(controller: DrawingController(host: RecordingHost(try .phone()))) { _ in }
        var modes: [DrawingMode] = []
        sync.controller.onModeChange = { modes.append($0) }
        sync.apply(
            StateSync.State(
                center: Coordinate(latitude: 1, longitude: 1), tool: .auto, mode: .continuous, model: OverlayModel()))
        #expect(modes.isEmpty)
        for _ in 0..<1_000 where modes.isEmpty { await Task.yield() }
        #expect(modes == [.continuous])
    }
}
