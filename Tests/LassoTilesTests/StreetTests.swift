import Foundation
import HandMotion
import LassoControl
import LassoFormats
import LassoKit
import LassoTiles
import TestSupport
import Testing

struct StreetTests {
    typealias Feature = GeneratedTiles.Feature

    /// Its middle lies on the edge between two tiles.
    let view: Viewport

    init() throws { view = try .phone(longitude: 4.89990234375, zoom: 17) }

    func line(_ y: Double) -> [Coordinate] {
        points((-200, y - 20), (120, y + 12), (260, y - 12), (600, y + 20)).compactMap(view.coordinate)
    }

    func source(_ features: [Feature]) -> StreetSource {
        let tiles = GeneratedTiles(features)
        let all = Dictionary(uniqueKeysWithValues: tiles.ids.map { ($0, Data(tiles.tile($0))) })
        return StreetSource { all[$0] }
    }

    func route(along guides: Guides<Coordinate>, at y: Double = 428) throws -> (
        outcome: Outcome<Coordinate>, pad: Sketchpad<Coordinate>
    ) {
        var pad = Sketchpad(viewport: view, tool: .route)
        pad.guides = guides
        pad.isRecording = true
        let ink = MeasuredPath(points((20, y + 2), (120, y + 12), (260, y - 12), (370, y - 2))).samples(count: 80)
        return (try #require(try pad.draw(ink).outcome), pad)
    }

    func loaded(_ features: [Feature], kinds: Set<GuideKind> = [.roads]) async -> Guides<Coordinate> {
        let guides = Guides.streets(from: source(features), kinds: kinds)
        await guides.loadTiles(for: view)
        return guides
    }

    func distance(of outcome: Outcome<Coordinate>, fromLineAt y: Double) -> Double {
        let meant = line(y).compactMap(view.point)
        return outcome.followed.joined().map(meant.distance).max() ?? .infinity
    }

    @Test(arguments: 0..<3) func aStreetIsFollowedAcrossTilesAndNotItsPavement(schema: Int) async throws {
        let features = [
            [
                Feature("transportation", ["class": "minor"], line(422)),
                Feature("transportation", ["class": "path"], line(432)),
            ],
            [
                Feature("roads", ["kind": "minor_road"], line(422)),
                Feature("roads", ["kind": "path", "kind_detail": "sidewalk"], line(432)),
            ],
            [
                Feature("streets", ["kind": "residential"], line(422)),
                Feature("streets", ["kind": "footway"], line(432)),
            ],
        ][schema]
        let (outcome, pad) = try await route(along: loaded(features))
        #expect(distance(of: outcome, fromLineAt: 422) < 0.5)
        #expect(outcome.followed.map(\.count) == [5])

        var alone = try TraceReplayer<Coordinate>(Trace(json: try #require(pad.trace).json.utf8))
        #expect(try alone.run().overlays == pad.model.overlays)
    }

    @Test(arguments: [GuideRank.street, .path]) func aLoneWayIsFollowedFromAfar(rank: GuideRank) throws {
        let view = try Viewport.phone(zoom: 14)
        let way = points((40, 400), (200, 390), (350, 400))
        var pad = Sketchpad(viewport: view, tool: .route)
        pad.guides = try Guides(paths: [way.compactMap(view.coordinate)], rank: rank)
        let outcome = try pad.draw(MeasuredPath(way.map { $0 + Vector(dx: 0, dy: 4) }).samples(count: 80)).outcome
        #expect(outcome?.followed.map(\.count) == [3])
    }

    @Test func onlyTheChosenKindsAboveGroundAreFollowed() async throws {
        let hidden = [
            Feature("transportation", ["class": "primary", "brunnel": "tunnel"], line(422)),
            Feature("transportation", ["class": "transit", "subclass": "subway"], line(424)),
        ]
        #expect(try await route(along: loaded(hidden, kinds: Set(GuideKind.allCases))).outcome.followed.isEmpty)
        let others: [(GuideKind, Feature)] = [
            (.rivers, Feature("waterway", ["class": "river"], line(422))),
            (.borders, Feature("boundary", [:], line(422))),
            (.railways, Feature("transportation", ["class": "rail"], line(422))),
            (.coasts, Feature("water", ["class": "lake"], line(422) + line(700).reversed(), isPolygon: true)),
        ]
        for (kind, feature) in others {
            #expect(try await route(along: loaded([feature])).outcome.followed.isEmpty)
            #expect(
                try await distance(of: route(along: loaded([feature], kinds: [kind])).outcome, fromLineAt: 422) < 0.5)
        }
    }

    @Test(arguments: 0..<10) func aBorderKeepsToOneCarriageway(seed: Int) async throws {
        let crossings = stride(from: 40.0, to: 380, by: 60).map {
            points(($0, 380), ($0, 470)).compactMap(view.coordinate)
        }
        var pad = Sketchpad(viewport: view, tool: .route)
        pad.guides = await loaded(
            ([line(416), line(428)] + crossings).map { Feature("transportation", ["class": "primary"], $0) })
        var hand = Hand.anyone(seed: seed)
        let outcome = try #require(
            try pad.draw(hand.follow(points((20, 424), (120, 434), (260, 410), (370, 420)))).outcome)
        #expect(min(distance(of: outcome, fromLineAt: 416), distance(of: outcome, fromLineAt: 428)) < 0.5)
    }

    @Test func theOutcomeSaysWhyNothingWasFollowed() async throws {
        let waiting = try route(along: .streets(from: source([]))).outcome
        #expect(waiting.guideProblem == .notLoaded && waiting.overlay != nil)
        #expect(try await route(along: loaded([])).outcome.guideProblem == .notCovered)
        let damaged = Guides.streets(from: StreetSource { _ in Data([0x1a, 9]) })
        await damaged.loadTiles(for: view)
        #expect(try route(along: damaged).outcome.guideProblem?.description.contains("cut off") == true)
    }

    @MainActor @Test func aControllerAsksForItsViewAndCancelsWhatItHasLeft() async throws {
        let (events, log) = AsyncStream.makeStream(of: (tile: TileID, isCancelled: Bool).self)
        let host = StillHost(view)
        let controller = DrawingController(host: host)
        controller.guides = .streets(
            from: StreetSource { tile in
                log.yield((tile, false))
                try? await Task.sleep(for: .seconds(600))
                log.yield((tile, true))
                return nil
            })
        let asked = try #require(await next(of: events, isCancelled: false))
        #expect(asked.zoom == 14 && [8414, 8415].contains(asked.x))
        host.viewport = try .phone(longitude: 100)
        controller.mapDidMove()
        #expect(await next(of: events, isCancelled: true).map { [8414, 8415].contains($0.x) } == true)
    }

    func next(of events: AsyncStream<(tile: TileID, isCancelled: Bool)>, isCancelled: Bool) async -> TileID? {
        await events.first { $0.isCancelled == isCancelled }?.tile
    }

    @Test func theCacheForgetsWhatWasLeftLongAgo() async throws {
        let requests = Locked([TileID]())
        let guides = Guides.streets(
            from: StreetSource { tile in
                requests.with { $0.append(tile) }
                return Data()
            })
        for longitude in [0, 0] { await guides.loadTiles(for: try .phone(longitude: Double(longitude))) }
        #expect(requests.with { Set($0).count == $0.count })
        for longitude in Array(1...60) + [0] { await guides.loadTiles(for: try .phone(longitude: Double(longitude))) }
        #expect(requests.with { all in all.count { $0 == all[0] } } == 2)
    }

    @Test(arguments: 0..<10) func aLargeHastyStrokeIsFollowedAsItsHalfIs(seed: Int) throws {
        let ring = points((0, 0), (200, -30), (400, 0), (380, 220), (400, 400), (190, 370), (0, 400), (30, 200))
        var hand = Hand.hasty(seed: seed)
        let ink = hand.circle(ring)
        func followed(at size: Double) throws -> Double {
            var pad = Sketchpad(tool: .lasso)
            pad.guides = try Guides(paths: [ring.closed.map { ($0.asVector * size).asPoint }])
            return try pad.draw(ink.map { ($0.asVector * size).asPoint }).outcome?.followed.sum(of: \.length) ?? 0
        }
        #expect(try followed(at: 2.5) > 0.9 * 2.5 * ring.perimeter)
    }
}

@MainActor private final class StillHost: MapHost {
    var viewport: Viewport

    init(_ viewport: Viewport) { self.viewport = viewport }

    func currentViewport() -> Viewport { viewport }
    func setDrawing(_ isDrawing: Bool) {}
    func show(_ preview: StrokePreview) {}
    func insert(_ overlay: Overlay<Coordinate>, below sibling: OverlayID?) {}
    func update(_ overlay: Overlay<Coordinate>) {}
    func remove(_ id: OverlayID) {}
}
