import HandMotion
import LassoFormats
import LassoKit
import TestSupport
import Testing

/// Gestures that leave nothing, beside a field from (0, 0) to (200, 100). Each must say why.
struct OutcomeTests {
    var pad = Sketchpad()
    let middle = points((100, 50))

    init() throws { try pad.use(.rectangle, .separate, points((0, 0), (200, 100))) }

    @Test mutating func aSecondFingerMakesAPinch() throws {
        try pad.handle(Touch(.began, at: .zero))
        #expect(try pad.handle(Touch(.began, at: Point(x: 50, y: 0), finger: 1)).outcome?.reason == .pinch)
    }

    @Test mutating func cuttingAllOfAnAreaErasesIt() throws {
        #expect(try pad.use(.rectangle, .subtract, points((-20, -20), (220, 120))).outcome?.reason == .erased)
    }

    @Test mutating func aFirstCornerLeavesTheOutlineOpen() throws {
        #expect(try pad.use(.polygon, .separate, points((300, 300))).outcome?.reason == .outlineOpen)
    }

    @Test mutating func aDragThatComesBackChangesNothing() throws {
        let drag = points((100, 50), (140, 50), (100, 50))
        #expect(try pad.use(.edit, .separate, middle, drag).outcome?.reason == .unchanged)
    }

    @Test mutating func aTriangleCannotLoseACorner() throws {
        try pad.use(.polygon, .separate, points((300, 0)), points((500, 0)), points((500, 200)), points((300, 0)))
        try pad.use(.edit, .separate, points((450, 50)))
        try pad.draw(points((500, 0), (500, 0)), at: 10)
        #expect(try pad.draw(points((500, 0), (500, 0)), at: 10.15).outcome?.reason == .tooFewCorners)
    }

    @Test mutating func aReshapeFarFromAnyEdgeMissesIt() throws {
        #expect(try pad.use(.reshape, .separate, points((400, 0), (400, 100))).outcome?.reason == .missedEdge)
    }

    @Test mutating func aSplitThatStopsInTheMiddleSplitsNothing() throws {
        #expect(try pad.use(.split, .separate, points((100, -40), (100, 45))).outcome?.reason == .nothingToSplit)
    }

    @Test mutating func anAreaWithinANeighbourHasNoRoom() throws {
        #expect(try pad.use(.rectangle, .avoid, points((50, 30), (150, 70))).outcome?.reason == .noRoom)
    }

    @Test func aTraceThatEndsWithAnOpenOutlineIsWarnedOf() throws {
        var trace = Trace(strokes: points((0, 0), (90, 0), (90, 90)).map { [$0, $0] })
        trace.tool = .polygon
        var replayer = try TraceReplayer<Point>(trace)
        var warnings: [SketchWarning] = []
        _ = try replayer.run { warnings += $0.warnings }
        #expect(warnings == [.unclosedOutline])
    }

    @Test func aPitchThatCannotBeAppliedIsRefused() {
        let trace = """
            {"viewport": {"width": 390, "height": 844, "center": {"lat": 52, "lng": 4}, "zoom": 15, "pitch": 40}, "events": []}
            """
        #expect(refusal { try Trace(json: trace.utf8) }.contains(#""pitch" cannot be applied"#))
    }
}
