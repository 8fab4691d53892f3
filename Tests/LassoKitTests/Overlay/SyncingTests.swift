import HandMotion
import LassoFormats
import LassoKit
import TestSupport
import Testing

struct SyncingTests {
    var pad = Sketchpad(tool: .rectangle)
    var feed = ChangeFeed<Point>()
    let box = points((0, 0), (200, 100))
    let middle = points((100, 50))

    mutating func changes() -> [ModelChange<Point>] { feed.changes(in: pad.model) }

    @Test mutating func eachChangeHasItsCause() throws {
        try pad.draw(box)
        try pad.model.rename("shape-1", to: "Wheat")
        try pad.perform(.undo)
        try pad.perform(.redo)
        pad.model.withdraw(["shape-1"])
        #expect(changes().map(\.cause) == [.tool(.rectangle), .edit, .undo, .redo, .app])
    }

    @Test mutating func hidingIsNoChangeButDeletingWhatIsHiddenIs() throws {
        try pad.draw(box)
        _ = changes()
        pad.model.setVisible(false, layer: OverlayLayer.drawings)
        #expect(changes().isEmpty)
        try pad.model.remove("shape-1")
        #expect(changes().flatMap(\.entries).map(\.before?.id) == ["shape-1"])
    }

    @Test mutating func aTransactionIsOneChange() throws {
        try pad.model.transaction { model in
            model.insert(Overlay(id: "a", try .annotation(at: .zero)))
            try model.rename("a", to: "Gate")
        }
        #expect(changes().map { $0.entries.map(\.after?.title) } == [["Gate"]])
    }

    @Test mutating func undoKeepsWhatTheAppWroteBack() throws {
        try pad.draw(box)
        try pad.use(.edit, .separate, middle, points((100, 50), (150, 50)))
        try pad.model.amend("shape-1") { $0.properties["revision"] = 2 }
        try pad.perform(.undo)
        #expect(pad.selection?.geometry.center == middle[0])
        #expect(pad.selection?.properties == ["revision": 2])
    }

    @Test mutating func aRealIDKeepsTheSelectionAndTheSteps() throws {
        try pad.draw(box)
        try pad.perform(.selectOverlay("shape-1"))
        try pad.model.changeID("shape-1", to: "field-7")
        #expect(pad.selection?.id == "field-7")
        #expect(try pad.perform(.undo).changes.removed == ["field-7"])
    }

    @Test mutating func anIDCannotBeTakenTwice() throws {
        try pad.draw(box)
        try pad.draw(box)
        #expect(
            #expect(throws: LassoError.self) { try pad.model.changeID("shape-1", to: "shape-2") }?.code == .duplicateID)
    }

    @Test mutating func aRejectedStepIsRevertedBeneathOthers() throws {
        try pad.draw(box)
        try pad.draw(box)
        try pad.model.revert(changes()[0])
        #expect(pad.model.overlays.map(\.id) == ["shape-2"])
        try pad.perform(.undo)
        #expect(!pad.canUndo)
    }

    @Test mutating func aStepOnWhichOthersRestIsRevertedOnlyWithThem() throws {
        try pad.draw(box)
        try pad.use(.split, .separate, points((80, -20), (80, 120)))
        let drawing = changes()[0]
        #expect(#expect(throws: LassoError.self) { try pad.model.revert(drawing) }?.code == .laterStepsRestOnIt)
        try pad.model.revert(drawing, includingLaterSteps: true)
        #expect(pad.model.count == 0)
    }

    @Test(arguments: [ChangeKind.move, .delete]) mutating func reviewIsToldTheKindAndMayRefuseIt(kind: ChangeKind)
        throws
    {
        try pad.draw(box)
        pad.review = { if $0.kind == kind { $0.refuse("no") } }
        let moved = try pad.use(.edit, .separate, middle, points((100, 50), (150, 50)))
        #expect((moved.outcome?.reason == .refused("no")) == (kind == .move))
        try pad.perform(.delete)
        #expect(pad.model.count == (kind == .delete ? 1 : 0))
    }

    /// Strokes of every tool, some of which fail, among guides that may be too dense, with the app at work in between.
    @Test(arguments: 0..<24) func theFeedKeepsACopyAndTheRecordingReplaysAlike(seed: Int) throws {
        var random = SeededRandom(seed: seed)
        let view = try Viewport.phone(latitude: 0, longitude: 0, zoom: 3)
        var pad = Sketchpad(viewport: view)
        var feed = ChangeFeed<Coordinate>()
        var copy = OverlayModel<Coordinate>()
        var heard: [ModelChange<Coordinate>] = []
        if seed.isMultiple(of: 3) {
            pad.guides = try Guides(
                paths: (0..<70).map { points((Double($0) * 3, 200), (Double($0) * 3, 600)).compactMap(view.coordinate) }
            )
            pad.settings.followsOverlays = true
        }
        pad.isRecording = true
        func place() -> Point { Point(x: random.number(in: 20...370), y: random.number(in: 250...600)) }
        for step in 0..<40 {
            let id = pad.model.count > 0 ? random.pick(pad.model.overlays).id : "none"
            switch step == 0 ? 0 : random.integer(in: 0...15) {
            case 0...3: _ = try? pad.draw((0..<4).map { _ in place() }, at: Double(step))
            case 4, 5: for _ in 0..<3 { _ = try? pad.draw(Array(repeating: place(), count: 2), at: Double(step)) }
            case 6, 7:
                try pad.perform(
                    .select(
                        tool: random.pick(DrawingTool.allCases + [.polygon]), combine: random.pick(CombineMode.allCases)
                    ))
            case 8:
                try pad.handle(Touch(.began, at: place()))
                pad.tool = random.pick([.lasso, .polygon])
                _ = try? pad.handle(Touch(.ended, at: Point(x: 90_000, y: 400)))
            case 9, 10: try pad.perform(random.pick([.undo, .undo, .redo, .delete, .finish, .selectOverlay(id)]))
            case 11: _ = try? pad.model.amend(id) { $0.properties["revision"] = JSONValue(step) }
            case 12: try pad.model.changeID(id, to: "real-\(step)")
            case 13:
                if !heard.isEmpty {
                    _ = try? pad.model.revert(random.pick(heard), includingLaterSteps: random.chance(0.5))
                }
            case 14: pad.model.setVisible(random.chance(0.7), layer: OverlayLayer.drawings)
            default: _ = try? pad.model.bringToFront(id)
            }
            for change in feed.changes(in: pad.model) {
                copy.apply(change)
                heard.append(change)
            }
            #expect(copy.overlays == pad.model.overlays)
        }
        var replayer = try TraceReplayer<Coordinate>(Trace(json: #require(pad.trace).json.utf8))
        #expect(try replayer.run() == pad.model)
    }
}
