import GeneratedTown
import HandMotion
import LassoKit
import LassoStreets
import TestSupport
import Testing

extension Integration {
    struct StreetServerTests {
        @Test func aStrokeFollowsWhatHasArrivedAndWaitsForNothing() async throws {
            let sandbox = try Sandbox()
            let server = try Server.tiles(in: sandbox)
            defer { withExtendedLifetime(server) {} }
            let view = try Viewport.phone(zoom: 16)
            let block = MeasuredPath(points((-1, 0), (0, 0), (0, -1), (-1, -1), (-1, 0))).samples(count: 120)
            func draw(from source: StreetSource, waits: Bool = true) async throws -> Outcome<Coordinate> {
                var pad = Sketchpad(viewport: view, tool: .lasso)
                pad.guides = .streets(from: source)
                if waits { await pad.guides.loadTiles(for: view) } else { pad.guides.source?.prepare(for: view) }
                return try #require(
                    try pad.draw(block.compactMap { view.point(for: Town.position($0.x, $0.y)) }).outcome)
            }
            let source = StreetSource.tileJSON(server.firstLine + "/tiles.json")
            #expect((try? sandbox.text("requests")) == nil)
            #expect(try await !draw(from: source).followed.isEmpty)

            let slow = try await draw(from: .url(template: server.firstLine + "/slow/{z}/{x}/{y}"), waits: false)
            #expect(slow.guideProblem == .notLoaded && slow.followed.isEmpty && slow.overlay != nil)
            let broken = try await draw(from: .url(template: server.firstLine + "/broken/{z}/{x}/{y}?key=secret"))
            let words = try #require(broken.guideProblem).description
            #expect(words.contains("503") && !words.contains("secret") && broken.overlay?.area == slow.overlay?.area)
            #expect(
                try await draw(from: .tileJSON(server.firstLine + "/none")).guideProblem?.description.contains(
                    "TileJSON") == true)
        }
    }
}
