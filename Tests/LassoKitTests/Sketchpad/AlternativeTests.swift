import HandMotion
import LassoFormats
import LassoKit
import TestSupport
import Testing

struct AlternativeTests {
    var pad = Sketchpad()
    let box = points((0, 0), (120, 3), (240, 0), (243, 80), (240, 160), (120, 157), (0, 160), (3, 80), (0, 3))
    /// A rectangle with a notch 30 points deep.
    let notched = points((0, 0), (140, 0), (150, 30), (160, 0), (400, 0), (400, 300), (0, 300), (0, 3))

    @Test mutating func aSnapOffersTheOutlineAsDrawn() throws {
        let outcome = try #require(try pad.draw(box).outcome)
        #expect(outcome.overlay?.shape == .rectangle)
        #expect(outcome.alternatives.first?.reading == .asDrawn)
        #expect(outcome.alternatives.count <= 3)
    }

    @Test mutating func aChoiceIsPartOfTheSameStep() throws {
        try pad.draw(box)
        let changes = try pad.perform(.choose(.asDrawn)).changes
        #expect(changes.updated.map(\.shape) == [.freeform])
        #expect(changes.added.isEmpty)
        try pad.perform(.undo)
        #expect(pad.model.count == 0)
    }

    @Test mutating func theFirstResultCanBeChosenAgain() throws {
        try pad.draw(box)
        let first = pad.model
        try pad.perform(.choose(.asDrawn))
        #expect(pad.alternatives.first?.reading == .shape(.rectangle))
        try pad.perform(.choose(.shape(.rectangle)))
        #expect(pad.model == first)
    }

    @Test mutating func aChoiceKeepsWhatTheAppWroteBack() throws {
        try pad.draw(box)
        try pad.model.amend("shape-1") { $0.properties["revision"] = 7 }
        try pad.model.changeID("shape-1", to: "zone")
        try pad.perform(.choose(.asDrawn))
        #expect(pad.model.overlays.map(\.id) == ["zone"])
        #expect(pad.model["zone"]?.shape == .freeform)
        #expect(pad.model["zone"]?.properties["revision"] == 7)
    }

    @Test mutating func aChoiceThatTheAppRefusesChangesNothing() throws {
        pad.review = { if $0.overlay?.shape == .freeform { $0.refuse("Shapes only.") } }
        try pad.draw(box)
        let before = pad.model
        #expect(try pad.perform(.choose(.asDrawn)).outcome?.reason == .refused("Shapes only."))
        #expect(pad.model == before)
    }

    @Test mutating func aChangeToTheResultEndsTheOffer() throws {
        try pad.draw(box)
        try pad.model.move("shape-1", to: Point(x: 500, y: 500))
        #expect(pad.alternatives.isEmpty)
        #expect(try pad.perform(.choose(.asDrawn)).outcome?.reason == .notOnOffer)
    }

    @Test mutating func aChoiceIsCutFromTheAreaAsItWasBefore() throws {
        try pad.use(.rectangle, .separate, points((-50, -50), (350, 250)))
        try pad.use(.auto, .subtract, box)
        let cut = try #require(
            try pad.perform(.choose(.shape(.ellipse))).finished ?? pad.perform(.choose(.asDrawn)).finished)
        #expect(cut.area?.holeCount == 1)
        try pad.perform(.undo)
        #expect(pad.model["shape-1"]?.area?.size == 120_000)
    }

    @Test mutating func aHoleThatRepairKeptCanBeFilled() throws {
        let outer = (0...38).map { Point.zero + Vector(angle: Double($0) * .pi / 18) * (200 + Double($0)) }
        let inner = (0...38).reversed().map { Point.zero + Vector(angle: Double($0) * .pi / 18) * (140 + Double($0)) }
        #expect(try pad.use(.lasso, .separate, outer + inner + outer.prefix(1)).finished?.area?.holeCount == 1)
        #expect(try pad.perform(.choose(.filled)).finished?.area?.holeCount == 0)
    }

    @Test mutating func aRecordingHoldsTheChoice() throws {
        pad.guides = try Guides(paths: [points((-4, -4), (244, -4), (244, 164), (-4, 164), (-4, -4))])
        pad.isRecording = true
        try pad.use(.lasso, .separate, box)
        for reading in [StrokeReading.asDrawn, .followed] { #expect(try pad.perform(.choose(reading)).finished != nil) }
        var replayer = try TraceReplayer<Point>(Trace(json: try #require(pad.trace).json.utf8))
        #expect(try replayer.run() == pad.model)
    }

    @Test(arguments: [(SnapExpectation.shapes, true), (.places, false)])
    mutating func theExpectationSettlesADoubtfulDrawing(expects: SnapExpectation, snaps: Bool) throws {
        pad.settings.snapping.expects = expects
        #expect(try (pad.draw(notched).finished?.shape == .rectangle) == snaps)
    }
}
