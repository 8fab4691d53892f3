import HandMotion
import LassoFormats
import LassoKit
import TestSupport
import Testing

struct TouchlessTests {
    var pad = Sketchpad(tool: .polygon)
    let field = points((0, 0), (250, 0), (250, 120), (140, 120), (140, 200), (0, 200))

    mutating func walk(seed: Int) throws {
        try pad.perform(.select(tool: .walk))
        for fix in GeneratedWalk(around: field, seed: seed).fixes {
            try pad.perform(.fix(at: fix.place, accuracy: fix.accuracy))
        }
    }

    @Test mutating func cornersAreTakenExactly() throws {
        let corners = points((0.12345, 0), (100, 0.5), (50, 80))
        for corner in corners { try pad.perform(.corner(at: corner)) }
        #expect(try pad.finish().finished?.area?.parts[0].shell == corners)
    }

    @Test mutating func aCornerNeedsThePolygonTool() throws {
        pad.tool = .lasso
        #expect(try pad.perform(.corner(at: Point.zero)).outcome?.reason == .wrongTool)
    }

    @Test mutating func aDiscardedOutlineLeavesNothing() throws {
        for corner in field { try pad.perform(.corner(at: corner)) }
        try pad.perform(.discard)
        try pad.finish()
        #expect(pad.model.count == 0)
    }

    @Test mutating func aSharedCornerMovesByOnePoint() throws {
        pad.combine = .avoid
        try pad.perform(.outline(points((0, 0), (100, 0), (100, 100), (0, 100))))
        try pad.perform(.outline(points((100, 0), (200, 0), (200, 100), (100, 100))))
        try pad.perform(.selectOverlay("shape-1"))
        let update = try pad.perform(.moveCorner(from: Point(x: 90, y: 90), to: Point(x: 101, y: 100)))
        #expect(update.changes.updated.map(\.area?.size) == [9_950, 10_050])
    }

    @Test mutating func commandsAreRecorded() throws {
        pad.isRecording = true
        try pad.perform(.outline(field))
        try pad.perform(.selectOverlay("shape-1"))
        try pad.perform(.removeCorner(at: field[3]))
        try pad.perform(.moveHandle(from: field[0], to: Point(x: -20, y: -20)))
        var replayer = try TraceReplayer<Point>(Trace(json: try #require(pad.trace).json.utf8))
        #expect(try replayer.run() == pad.model)
        #expect(pad.selection?.area?.parts[0].shell.count == 5)
    }

    @Test mutating func aDragTellsTheLengthsOfTheSidesThatChange() throws {
        try pad.perform(.outline(points((0, 0), (300, 0), (300, 300), (0, 400))))
        try pad.use(.edit, .separate, points((100, 100)))
        try pad.handle(Touch(.began, at: Point(x: 300, y: 300)))
        #expect(try pad.handle(Touch(.moved, at: Point(x: 300, y: 400))).feedback?.sides.map(\.length) == [400, 300])
    }

    @Test(arguments: 0..<6) mutating func aGeneratedWalkGivesItsField(seed: Int) throws {
        pad.givesFeedback = false
        try walk(seed: seed)
        let area = try #require(try pad.finish().finished?.area)
        #expect(area.parts.count == 1)
        #expect(area.parts[0].shell.count < 60)
        #expect(try Deviation.between([area.parts[0].shell.closed], and: [field.closed]) < 10)
    }

    @Test mutating func aWalkSurvivesTheAppBeingKilled() throws {
        pad.givesFeedback = false
        try walk(seed: 1)
        var restored = Sketchpad()
        try restored.restore(SketchState(json: pad.state.json.utf8))
        #expect(try restored.finish().finished == pad.finish().finished)
    }

    @Test mutating func surveyedCornersAreAllKept() throws {
        pad.tool = .walk
        for corner in field { try pad.perform(.fix(at: corner, accuracy: 0.02)) }
        #expect(try #require(try pad.finish().finished?.area).size.isNear(41_200, share: 1e-4))
    }
}
