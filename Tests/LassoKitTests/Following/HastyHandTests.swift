import GeneratedTown
import HandMotion
import LassoKit
import TestSupport
import Testing

/// Following with a generated thumb that strays as real ones do.
struct HastyHandTests {
    let view: Viewport
    let town: Guides<Coordinate>

    init() throws {
        view = try Viewport.phone()
        town = Guides(try Town(reach: 4).model().overlays.filter { $0.layer == "streets" })
    }

    @Test func theHastyHandStraysAsRealFingersDo() {
        let ring = Ideal.rectangle(250, 500)
        let distances = (0..<40).flatMap { seed in
            var hand = Hand.hasty(seed: seed)
            return hand.circle(ring).map(ring.closed.distance)
        }.sorted()
        #expect(distances[distances.count / 2].isNear(6, within: 1))
        #expect((20...32).contains(distances[distances.count - 1]))
    }

    @Test(arguments: 0..<8) func aHastyTracingLandsOnItsLine(seed: Int) throws {
        let line = Ideal.eight(260, 480).prefix(200).map { $0 }
        var pad = Sketchpad(tool: .route)
        pad.guides = try Guides(paths: [line])
        var hand = Hand.hasty(seed: seed)
        let path = try #require(try pad.draw(hand.follow(line)).finished?.geometry.paths?.first)
        #expect(path.allSatisfy { line.distance(to: $0) < 1e-6 })
        #expect(path.length.isNear(line.length, share: 0.06))
    }

    @Test(arguments: [DrawingTool.lasso, .auto]) func mostHastyLoopsTakeTheStreets(tool: DrawingTool) throws {
        let corners = MeasuredPath(Box(x: -2, y: -1, width: 2, height: 3).corners.closed).samples(count: 61)
        let district = try Area(shell: corners.map { Town.position($0.x, $0.y) })
        let right = try (0..<10).count { seed in
            var pad = Sketchpad(viewport: view, tool: tool)
            pad.guides = town
            var hand = Hand.hasty(seed: seed)
            let ink = hand.circle(district.parts[0].shell.compactMap(view.point), from: Double(seed) / 10)
            return try pad.draw(ink).finished?.area?.overlap(with: district) ?? 0 > 0.995
        }
        #expect(right >= 8)
    }

    @Test func neatRectanglesOverATownStillSnap() throws {
        let spoilt = try (0..<20).count { seed in
            var hand = Hand.anyone(seed: seed)
            let size = (hand.random.number(in: 150...300), hand.random.number(in: 150...400))
            let ink = hand.circle(Ideal.rectangle(size.0, size.1).placed())
            let shapes = try [Guides(), town].map { guides in
                var pad = Sketchpad(viewport: view)
                pad.guides = guides
                return try pad.draw(ink).finished?.shape
            }
            return shapes[0] != shapes[1]
        }
        #expect(spoilt <= 1)
    }

    @Test(arguments: [(distance: 18.0, follows: true), (distance: 6, follows: false)])
    func followDistanceScalesAStrokesReach(distance: Double, follows: Bool) throws {
        var pad = Sketchpad(tool: .route)
        pad.settings.followDistance = distance
        pad.guides = try Guides(paths: [points((0, 0), (600, 0))])
        #expect(try pad.draw(points((0, 9), (600, 9))).finished?.followed.isEmpty == !follows)
    }
}
