import HandMotion
import LassoFormats
import LassoKit
import TestSupport
import Testing

struct RightAngleTests {
    let ell = points((-140, -110), (140, -110), (140, 0), (20, 0), (20, 110), (-140, 110))

    func ring(of overlay: Overlay<Point>?) -> [Point] { overlay?.area?.parts.first?.shell ?? [] }

    func rightAngles(of ring: [Point]) -> Int {
        ring.indices.count {
            abs((ring[$0] - ring[cyclic: $0 - 1]).direction.dot((ring[cyclic: $0 + 1] - ring[$0]).direction)) < 1e-3
        }
    }

    @Test(arguments: 0..<20) func aRoofIsSquaredAtAnyAngle(seed: Int) throws {
        var (pad, hand) = (Sketchpad(tool: .auto), Hand.anyone(seed: seed))
        let roof = ell.placed(turnedBy: Double(seed) * 0.37)
        let ring = ring(of: try pad.draw(hand.circle(roof, from: Double(seed) / 20)).finished)
        #expect(ring.count == 6 && rightAngles(of: ring) == 6)
        #expect(roof.allSatisfy { corner in ring.contains { $0.distance(to: corner) < 9 } })
    }

    @Test(arguments: 0..<10) func aSlantedSideStaysSlanted(seed: Int) throws {
        var (pad, hand) = (Sketchpad(tool: .auto), Hand(seed: seed))
        let roof = points((-140, -110), (60, -110), (140, -20), (140, 110), (-140, 110)).placed(turnedBy: Double(seed))
        let ring = ring(of: try pad.draw(hand.circle(roof)).finished)
        #expect(ring.count == 5 && rightAngles(of: ring) == 3)
    }

    @Test(arguments: 0..<20) func aHastyRoofIsOneTapFromSquare(seed: Int) throws {
        var (pad, hand) = (Sketchpad(tool: .auto), Hand.hasty(seed: seed))
        hand.stray = 5
        try pad.draw(hand.circle(ell.placed(turnedBy: Double(seed))))
        if pad.alternatives.contains(where: { $0.reading == .squared }) { try pad.perform(.choose(.squared)) }
        #expect(rightAngles(of: ring(of: pad.model.overlays.last)) == 6)
    }

    @Test(arguments: 0..<20) func aLakeIsNotSquared(seed: Int) throws {
        var (pad, hand) = (Sketchpad(tool: .auto), Hand(seed: seed))
        let shore = (0..<120).map { step -> Point in
            let angle = Double(step) / 120 * 2 * .pi
            let radius = 120 + 30 * Vector(angle: 3 * angle + Double(seed)).dx + 14 * Vector(angle: 5 * angle).dy
            return Point(x: 195, y: 422) + Vector(angle: angle) * radius
        }
        #expect(rightAngles(of: ring(of: try pad.draw(hand.circle(shore)).finished)) < 2)
    }

    @Test func aRectangleKeepsItsTilt() throws {
        var pad = Sketchpad(tool: .auto)
        let ink = MeasuredPath(
            Box(x: -160, y: -100, width: 320, height: 200).corners.placed(turnedBy: 4.0.radians).closed)
        #expect(try pad.draw(ink.samples(count: 260)).outcome?.recognition?.best.angle?.isNear(4, within: 0.2) == true)
    }

    @Test func squaringMovesASharedCornerForBothNeighbours() throws {
        var pad = Sketchpad(tool: .edit)
        try pad.perform(.outline(points((100, 3), (200, -40), (230, 150), (104, 100))))
        let id = try pad.perform(.outline(points((0, 0), (100, 3), (104, 100), (-2, 98)))).finished?.id
        try pad.perform(.selectOverlay(id))
        try pad.perform(.square)
        #expect(rightAngles(of: ring(of: pad.selection)) == 4)
        #expect(try pad.model.drawnArea().parts.count == 1 && pad.model.drawnArea().holeCount == 0)
    }

    @Test func aNeighboursCornerStaysOnTheSideThatIsSquared() throws {
        var pad = Sketchpad(tool: .edit)
        try pad.perform(.outline(points((0, 0), (0, -100), (100, -100), (100, 0))))
        let id = try pad.perform(.outline(points((0, 0), (100, 0), (200, 0), (212, 100), (0, 100)))).finished?.id
        try pad.perform(.selectOverlay(id))
        try pad.perform(.square)
        let squared = ring(of: pad.selection)
        #expect(squared.count == 5 && rightAngles(of: squared) == 4)
        #expect(try pad.model.drawnArea().parts.count == 1 && pad.model.drawnArea().holeCount == 0)
        #expect(try pad.perform(.square).outcome?.reason == .unchanged)
    }

