import HandMotion
import LassoFormats
import LassoKit
import TestSupport
import Testing

extension Sketchpad {
    /// Takes up a tool, and plays each stroke a second after the one before. A stroke of one point is a tap.
    @discardableResult
    mutating func use(_ tool: DrawingTool, _ mode: CombineMode = .separate, _ strokes: [Point]...) throws -> Update<P> {
        try strokes.enumerated().reduce(perform(.select(tool: tool, combine: mode))) { _, stroke in
            let (index, path) = stroke
            return try draw(path.count == 1 ? path + path : path, at: Double(index))
        }
    }
}

struct EditingTests {
    var pad = Sketchpad()
    let box = points((0, 0), (200, 100))
    let middle = points((60, 50))

    var sizes: [Double] { pad.model.overlays.compactMap(\.area?.size) }

    @Test mutating func anOutlineIsUndoneByPiecesAndThenWhole() throws {
        try pad.use(
            .polygon, .separate, points((0, 0)), points((100, 0)), points((100, 100), (0, 100)), points((-90, 50)))
        #expect(try pad.perform(.undo).feedback?.measure?.area == 10_000)
        try pad.perform(.undo)
        try pad.perform(.redo)
        #expect(try pad.use(.polygon, .separate, points((5, 5))).finished?.shape == .polygon)
        #expect(sizes == [10_000])
        #expect(try pad.perform(.undo).changes.removed == ["shape-1"])
    }

    @Test mutating func anotherToolClosesTheOutline() throws {
        try pad.use(.polygon, .separate, points((0, 0)), points((100, 0)), points((100, 100)))
        #expect(try pad.use(.edit).finished?.area?.size == 5_000)
    }

