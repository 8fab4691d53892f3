import HandMotion
import LassoFormats
import LassoKit
import TestSupport
import Testing

struct CorrectionTests {
    var pad = Sketchpad()
    var sizes: [Double] { pad.model.overlays.compactMap(\.area?.size) }

    mutating func addFields(_ boxes: (Double, Double, Double, Double)..., layer: String = "fields") throws {
        let fields = try boxes.enumerated().map {
            Overlay<Point>(id: "\(layer)-\($0)", try .polygon(.box($1.0, $1.1, $1.2, $1.3)))
        }
        pad.model.replace(layer: layer, with: fields)
        pad.model.setEditable(layer == "fields", layer: layer)
    }

    mutating func drag(from start: Point, by step: Vector, at time: Double, taking seconds: Double) throws -> Update<
        Point
    > {
        try pad.handle(Touch(.began, at: start, time: time))
        return try pad.handle(Touch(.ended, at: start + step, time: time + seconds))
    }

    @Test mutating func aMergeKeepsTheAreaInWhichItBegan() throws {
        try addFields((0, 0, 100, 100), (100, 0, 200, 100), (210, 0, 300, 100))
        let update = try pad.use(.merge, .avoid, points((150, 50), (50, 50), (50, 20), (250, 20)))
        #expect(update.finished?.id == "fields-1")
        #expect(update.changes.removed == ["fields-0"])
        #expect(sizes == [20_000, 9_000])
    }

    @Test mutating func areasThatDoNotAdjoinAreNotMerged() throws {
        try addFields((0, 0, 100, 100), (110, 0, 200, 100))
        #expect(try pad.use(.merge, .avoid, points((50, 50), (150, 50))).outcome?.reason == .nothingToMerge)
    }

    @Test(arguments: [false, true]) mutating func editableAreasAreCombinedOnlyIfAsked(combines: Bool) throws {
        try addFields((0, 0, 300, 300))
        pad.settings.combinesEditable = combines
        try pad.use(.rectangle, .subtract, points((100, 100), (200, 200)))
        #expect(sizes == [combines ? 80_000 : 90_000])
    }

    @Test mutating func aHoleIsRemovedByItsPlace() throws {
        try pad.use(.rectangle, .separate, points((0, 0), (300, 300)))
        try pad.use(.rectangle, .subtract, points((100, 100), (200, 200)))
        try pad.perform(.selectOverlay("shape-1"))
        #expect(try pad.perform(.removePart(at: Point(x: 50, y: 50))).outcome?.reason == .nothingToRemove)
        try pad.perform(.removePart(at: Point(x: 150, y: 150)))
        #expect(sizes == [90_000])
    }

    @Test mutating func aRouteIsSplitWhereTheStrokeCrossesIt() throws {
        try pad.use(.route, .separate, points((0, 0), (300, 0)))
        try pad.use(.split, .separate, points((100, -50), (100, 50)))
        #expect(pad.model.overlays.map(\.geometry.paths) == [[points((100, 0), (300, 0))], [points((0, 0), (100, 0))]])
    }

    @Test mutating func aHiddenLayerIsAvoidedAndNeverChanged() throws {
        try addFields((100, 0, 200, 300), layer: "neighbours")
        pad.model.setVisible(false, layer: "neighbours")
        pad.model.setAvoided(true, layer: "neighbours")
        let before = pad.model["neighbours-0"]
        #expect(try pad.use(.rectangle, .avoid, points((0, 100), (150, 200))).finished?.area?.size == 10_000)
        #expect(pad.model["neighbours-0"] == before)
        #expect(try OverlayModel<Point>(geoJSON: pad.model.geoJSON().utf8).layers.contains(where: \.isAvoided))
    }

