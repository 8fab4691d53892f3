import HandMotion
import LassoFormats
import LassoKit
import TestSupport
import Testing

struct GuideTests {
    var pad = Sketchpad(tool: .route)
    var hand = Hand(seed: 3)
    let street = points((0, 0), (150, 12), (300, 0))

    mutating func isStreetFollowed() throws -> Bool {
        try pad.draw(hand.follow(street)).finished?.followed.isEmpty == false
    }

    @Test mutating func guidesComeAndGoByKey() throws {
        try pad.guides.set(paths: [street], forKey: "a")
        try pad.guides.set(paths: [street], forKey: "b")
        pad.guides.remove(key: "a")
        #expect(try isStreetFollowed())
        try pad.guides.set(paths: [points((0, 900), (9, 900))], forKey: "b")
        #expect(try !isStreetFollowed())
        pad.guides.remove(key: "b")
        #expect(pad.guides.isEmpty)
    }

    @Test mutating func aRefusedTileLeavesTheOldOne() throws {
        try pad.guides.set(paths: [street], forKey: "a")
        #expect(throws: LassoError.self) { try pad.guides.set(paths: [points((0, 0), (.nan, 0))], forKey: "a") }
        #expect(try isStreetFollowed())
    }

    @Test mutating func cornersAndPinsLandOnPoints() throws {
        let stone = Point(x: 100, y: 20)
        try pad.guides.set(paths: [street], points: [stone], forKey: "a")
        try pad.use(.polygon, .separate, points((100, 10)), points((200, 200)), points((0, 200)))
        #expect(try pad.finish().finished?.area?.parts[0].shell.contains(stone) == true)
        try pad.use(.pin, .separate, points((108, 28)), points((250, 8)))
        #expect(pad.model.overlays.suffix(2).map(\.geometry.center) == [stone, Point(x: 250, y: 8)])
    }

    @Test mutating func thereAndBackIsARoute() throws {
        let way = points((0, 0), (200, 0), (200, 180))
        pad.tool = .auto
        pad.guides = try Guides(paths: [points((-50, 0), (300, 0)), points((200, -50), (200, 300))])
        let route = try #require(try pad.draw(hand.follow(way + way.reversed())).finished)
        #expect(route.kind == .polyline)
        #expect(try #require(route.geometry.length).isNear(760, within: 25))
    }

    @Test(arguments: 0..<6) mutating func aDartIntoAShortDeadEndStays(seed: Int) throws {
        hand.random = SeededRandom(seed: seed)
        hand.rounding = 4
        pad.guides = try Guides(paths: [points((-50, 0), (400, 0)), points((160, 0), (160, -20))])
        let route = try pad.draw(hand.follow(points((0, 0), (160, 0), (160, -20), (160, 0), (320, 0)))).finished
        #expect(route?.geometry.paths?.first?.contains(Point(x: 160, y: -20)) == true)
    }

    @Test mutating func threeTapsOnOneGuideEncloseTheirTriangle() throws {
        let corners = points((0, 0), (200, 10), (220, 200), (90, 600), (-300, 300))
        pad.guides = try Guides(paths: [corners.closed])
        try pad.use(.polygon, .separate, [corners[0]], [corners[1]], [corners[2]])
        #expect(try pad.finish().finished?.area?.parts[0].shell == Array(corners.prefix(3)))
    }

    @Test mutating func theHighlightOfALongStrokeHasNoGaps() throws {
        let road = (0...300).map { Point(x: Double($0) * 10, y: Double($0 % 20) * ($0 % 40 < 20 ? 1 : -1) / 4) }
        pad.guides = try Guides(paths: [road])
        try pad.draw(hand.follow(road), ending: .moved)
        let shown = pad.feedback.followed
        #expect(road.dropFirst().dropLast(2).allSatisfy { vertex in shown.contains { $0.distance(to: vertex) < 0.01 } })
        #expect(shown.sum(of: \.length).isNear(road.length, share: 0.1))
    }

    @Test(arguments: [3.0, 0.02]) mutating func aRecordingAmongDenseGuidesReplaysAlike(spacing: Double) throws {
        let block = Ideal.rectangle(100, 100)
        pad.tool = .lasso
        pad.model.add(Overlay(id: "a", try .polygon(boundary: block)))
        pad.settings.followsOverlays = true
        let count = spacing > 1 ? 60 : 1_000
        pad.guides = try Guides(
            paths: (-count...count).map { points((Double($0) * spacing, -99), (Double($0) * spacing, 99)) })
        pad.isRecording = true
        for touch in hand.circle(block).touches() where touch.phase != .moved || Int(touch.location.x) % 4 == 0 {
            try pad.handle(touch)
        }
        #expect(pad.model.overlays.last?.followed == [])
        var replayer = try TraceReplayer<Point>(Trace(json: #require(pad.trace).json.utf8))
        #expect(try replayer.run() == pad.model)
    }
}