    @Test func aStoredCirclesRimFollowsTheFinger() throws {
        let view = try Viewport.phone()
        let (middle, target) = (Point(x: 195, y: 422), Point(x: 345, y: 422))
        let center = try #require(view.coordinate(at: middle))
        var pad = Sketchpad(viewport: view, tool: .edit)
        pad.model.add(Overlay(id: "fence", try .circle(center: center, radius: 200)))
        pad.model.setEditable(true, layer: try #require(pad.model["fence"]).layer)
        let handles = try #require(try pad.perform(.selectOverlay("fence")).feedback?.handles)
        try pad.draw([try #require(handles.max { $0.point.x < $1.point.x }).point, target])
        let wanted = Surface.map.length(of: [center.planar, try #require(view.coordinate(at: target)).planar])
        #expect(pad.model["fence"]?.geometry.radius?.isNear(wanted, within: 0.5) == true)
    }

    @Test mutating func aRectangleIsResizedAndTurnedAsOne() throws {
        try pad.use(.rectangle, .separate, box)
        let handles = try #require(try pad.use(.edit, .separate, middle).feedback?.handles)
        #expect(handles.count { $0.kind == .resize } == 8)
        let turn = try #require(handles.first { $0.kind == .turn }).point
        try pad.use(.edit, .separate, [turn, Point(x: 300, y: 50)], points((150, 50), (170, 50)))
        let turned = try #require(pad.selection)
        #expect(turned.shape == .rectangle)
        #expect(turned.geometry.box == Box(x: 50, y: -50, width: 120, height: 200))
    }

    @Test mutating func aFreehandOutlineIsPulledOnlyNearTheFinger() throws {
        try pad.use(.lasso, .separate, points((0, 0), (300, 0), (300, 300), (0, 300), (0, 0)))
        let ring = try #require(
            try pad.use(.edit, .separate, middle, points((150, 5), (150, -35))).finished?.area?.parts.first?.shell)
        #expect(ring.contains(Point(x: 150, y: -40)))
        #expect(ring.allSatisfy { $0.y >= 0 || abs($0.x - 150) < 60 })
    }

    @Test mutating func holesRoutesAndPinsAreEditedInEditableLayersOnly() throws {
        let field =
            #"{"type":"Feature","id":"a","geometry":{"type":"Polygon","coordinates":[[[0,0,7],[300,0,7],[300,300,7],[0,300,7],[0,0,7]],[[100,100,8],[100,200,8],[200,100,8],[100,100,8]]]}}"#
        try pad.model.load(LazyGeoJSON(JSONValue(json: field.utf8)), on: .canvas)
        #expect(try pad.use(.edit, .separate, middle).outcome?.reason == .deselected)
        pad.model.setEditable(true, layer: OverlayLayer.standard)
        try pad.use(.edit, .separate, middle, points((200, 100), (250, 100)))
        #expect(try pad.model.geoJSON().contains("[250,100,8]"))
        try pad.use(.route, .separate, points((400, 0), (400, 200)))
        #expect(
            try pad.use(.edit, .separate, points((405, 20)), points((400, 100), (450, 100))).finished?.geometry.paths
                == [points((400, 0), (450, 100), (400, 200))])
        try pad.use(.pin, .separate, middle)
        #expect(
            try pad.use(.edit, .separate, middle, points((65, 50), (65, 90))).finished?.geometry.center
                == Point(x: 60, y: 90))
    }

    @Test func verticesFromDensifyingAreNoHandles() throws {
        var pad = Sketchpad(viewport: try .phone(latitude: 50, zoom: 3, heading: 30))
        try pad.use(.polygon, .separate, points((40, 300)), points((350, 300)), points((200, 600)), points((40, 300)))
        #expect(try #require(pad.model.overlays.first?.area).parts[0].shell.count > 6)
        let update = try pad.use(
            .edit, .separate, points((200, 400)), points((350, 300), (350, 200)), points((195, 250), (195, 180)))
        #expect(update.feedback?.handles.count { $0.kind == .corner } == 4)
    }

    @Test mutating func aSplitSparesTheFieldThatItOvershootsInto() throws {
        try pad.use(.rectangle, .avoid, box, points((0, 104), (200, 140)))
        try pad.use(.split, .separate, points((50, 8), (50, 112)))
        #expect(sizes.map { $0.rounded() } == [15_000, 8_000, 5_000])
        #expect(pad.model["shape-2"]?.area?.parts[0].shell.contains(Point(x: 50, y: 100)) == true)
    }

    @Test mutating func aBiteFromASharedEdgeGoesToTheNeighbour() throws {
        try pad.use(.rectangle, .avoid, box, points((150, 0), (300, 100)))
        try pad.use(.edit, .avoid, middle)
        try pad.use(.reshape, .avoid, points((210, 20), (150, 20), (150, 80), (210, 80)))
        #expect(sizes == [17_000, 13_000])
    }

    @Test mutating func junctionsAPointApartMoveTogetherAndCannotBeDeleted() throws {
        try pad.use(
            .rectangle, .avoid, box, points((190, 0), (400, 100)), points((0, 90), (202, 200)),
            points((190, 90), (400, 200)))
        try pad.use(.edit, .avoid, middle, points((200, 100), (240, 130)))
        let shells = pad.model.overlays.compactMap(\.area?.parts[0].shell)
        #expect(shells.count { $0.contains { $0.distance(to: Point(x: 240, y: 130)) <= 2 } } == 4)
        #expect(sizes.sum { $0 }.isNear(80_000, within: 0.01))
        try pad.draw(points((240, 130), (240, 130)), at: 9)
        let secondTap = try pad.draw(points((240, 130), (240, 130)), at: 9.1)
        #expect(secondTap.outcome?.reason == .junction)
    }

    @Test mutating func aChannelIntoAHoleLeavesNoIsland() throws {
        try pad.use(.rectangle, .separate, points((0, 0), (300, 300)))
        try pad.use(.rectangle, .subtract, points((100, 100), (200, 200)))
        let area = try pad.use(.reshape, .separate, points((130, -20), (130, 140), (170, 140), (170, -20))).finished?
            .area
        #expect(area?.parts.count == 1)
        #expect(area?.size == 76_000)
    }

    @Test(arguments: [0.0, 33]) func subtractingLeavesNoSliver(heading: Double) throws {
        var pad = Sketchpad(viewport: try .phone(latitude: 60, heading: heading))
        try pad.use(.rectangle, .separate, points((60, 300), (300, 500)))
        let rest = try #require(try pad.use(.rectangle, .subtract, points((200, 300), (340, 500))).finished?.area)
        #expect(rest.parts.map(\.shell.count) == [4])
    }

    @Test(arguments: 0..<12) func randomEditsKeepFieldsValidAndApart(seed: Int) throws {
        var random = SeededRandom(seed: seed)
        let view = try Viewport.phone(
            latitude: random.number(in: -60...60), longitude: random.pick([5, 180]), zoom: random.pick([9, 15, 19]),
            heading: random.pick([0, 30]))
        var pad = Sketchpad(viewport: view)
        let squarePoint = view.metersPerPoint * view.metersPerPoint
        func place() -> Point { Point(x: random.number(in: 20...370), y: random.number(in: 200...640)) }
        func path() -> [Point] { (0..<random.integer(in: 2...4)).map { _ in place() } }
        var states = [pad.model]
        for step in 0..<60 {
            let before = pad.model.overlays.sum { $0.area?.size ?? 0 }
            let tool =
                step < 3
                ? .rectangle
                : random.pick([DrawingTool.rectangle, .lasso, .circle, .split, .reshape, .edit, .edit, .edit])
            if tool == .edit {
                let handles = try pad.use(.edit, .avoid, [place()]).feedback?.handles ?? pad.feedback.handles
                let start = handles.isEmpty || random.chance(0.2) ? place() : random.pick(handles).point
                try pad.draw([start, start + Vector(angle: random.angle()) * random.number(in: 12...90)], at: 5)
            } else {
                try pad.use(tool, .avoid, path())
            }
            let areas = pad.model.overlays.compactMap(\.area)
            let total = areas.sum(of: \.size)
            #expect(areas.allSatisfy { $0.isValid })
            try #require(
                abs(total - pad.model.totalSize()) / squarePoint < 0.05, "\(tool) at step \(step)")
            if tool == .split { #expect(total.isNear(before, share: 1e-5)) }
            if pad.model != states.last { states.append(pad.model) }
        }
        for state in states.dropLast().reversed() {
            try pad.perform(.undo)
            #expect(pad.model == state)
        }
    }
}