    @Test mutating func unsnappingKeepsClearOfAvoidedLayers() throws {
        try addFields((200, -50, 400, 300), layer: "neighbours")
        pad.model.setAvoided(true, layer: "neighbours")
        let id = try #require(
            try pad.use(.auto, .separate, points((0, 0), (203, 1), (204, 150), (1, 151), (0, 3))).finished?.id)
        try pad.model.unsnap(id)
        #expect(pad.model[id]?.isSnapped == false)
        #expect(pad.model[id]?.geometry.box.maxX == 200)
    }

    @Test mutating func aDragStopsShortOfBreakingANeighbour() throws {
        try addFields((0, 0, 100, 100), (100, 0, 140, 100), (140, 0, 240, 100))
        try pad.use(.edit, .avoid, points((50, 50)), points((100, 50), (200, 50)))
        let tip = try #require(pad.selection?.geometry.box.maxX)
        #expect((130..<140).contains(tip))
        #expect(sizes.sum { $0 }.isNear(24_000, within: 1e-6))
    }

    @Test mutating func aDragsPreviewShowsTheNeighbourMove() throws {
        try addFields((0, 0, 100, 100), (100, 0, 200, 100))
        try pad.use(.edit, .avoid, points((50, 50)))
        try pad.handle(Touch(.began, at: Point(x: 100, y: 100)))
        let draft = try pad.handle(Touch(.moved, at: Point(x: 120, y: 130))).feedback?.draft
        #expect(draft?.map { $0.contains(Point(x: 120, y: 130)) } == [true, true])
    }

    @Test mutating func aSlowNudgeMovesACorner() throws {
        try addFields((0, 0, 100, 100))
        try pad.perform(.selectOverlay("fields-0"))
        try pad.perform(.select(tool: .edit))
        let moved = try drag(from: .zero, by: Vector(dx: 3, dy: 0), at: 0, taking: 0.5).finished
        #expect(moved?.area?.parts[0].shell.contains(Point(x: 3, y: 0)) == true)
    }

    @Test mutating func twoQuickNudgesDeleteNoCorner() throws {
        try addFields((0, 0, 100, 100))
        try pad.perform(.selectOverlay("fields-0"))
        try pad.perform(.select(tool: .edit))
        for time in [0, 0.2] { _ = try drag(from: .zero, by: Vector(dx: 5, dy: 0), at: time, taking: 0.1) }
        #expect(sizes == [10_000])
    }

    @Test mutating func aSmallShapeMovesByItsMiddle() throws {
        try addFields((0, 0, 30, 30))
        try pad.use(.edit, .separate, points((15, 15)), points((15, 15), (115, 15)))
        #expect(pad.selection?.geometry.box == Box(x: 100, y: 0, width: 30, height: 30))
    }

    @Test mutating func aDragIsSpareWhereMovingIsOff() throws {
        try addFields((0, 0, 100, 100))
        pad.settings.allowsMoving = false
        #expect(
            try pad.use(.edit, .separate, points((50, 50)), points((50, 50), (90, 50))).outcome?.reason
                == .missedSelection)
    }

    @Test mutating func aSecondTapSelectsWhatLiesBeneath() throws {
        try addFields((40, 40, 160, 160), (0, 0, 200, 200))
        #expect(try pad.use(.edit, .separate, points((100, 100)), points((100, 100))).feedback?.selection == "fields-0")
    }

    @Test mutating func aStaleSelectionBlocksNoSplit() throws {
        try addFields((0, 0, 100, 100), (200, 0, 300, 100))
        try pad.perform(.selectOverlay("fields-0"))
        #expect(try pad.use(.split, .separate, points((240, -20), (240, 120))).finished?.id == "fields-1")
    }

    @Test mutating func aScribbleSplitsNothing() throws {
        try addFields((0, 0, 300, 300))
        let star = (0..<41).map { Point(x: 150, y: 150) + Vector(angle: Double($0) * .pi * (1 - 1.0 / 41)) * 190 }
        #expect(try pad.use(.split, .separate, star).outcome?.reason == .tooTangled)
    }

    @Test mutating func aUnionKeepsItsCornersThroughSaving() throws {
        try pad.use(.rectangle, .union, points((0, 0), (300, 200)), points((200, 100), (400, 300)))
        pad.model = try OverlayModel(geoJSON: pad.model.geoJSON().utf8)
        #expect(try pad.use(.edit, .separate, points((50, 50))).feedback?.handles.count { $0.kind == .corner } == 8)
    }

    @Test func severalPointsStayOneFeatureUntilOneIsTouched() throws {
        let feature =
            #"{"type":"Feature","id":"wells","properties":{"kind":"polygon"},"geometry":{"type":"MultiPoint","coordinates":[[1,2],[3,4]]}}"#
        var model = try OverlayModel<Coordinate>(geoJSON: feature.utf8)
        #expect(try model.geoJSON().contains("MultiPoint"))
        #expect(try OverlayModel<Coordinate>(geoJSON: model.geoJSON().utf8) == model)
        try model.rename("wells.2", to: "Dry")
        #expect(try !model.geoJSON().contains("MultiPoint"))
    }

    @Test func theAntimeridiansCutHasNoHandles() throws {
        var pad = Sketchpad(viewport: try .phone(latitude: 0, longitude: 180, zoom: 12))
        try pad.use(.polygon, .separate, points((60, 300)), points((330, 340)), points((300, 560)), points((60, 300)))
        pad.model = try OverlayModel(geoJSON: pad.model.geoJSON().utf8)
        #expect(try pad.use(.edit, .separate, points((230, 400))).feedback?.handles.count { $0.kind == .corner } == 3)
    }
}
