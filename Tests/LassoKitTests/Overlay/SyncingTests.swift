import HandMotion
import LassoFormats
import LassoKit
import TestSupport
import Testing

struct SyncingTests {
    var pad = Sketchpad(tool: .rectangle)
    let box = points((0, 0), (200, 100))
    let middle = points((100, 50))

    func field(_ id: OverlayID = "a", width: Double = 100, title: String? = nil) throws -> Overlay<Point> {
        Overlay(id: id, try .polygon(.box(0, 0, width, 100)), title: title)
    }

    var unsentIDs: [[OverlayID]] { pad.model.unsent.map { $0.entries.map(\.id) } }

    @Test mutating func onlyTheNetEffectOfTheUsersEditsIsUnsent() throws {
        pad.model.add(try field())
        try pad.draw(box)
        try pad.perform(.undo)
        try pad.model.amend("a") { $0.properties["revision"] = 1 }
        pad.model.setVisible(false, layer: OverlayLayer.standard)
        #expect(pad.model.unsent.isEmpty)
        for number in 1...400 { try pad.model.rename("a", to: "Name \(number)") }
        #expect(
            pad.model.unsent.flatMap(\.entries).map { [$0.before?.title, $0.after?.title] } == [[nil, "Name 400"]])
    }

    @Test mutating func overlaysThatChangedTogetherAreSentTogether() throws {
        try pad.draw(box)
        try pad.draw(points((500, 0), (600, 100)))
        try pad.use(.split, .separate, points((80, -20), (80, 120)))
        #expect(unsentIDs == [["shape-2"], ["shape-1", "shape-3"]])
    }

    @Test mutating func aRejectionTakesBackOnlyItsOwnChangeAndCanBeUndone() throws {
        pad.model.add(try field("a"), try field("b"))
        try pad.model.rename("a", to: "Bad")
        try pad.model.rename("b", to: "Good")
        pad.model.reject(pad.model.unsent[0])
        #expect(pad.model.overlays.map(\.title) == [nil, "Good"] && unsentIDs == [["b"]])
        pad.model.undo()
        #expect(pad.model["a"]?.title == "Bad" && unsentIDs == [["b"], ["a"]])
    }

    @Test mutating func whatWasCorrectedOutlastsItsRejection() throws {
        pad.model.insert(try field(width: 900))
        let tooLarge = pad.model.unsent[0]
        try pad.model.edit("a") { $0.geometry = try .polygon(.box(0, 0, 50, 100)) }
        pad.model.reject(tooLarge)
        #expect(pad.model.unsent.flatMap(\.entries).map(\.after?.area?.size) == [5_000])
    }

    @Test mutating func anUndoBeforeTheAnswerIsSentAsADeletion() throws {
        try pad.draw(box)
        let drawing = pad.model.unsent[0]
        try pad.perform(.undo)
        pad.model.accept(drawing, ids: ["shape-1": "real"])
        #expect(pad.model.unsent.flatMap(\.entries).map { [$0.before?.id, $0.after?.id] } == [["real", nil]])
    }

    @Test(arguments: [true, false]) mutating func aLateEchoErasesNothing(throughAdd: Bool) throws {
        pad.model.insert(try field(title: "Old"))
        pad.model.accept(pad.model.unsent[0])
        try pad.model.rename("a", to: "New")
        _ = throughAdd ? pad.model.add(try field(title: "Old")) : pad.model.receive(try field(title: "Old"))
        #expect(pad.model["a"]?.title == "New" && unsentIDs == [["a"]] && pad.model.conflicts.isEmpty)
    }

    @Test mutating func anEchoBeforeItsAnswerLeavesOneOverlay() throws {
        pad.model.insert(try field("draft", title: "Old"))
        let change = pad.model.unsent[0]
        try pad.model.rename("draft", to: "New")
        pad.model.receive(try field("real", title: "Old"))
        pad.model.accept(change, ids: ["draft": "real"])
        #expect(pad.model.overlays.map(\.title) == ["New"] && unsentIDs == [["real"]])
    }

    @Test(arguments: [(ConflictChoice.mine, "Mine"), (.theirs, "Theirs")])
    mutating func onlyWhatBothChangedIsAConflict(choice: ConflictChoice, title: String) throws {
        pad.model.replace(layer: "fields", with: [try field()])
        try pad.model.edit("a") { ($0.title, $0.properties["crop"]) = ("Mine", "rye") }
        pad.model.receive(try field(width: 50, title: "Theirs"))
        try pad.restore(SketchState(json: pad.state.json.utf8))
        #expect(pad.model.conflicts.map(\.fields) == [[.title]] && pad.model.unsent.isEmpty)
        pad.model.resolve("a", keeping: choice)
        let merged = try #require(pad.model.unsent.first?.entries.first?.after)
        #expect(
            merged.title == title && merged.area?.size == 5_000 && merged.properties == ["crop": "rye"]
                && merged.layer == "fields")
    }

    @Test mutating func aNeighbourThatOverlapsAnUnsentOutlineIsFound() throws {
        try pad.draw(points((100, 0), (200, 100)))
        pad.model.receive(try field())
        #expect(try pad.model.unsentOverlays(overlapping: "a").isEmpty)
        pad.model.receive(try field(width: 120))
        #expect(try pad.model.unsentOverlays(overlapping: "a").map(\.id) == ["shape-1"])
    }

    @Test mutating func clearIsReviewed() throws {
        try pad.draw(box)
        pad.review = { if $0.removed == ["shape-1"] { $0.refuse("no") } }
        #expect(try pad.perform(.clear).outcome?.reason == .refused("no") && pad.model.count == 1)
    }

    @Test mutating func aStateOfTheFirstVersionOpensWhole() throws {
        try pad.restore(SketchState(json: Project.data("Tests/Fixtures/state-v1.json")))
        #expect(pad.model.overlays.map(\.title) == ["Wheat", "Loaded"] && pad.model.unsent.isEmpty)
        #expect(pad.tool == .walk && pad.hasOpenOutline)
        #expect(try pad.finish().finished?.area?.size.isNear(10_000, share: 0.01) == true)
        pad.model.undo()
        pad.model.undo()
        #expect(pad.model.overlays.map(\.title) == [nil, "Loaded"])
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
    @Test(arguments: 0..<24) func theRecordingReplaysAlikeWhateverTheAppDoes(seed: Int) throws {
        var random = SeededRandom(seed: seed)
        let view = try Viewport.phone(latitude: 0, longitude: 0, zoom: 3)
        var pad = Sketchpad(viewport: view)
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
                if let change = pad.model.nextToSend() {
                    _ = random.chance(0.5) ? pad.model.accept(change) : pad.model.reject(change)
                }
            case 14: pad.model.setVisible(random.chance(0.7), layer: OverlayLayer.drawings)
            default: _ = try? pad.model.bringToFront(id)
            }
        }
        var replayer = try TraceReplayer<Coordinate>(Trace(json: #require(pad.trace).json.utf8))
        #expect(try replayer.run() == pad.model)
    }
}