    @Test func squaringCutsNoHoleOpen() throws {
        var pad = Sketchpad<Point>(tool: .edit)
        let rings = [
            points((0, 0), (200, 0), (216, 100), (0, 100)), points((200, 90), (212, 90), (212, 98), (200, 98)),
        ]
        let yard = try OverlayGeometry.polygon(Area(shell: rings[0], holes: [rings[1]]))
        var overlay = Overlay(id: "yard", yard)
        overlay.origin = .drawn
        pad.model.add(overlay)
        pad.settings.combinesEditable = true
        try pad.perform(.selectOverlay("yard"))
        #expect(try pad.perform(.square).outcome?.reason == .noRoom)
        #expect(pad.model["yard"]?.geometry == yard)
    }

    @Test func tappedAndDraggedCornersSnapOnlyIfAsked() throws {
        for snaps in [false, true] {
            var pad = Sketchpad(tool: .polygon)
            pad.settings.snapsToRightAngles = snaps
            for (time, corner) in points((0, 0), (200, 50), (173, 170)).enumerated() {
                try pad.draw([corner, corner], at: Double(time))
            }
            try pad.handle(Touch(.began, at: Point(x: -26, y: 117)))
            #expect(pad.feedback.guideLines.count == (snaps ? 2 : 0))
            try pad.handle(Touch(.ended, at: Point(x: -26, y: 117)))
            let drawn = try pad.finish().finished
            #expect(rightAngles(of: ring(of: drawn)) == (snaps ? 4 : 0))
            try pad.perform(.select(tool: .edit))
            try pad.perform(.selectOverlay(drawn?.id))
            try pad.draw(points((0, 0), (-30, -30), (-60, -40)), at: 10)
            try pad.draw(points((-60, -40), (-30, -30), (3, 2)), at: 20)
            #expect(rightAngles(of: ring(of: pad.selection)) == (snaps ? 4 : 0))
        }
    }
}

struct SelectionTests {
    /// Two fields that share a bent edge, and a circle below them.
    func scene(longitude: Double = 4.89) throws -> (pad: Sketchpad<Coordinate>, view: Viewport) {
        let view = try Viewport.phone(latitude: 65, longitude: longitude, zoom: 16, heading: 30)
        var pad = Sketchpad(viewport: view, tool: .circle)
        pad.isRecording = true
        for side in [75.0, 315] {
            try pad.perform(
                .outline(
                    points((side, 360), (175, 360), (205, 400), (215, 480), (side, 480)).compactMap(view.coordinate)))
        }
        try pad.draw(points((290, 590), (340, 590)))
        try pad.perform(.select(tool: .pick))
        try pad.draw(MeasuredPath(Box(x: 50, y: 330, width: 290, height: 240).corners.closed).samples(count: 80), at: 5)
        try pad.perform(.select(tool: .edit))
        return (pad, view)
    }

