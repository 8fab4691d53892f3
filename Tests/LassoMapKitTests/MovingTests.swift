import Foundation
import LassoKit
import LassoMapKit
import TestSupport
import Testing

@MainActor
struct MovingTests {
    let start: Viewport
    let host: RecordingHost
    let controller: DrawingController

    init() throws {
        start = try .phone()
        host = RecordingHost(start)
        controller = DrawingController(host: host)
        controller.mode = .continuous
    }

    func twoFingers(_ phase: Touch.Phase, _ first: (Double, Double), _ second: (Double, Double)) {
        controller.handle(points(first, second).enumerated().map { Touch(phase, at: $1, finger: $0) })
    }

    @Test func whatLiesUnderTwoFingersStaysUnderThem() throws {
        let held = try points((100, 200), (160, 200)).map { try #require(start.coordinate(at: $0)) }
        twoFingers(.began, (100, 200), (160, 200))
        twoFingers(.moved, (120, 300), (200, 300))
        twoFingers(.moved, (150, 420), (330, 420))
        twoFingers(.ended, (150, 420), (330, 420))
        let seen = try held.compactMap(host.currentViewport().point(for:))
        #expect(zip(seen, points((150, 420), (330, 420))).map { $0.distance(to: $1) < 0.1 } == [true, true])
        #expect(host.shown.isEmpty && controller.mode == .continuous)
    }

    @Test func aFingerThatLandsDuringAStrokeMovesNothing() throws {
        controller.handle(points((100, 200), (160, 260), (200, 300)).touches(ending: .moved))
        controller.handle([Touch(.began, at: Point(x: 300, y: 500), finger: 1)])
        twoFingers(.moved, (220, 320), (350, 600))
        #expect(try host.currentViewport() == start)
    }

    @Test func aViewThatPinchesByItselfIsLeftTo() throws {
        controller.movesWithPinches = false
        twoFingers(.began, (100, 200), (160, 200))
        twoFingers(.moved, (120, 300), (200, 300))
        #expect(try host.currentViewport() == start)
    }

    @Test func aStrokeThatRunsAlongTheEdgeDoesNotScroll() throws {
        controller.handle([Touch(.began, at: Point(x: 380, y: 100))])
        for step in 1...90 {
            controller.handle([Touch(.moved, at: Point(x: 380, y: 100 + 2 * Double(step)))])
            controller.tick(after: 0)
        }
        #expect(try host.currentViewport() == start)
    }

    @Test func scrollingSidewaysUnderABarDoesNotDriftUpOrDown() throws {
        controller.handle(points((200, 300), (390, 400)).touches(ending: .moved))
        for _ in 0..<40 { controller.tick(after: 0) }
        let center = try host.currentViewport().center
        #expect(
            center.longitude > start.center.longitude && center.latitude.isNear(start.center.latitude, within: 1e-9))
    }

    @Test func aCancelledPalmLeavesContinuousDrawingOn() {
        controller.handle(points((100, 200), (160, 260)).touches(ending: .cancelled))
        #expect(controller.mode == .continuous && host.isHeldStill && host.preview.isEmpty)
    }

    /// A camera that is pitched so far that the horizon is 150 points below the top.
    func ground(under point: Point) -> Coordinate {
        let middle = MapPoint(start.center)
        let depth = point.y - 150
        return MapPoint(x: middle.x + 4_000 * (point.x - 195) / depth, y: middle.y - 2_000_000 / depth).coordinate
    }

    func expectGround(in view: Viewport) throws {
        for point in points((20, 200), (370, 260), (195, 800)) {
            #expect(try #require(view.point(for: ground(under: point))).distance(to: point) < 0.01)
        }
        #expect(view.coordinate(at: Point(x: 195, y: 100)) == nil)
    }

    @Test func cornersInTheSkyStillGiveTheGround() throws {
        try expectGround(in: Viewport(size: start.size, corners: #require(Corners(start.frame.corners.map(ground)))))
    }

    @Test func cornersInReadingOrderAreNotTakenForAHorizon() throws {
        let corners = try #require(Corners([0, 1, 3, 2].compactMap { start.coordinate(at: start.frame.corners[$0]) }))
        #expect(refusal { try Viewport(size: start.size, corners: corners) }.contains("out of order"))
    }

    @Test func aMapThatAnswersForTheSkyIsNotBelieved() throws {
        try expectGround(in: Viewport(size: start.size) { ground(under: Point(x: $0.x, y: max($0.y, 170))) })
    }
}
