import Foundation
import HandMotion
import LassoFormats
import LassoKit
import TestSupport
import Testing

struct TransactionTests {
    var pad = Sketchpad(tool: .rectangle)
    let left = points((0, 0), (100, 100))
    let right = points((105, 0), (200, 100))

    @Test mutating func aTransactionIsOneStepOrNothing() throws {
        try pad.draw(left)
        let before = pad.model
        #expect(throws: LassoError.self) {
            try pad.model.transaction {
                try $0.remove("shape-1")
                try $0.remove("none")
            }
        }
        #expect(pad.model == before)
        let changes = try pad.model.transaction {
            for number in 0..<99 { try $0.rename("shape-1", to: "\(number)") }
            $0.insert(Overlay(id: "gate", try .annotation(at: .zero)))
        }
        #expect(changes.updated.map(\.title) == ["98"])
        #expect(changes.added.map(\.id) == ["gate"])
        pad.model.undo()
        #expect(pad.model == before)
    }

    @Test mutating func undoNeverAppliesHalfAMerge() throws {
        try pad.draw(left)
        try pad.draw(right)
        pad.combine = .union
        var merged = try #require(try pad.draw(points((50, 20), (150, 80))).finished)
        merged.geometry = try .polygon(.box(0, 0, 210, 100))
        pad.model.add(merged)
        #expect(!pad.model.canUndo)
        #expect(pad.model.overlays == [merged])
    }

    @Test mutating func aReviewAmendsOrRefusesWithinTheStep() throws {
        pad.review = { draft in
            if draft.model.count == 0 { draft.overlay?.title = "Wheat" } else { draft.refuse("one is enough") }
        }
        #expect(try pad.draw(left).finished?.title == "Wheat")
        #expect(try pad.draw(right).outcome?.reason == .refused("one is enough"))
        #expect(try pad.perform(.undo).changes.removed == ["shape-1"])
    }

    @Test mutating func noIDIsUsedTwiceAfterReopening() throws {
        try pad.draw(left)
        try pad.draw(right)
        try pad.model.remove("shape-2")
        pad.model = try OverlayModel(geoJSON: pad.model.geoJSON().utf8)
        #expect(try pad.draw(right).finished?.id == "shape-3")
        pad.ids = .generated { "same" }
        #expect(try [pad.draw(left), pad.draw(left)].map(\.finished?.id) == ["same", "same-5"])
        #expect(
            try OverlayModel<Point>(geoJSON: pad.model.geoJSON(omittingLayers: [OverlayLayer.drawings]).utf8).count == 0
        )
    }

    @Test mutating func noPrefixedIDIsUsedTwice() throws {
        pad.model.add(Overlay(id: "shape-40", try .annotation(at: .zero)))
        pad.ids = .numbered(prefix: "tab-")
        let first = try pad.draw(left).finished?.id
        try pad.perform(.undo)
        #expect(try [first, pad.draw(left).finished?.id] == ["tab-41", "tab-42"])
    }

    @Test mutating func aTapFindsItsOwnFieldFirst() throws {
        try pad.draw(left)
        try pad.draw(right)
        #expect(try pad.model.overlays(at: Point(x: 97, y: 50)).map(\.id) == ["shape-1", "shape-2"])
    }

    @Test mutating func aChangeElsewhereDoesNotPartTwoStrokes() throws {
        pad.tool = .auto
        try pad.draw(points((0, 0), (200, 0), (200, 120)))
        try pad.model.rename("shape-1", to: "Plot")
        pad.model.add(Overlay(id: "gate", try .annotation(at: .zero)))
        let joined = try pad.draw(points((200, 120), (0, 120), (0, 0)), at: 1).finished
        #expect(joined?.shape == .rectangle)
        #expect(joined?.title == "Plot")
    }

    @Test mutating func aPenDropsAPalmAndShutsFingersOut() throws {
        for touch in right.touches(ending: .moved) { try pad.handle(touch) }
        #expect(try pad.handle(Touch(.began, at: left[0], finger: 1, pointer: .pen)).outcome?.reason == .palm)
        for touch in right.touches(finger: 2) + [Touch(.ended, at: right[1])] {
            #expect(try pad.handle(touch).outcome == nil)
        }
        #expect(try pad.handle(Touch(.ended, at: left[1], finger: 1, pointer: .pen)).finished?.area?.size == 10_000)
    }

    @Test(arguments: 0..<5) func theIndexFindsWhatLookingAtEachWould(seed: Int) throws {
        var random = SeededRandom(seed: seed)
        var model = OverlayModel<Coordinate>()
        for _ in 0..<900 {
            let place = Coordinate(latitude: random.number(in: -9...9), longitude: random.number(in: 171...189))
            let id = OverlayID("\(random.integer(in: 0...400))")
            if random.chance(0.2) {
                model.withdraw([id])
            } else {
                model.add(Overlay(id: id, try .annotation(at: place)))
            }
        }
        let inside = model.overlays.filter { abs($0.coordinate.latitude) < 3 && abs($0.coordinate.longitude) > 176 }
        #expect(
            try model.overlays(meeting: MapRect(CoordinateBounds(west: 176, south: -3, east: -176, north: 3))) == inside
        )
    }

    @Test mutating func valuesAreCodable() throws {
        struct Row: Codable, Equatable {
            let id: OverlayID
            let overlay: Overlay<Point>
            let area: Area<Point>?
            let settings: SketchSettings
        }
        var overlay = try #require(try pad.draw(left).finished)
        overlay.properties = ["z": [1, 2.5, true, "x"], "a": ["big": 9_007_199_254_740_993]]
        var settings = SketchSettings()
        settings.snapping.moment = .hold
        let row = Row(id: overlay.id, overlay: overlay, area: overlay.area, settings: settings)
        #expect(try JSONDecoder().decode(Row.self, from: JSONEncoder().encode(row)) == row)
    }
}
