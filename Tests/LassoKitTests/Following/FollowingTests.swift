import Foundation
import HandMotion
import LassoFormats
import LassoKit
import TestSupport
import Testing

struct FollowingTests {
    var pad = Sketchpad(tool: .lasso)
    var hand = Hand(seed: 1)
    /// Unnoded streets round a block, one of them twice, with a dead end and a street close beside.
    let streets = [
        points((-50, 0), (90, -9), (250, 0)), points((200, -50), (200, 250)), points((250, 200), (-50, 200)),
        points((0, -50), (0, 250)),
        points((0, 250), (0, -50)), points((100, 200), (100, 150)), points((212, -50), (212, 250)),
    ]
    let block = points((0, -3), (90, -9), (200, -3), (200, 200), (0, 200))

    init() throws {
        pad.guides = try Guides(paths: streets)
        hand.wobble = 4
    }

    @Test(arguments: [DrawingTool.lasso, .auto], 0..<8) mutating func aRoughStrokeTakesTheStreetsOwnCourse(
        tool: DrawingTool, seed: Int
    ) throws {
        hand.random = SeededRandom(seed: seed)
        pad.tool = tool
        let overlay = try #require(try pad.draw(hand.circle(block, from: Double(seed) / 8)).finished)
        let shell = try #require(overlay.area?.parts.first?.shell)
        #expect(
            shell.allSatisfy { vertex in
                streets.contains { $0.distance(to: vertex) < 1e-9 } && block.closed.distance(to: vertex) < 0.3
            })
        #expect(shell.contains(Point(x: 90, y: -9)))
        #expect(overlay.shape == .freeform)
        #expect(try pad.model.unsnap(overlay.id).updated.first?.followed == [])
    }

    @Test mutating func freeInkStaysAsDrawn() throws {
        let stroke = hand.follow(points((0, 190), (0, -3), (60, -7), (70, 90), (150, 110)))
        pad.tool = .route
        let route = try #require(try pad.draw(stroke).finished)
        let path = try #require(route.geometry.paths?.first)
        #expect(route.followed.count == 1)
        #expect(stroke.filter { $0.x > 40 && $0.y > 25 }.allSatisfy { path.distance(to: $0) < 1.5 })
    }

    @Test(arguments: [-0.8, -0.01, 0.01, 0.3, 0.8]) mutating func aSideStreetThatJustMissesTheMainOneJoinsIt(
        gap: Double
    ) throws {
        pad.guides = try Guides(paths: [points((-80, 0), (280, 0)), points((0, 400), (0, gap))])
        pad.tool = .route
        let route = try #require(try pad.draw(hand.follow(points((0, 300), (0, 0), (200, 0)))).finished)
        let path = try #require(route.geometry.paths?.first)
        #expect(route.followed.count == 1)
        #expect(path.filter { $0.y < 0 || $0.x != 0 && $0.y != 0 } == [])
    }

    @Test mutating func aRouteMayGoUpAStreetAndBack() throws {
        pad.tool = .route
        let route = try #require(try pad.draw(hand.follow(points((0, 190), (0, 40), (0, 150)))).finished)
        #expect(try #require(route.geometry.length).isNear(260, within: 15))
    }

    @Test mutating func cornersSnapAndAreJoinedAlongOneGuide() throws {
        try pad.use(.polygon, .separate, points((5, 4)), points((195, -8)), points((60, 195)))
        let shell = try #require(try pad.finish().finished?.area?.parts.first?.shell)
        #expect(shell.map { $0.rounded(decimals: 0) } == points((0, -3), (90, -9), (200, -3), (60, 200)))
    }

    @Test mutating func whatWillBeFollowedShowsWhileTheFingerMoves() throws {
        pad.tool = .route
        try pad.draw(hand.follow(points((0, 190), (0, 30))), ending: .moved)
        #expect(pad.feedback.followed.joined().map(\.x).uniqued() == [0])
    }

    @Test mutating func overlaysAreGuidesOnRequest() throws {
        pad.guides = Guides()
        pad.model.add(Overlay(id: "a", try .polygon(boundary: block)))
        pad.settings.followsOverlays = true
        #expect(try pad.draw(hand.circle(block)).finished?.area?.size == pad.model["a"]?.area?.size)
    }

    @Test mutating func denseGuidesAreLeftAloneWithAWarning() throws {
        pad.guides = try Guides(paths: (-20..<90).map { points((Double($0) * 3, -99), (Double($0) * 3, 299)) })
        let update = try pad.draw(hand.circle(block))
        #expect(update.warnings == [.guidesTooDense])
        #expect(update.finished?.followed == [])
    }

    @Test mutating func aRecordingHoldsJustTheGuidesThatItNeededAcrossTheAntimeridian() throws {
        let view = try Viewport.phone(longitude: 180)
        var pad = Sketchpad(viewport: view, tool: .lasso)
        pad.guides = try Guides(
            paths: (streets + [points((900, 0), (900, 99))]).map {
                $0.placed(at: Point(x: 95, y: 300)).compactMap(view.coordinate)
            })
        pad.isRecording = true
        let area = try #require(try pad.draw(hand.circle(block.placed(at: Point(x: 95, y: 300)))).finished?.area)
        #expect(area.size.isNear(block.signedArea * view.metersPerPoint * view.metersPerPoint, share: 0.002))
        let trace = try Trace(json: #require(pad.trace).json.utf8)
        var replayer = try TraceReplayer<Coordinate>(trace)
        #expect(try replayer.run() == pad.model)
        #expect(JSONValue(trace.events[0])["paths"]?.array?.count == streets.count)
    }
}
