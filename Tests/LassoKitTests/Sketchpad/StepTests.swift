import Foundation
import HandMotion
import LassoFormats
import LassoKit
import TestSupport
import Testing

struct StepTests {
    var pad = Sketchpad(tool: .polygon)
    let wedge = DrawingTool(name: "wedge") {
        $0.count < 2 ? nil : .area([$0[0], $0[$0.count - 1], Point(x: $0[0].x, y: $0[$0.count - 1].y)])
    }

    mutating func tap(_ places: [Point]) throws {
        for (index, place) in places.enumerated() { try pad.draw([place, place], at: Double(index)) }
    }

    @Test func aStrokeThatFailsCommitsNothingUnseen() throws {
        var pad = Sketchpad(viewport: try .phone(zoom: 3), tool: .polygon)
        for place in points((50, 300), (250, 300), (250, 500)) { try pad.draw([place, place]) }
        try pad.handle(Touch(.began, at: Point(x: 100, y: 500)))
        pad.tool = .lasso
        #expect(throws: LassoError.self) { try pad.handle(Touch(.ended, at: Point(x: 90_000, y: 500))) }
        #expect(pad.model.count == 0)
        #expect(pad.cancel().changes.added.count == 1)
    }

    @Test mutating func anOutlineThatCannotCloseOutlastsAChangeOfTool() throws {
        try tap(points((0, 0), (200, 0)))
        try pad.perform(.select(tool: .lasso))
        #expect(pad.feedback.openOutline.count == 2)
        try pad.use(.polygon, .separate, points((100, 150)))
        #expect(try pad.finish().finished?.area?.size == 15_000)
    }

    @Test mutating func aDragStaysWithTheShapeThatItBeganOn() throws {
        try pad.use(.rectangle, .separate, points((0, 0), (100, 100)), points((300, 0), (400, 100)))
        try pad.use(.edit, .separate, points((50, 50)))
        try pad.draw(points((100, 100), (120, 120)), ending: .moved)
        try pad.perform(.selectOverlay("shape-2"))
        #expect(try pad.handle(Touch(.ended, at: Point(x: 150, y: 150))).changes.updated.map(\.id) == ["shape-1"])
    }

    @Test mutating func aSavedStateGoesOnWhereItStopped() throws {
        try pad.use(.rectangle, .separate, points((300, 0), (400, 100)))
        try pad.use(.polygon, .avoid, points((0, 0)), points((200, 0)), points((100, 150)))
        try pad.perform(.undo)
        try pad.perform(.selectOverlay("shape-1"))
        var revived = Sketchpad()
        try revived.restore(JSONDecoder().decode(SketchState.self, from: JSONEncoder().encode(pad.state)))
        #expect(revived.feedback == pad.feedback && revived.combine == .avoid)
        try revived.perform(.redo)
        #expect(try revived.finish().finished?.id == "shape-2")
        for _ in 0..<2 { try revived.perform(.undo) }
        #expect(revived.model.count == 0)
    }

    @Test mutating func anAppsToolIsCombinedAndReplaysWithoutTheApp() throws {
        pad.isRecording = true
        try pad.use(.rectangle, .separate, points((0, 0), (200, 200)))
        #expect(try pad.use(wedge, .subtract, points((0, 0), (100, 100))).finished?.area?.size == 35_000)
        var replayer = try TraceReplayer<Point>(Trace(json: #require(pad.trace).json.utf8))
        #expect(try replayer.run() == pad.model)
    }

    @Test mutating func aReplayCanAskTheAppsOwnReview() throws {
        pad.isRecording = true
        pad.review = { $0.overlay?.title = "old" }
        try pad.use(.rectangle, .separate, points((0, 0), (200, 200)))
        var replayer = try TraceReplayer<Point>(#require(pad.trace))
        replayer.review = { $0.overlay?.title = "new" }
        #expect(try replayer.run().overlays.map(\.title) == ["new"])
    }

    @Test(arguments: [0.1, 8]) func onACanvasThatZoomsTolerancesStayInViewPoints(scale: Double) throws {
        let view = try Viewport(
            size: ViewSize(width: 390, height: 844), canvasTopLeft: Point(x: 700, y: -90), scale: scale)
        var pad = Sketchpad(canvas: view, tool: .polygon)
        pad.isRecording = true
        let closed = try pad.use(
            .polygon, .separate, points((0, 0)), points((200, 0)), points((200, 200)), points((15, 5)))
        #expect(
            closed.finished?.area?.parts[0].shell
                == points((700, -90), (700 + 200 / scale, -90), (700 + 200 / scale, -90 + 200 / scale)))
        #expect(try Trace(json: #require(pad.trace).json.utf8).viewport == view)
    }

    @Test(arguments: [(0.0, true), (8, false)]) mutating func aPenReachesLessOnlyIfTheAppAsks(
        reach: Double, takesHold: Bool
    ) throws {
        try pad.use(.rectangle, .separate, points((0, 0), (200, 200)))
        try pad.use(.edit, .separate, points((100, 100)))
        pad.settings.preciseReach = reach
        try pad.handle(Touch(.began, at: Point(x: 212, y: 212), pointer: .pen))
        #expect(try (pad.handle(Touch(.ended, at: Point(x: 250, y: 250), pointer: .pen)).finished != nil) == takesHold)
    }

    @Test func aZoomPastItsRangeSaysSo() throws {
        let error = #expect(throws: LassoError.self) { try Viewport.phone(zoom: 99) }
        #expect(error?.code == .outOfRange)
    }
}