    @Test(arguments: [4.89, 179.9999]) func theSelectionChangesAsOneStepAndKeepsItsSharedEdge(longitude: Double) throws
    {
        var (pad, _) = try scene(longitude: longitude)
        let before = pad.model.overlays
        #expect(pad.selectedOverlays.map(\.id) == before.prefix(2).map(\.id))
        let size = try #require(pad.feedback.measure?.area)
        try pad.draw(points((120, 420), (130, 400), (150, 380)), at: 10)
        try pad.perform(.turn(degrees: 37))
        try pad.perform(.scale(by: 2))
        let whole = try Area.union(of: pad.selectedOverlays.compactMap(\.area))
        #expect(whole.size.isNear(4 * size, share: 1e-4))
        #expect(whole.holeCount == 0 && whole.joined.polygons.count == 1)

        var replayer = try TraceReplayer<Coordinate>(Trace(json: try #require(pad.trace).json.utf8))
        #expect(try replayer.run().overlays == pad.model.overlays)
        for _ in 0..<3 { try pad.perform(.undo) }
        #expect(pad.model.overlays == before)
    }

    @Test(arguments: [37.0, 180]) func aCornerOnANeighboursLongSideStaysOnIt(degrees: Double) throws {
        var pad = Sketchpad(viewport: try Viewport.phone(latitude: 52, longitude: 5, zoom: 11), tool: .edit)
        let rings = [
            points((5, 52), (5.1, 52), (5.1, 52.1), (5, 52.1)),
            points((5.02, 52), (5.02, 51.9), (5.05, 51.9), (5.05, 52)),
        ]
        for (id, ring) in zip(["a", "b"] as [OverlayID], rings) {
            var overlay = Overlay<Coordinate>(id: id, try .polygon(boundary: ring.map(Coordinate.init(planar:))))
            overlay.origin = .drawn
            pad.model.add(overlay)
        }
        try pad.perform(.selectOverlays(["a", "b"]))
        try pad.perform(.turn(degrees: degrees))
        let areas = pad.selectedOverlays.compactMap(\.area)
        let whole = try Area.union(of: areas)
        #expect(areas.count == 2 && whole.parts.count == 1)
        #expect(whole.size.isNear(areas[0].size + areas[1].size, within: 1))
    }

    @Test func theHandlesTurnClockwiseAndScaleAsTheCommandsDo() throws {
        let (pad, _) = try scene()
        let middle = Point(x: 195, y: 420)
        for (kind, command) in [(Feedback.Handle.Kind.turn, SketchAction.turn(degrees: 90)), (.scale, .scale(by: 1.5))]
        {
            var (dragged, typed) = (pad, pad)
            let start = try #require(pad.feedback.handles.first { $0.kind == kind }).point
            let spoke = start - middle
            try dragged.draw([start, middle + (kind == .turn ? spoke.perpendicular : spoke * 1.5)], at: 10)
            try typed.perform(command)
            let (one, other) = (
                try #require(dragged.selectedOverlays[0].area), try #require(typed.selectedOverlays[0].area)
            )
            #expect(try one.overlap(with: other) > 0.99 && one != pad.selectedOverlays[0].area)
        }
    }

    @Test func copiesAreSelectedAndSurviveARestart() throws {
        var (pad, view) = try scene()
        let originals = pad.selectedOverlays
        try pad.perform(.duplicate)
        var revived = Sketchpad(viewport: view)
        try revived.restore(pad.state)
        #expect(revived.selectedOverlays.map(\.geometry) == originals.map(\.geometry) && revived.model.count == 5)
        try revived.perform(.delete)
        #expect(Array(revived.model.overlays.prefix(2)) == originals && revived.model.count == 3)
    }

    @Test func aBadValueChangesNothing() throws {
        var (pad, _) = try scene()
        let before = pad.model.overlays
        for action in [SketchAction.scale(by: 0), .scale(by: .nan), .turn(degrees: .infinity), .radius(10), .square] {
            #expect(throws: LassoError.self) { try pad.perform(action) }
        }
        #expect(pad.model.overlays == before)
        try pad.perform(.selectOverlay(before[2].id))
        #expect(try pad.perform(.radius(12.5)).finished?.area?.size.isNear(.pi * 12.5 * 12.5, share: 1e-3) == true)
    }

    @Test func typedSidesAreTrueOnTheGround() throws {
        var pad = Sketchpad(viewport: try .phone(zoom: 3, heading: 40), tool: .polygon)
        let start = Coordinate(latitude: 65, longitude: 179.999)
        #expect(throws: LassoError.self) { try pad.perform(.side(length: 5, bearing: 0)) }
        try pad.perform(.corner(at: start))
        for side in [
            SketchAction.side(length: 200, bearing: 80), .side(length: 50, turn: 90), .side(length: 200, turn: 90),
        ] {
            try pad.perform(side)
        }
        #expect(try pad.finish().finished?.area?.size.isNear(10_000, share: 1e-4) == true)
    }

    /// Flinders Peak to Buninyong, the standard example of Vincenty's formulae.
    @Test func coordinatesMeasureAlongTheEllipsoid() {
        let peak = Coordinate(latitude: -37.951_033_416_7, longitude: 144.424_867_888_9)
        let town = Coordinate(latitude: -37.652_821_138_9, longitude: 143.926_495_527_8)
        #expect(peak.distance(to: town).isNear(54_972.271, within: 0.002))
        #expect(peak.bearing(to: town).isNear(306.868_158, within: 1e-5))
        #expect(peak.destination(bearing: 306.868_158, distance: 54_972.271).distance(to: town) < 0.01)
    }

    @Test func anAppsToolTakesTapsThatUndoAndReplay() throws {
        var pad = Sketchpad(tool: .rectangle)
        pad.isRecording = true
        try pad.draw(points((300, 300), (400, 400)))
        try pad.perform(.select(tool: DrawingTool(name: "triangle", taps: 3) { .area($0) }))
        for (time, tap) in points((0, 0), (500, 500)).enumerated() { try pad.draw([tap, tap], at: Double(time + 1)) }
        try pad.perform(.undo)
        #expect(pad.model.count == 1 && pad.feedback.handles.map(\.point) == [.zero])
        try pad.draw(points((0, 0), (20, 0), (50, 0)), at: 4)
        for (time, tap) in points((150, 0), (50, 100)).enumerated() { try pad.draw([tap, tap], at: Double(time + 5)) }
        #expect(pad.model.overlays.last?.area?.size == 5_000 && !pad.hasOpenOutline)
        var replayer = try TraceReplayer<Point>(Trace(json: try #require(pad.trace).json.utf8))
        #expect(try replayer.run().overlays == pad.model.overlays)
    }

    @Test func whatIsRoundInAPitchedViewIsNotCalledACircle() throws {
        let ground = points((4.88, 52.39), (4.9, 52.39), (4.894, 52.37), (4.886, 52.37)).map(Coordinate.init(planar:))
        var pad = Sketchpad(
            viewport: try Viewport(size: ViewSize(width: 390, height: 844), corners: #require(Corners(ground))),
            tool: .circle)
        #expect(try pad.draw(points((195, 422), (295, 422))).finished?.shape == .ellipse)
    }
}
