import Foundation
import HandMotion
import LassoFormats
import LassoKit
import TestSupport
import Testing

struct ReplayTests {
    /// A clock that notes how long it was asked to sleep, and does not.
    final class StoppedClock: Clock, @unchecked Sendable {
        let now = ContinuousClock.now
        let minimumResolution = Duration.zero
        var waits: [Duration] = []

        func sleep(until deadline: ContinuousClock.Instant, tolerance: Duration?) { waits.append(deadline - now) }
    }

    func differences<P: Position>(_ name: String, from other: String, on _: P.Type) throws -> [OverlayComparison
        .Difference]
    {
        let trace = try Project.trace(name)
        var replayer = try TraceReplayer<P>(trace)
        let expected = try OverlayModel<P>(geoJSON: Project.data("Traces/\(other).expected.geojson"))
        return try OverlayComparison(viewport: trace.viewport).differences(between: replayer.run(), and: expected)
    }

    @Test func aComparisonNamesTheIDAndThePropertiesThatDiffer() throws {
        func model(id: OverlayID, crop: JSONValue) throws -> OverlayModel<Point> {
            var field = Overlay<Point>(id: id, try .polygon(.box(0, 0, 100, 100)))
            field.properties = ["crop": crop, "year": 2026]
            var model = OverlayModel<Point>()
            model.add(field)
            return model
        }
        var comparison = OverlayComparison(viewport: nil)
        comparison.details = [.ids, .properties]
        let found = try comparison.differences(between: model(id: "a", crop: "oats"), and: model(id: "b", crop: "rye"))
        #expect(found.map(\.description) == [#"a: expected the id "b""#, #"a: properties differ: "crop""#])
    }

    @Test(arguments: Project.traceNames) func eachExampleGivesItsExpectedResult(name: String) throws {
        let found =
            try name == "canvas"
            ? differences(name, from: name, on: Point.self) : differences(name, from: name, on: Coordinate.self)
        #expect(found.isEmpty)
        let trace = try Project.trace(name)
        if let label = trace.label { #expect(try ShapeRecognizer().recognize(trace.strokes()).best.kind.name == label) }
    }

    @Test(arguments: Project.traceNames.filter { $0 != "canvas" })
    func playingWithoutPreviewsGivesTheSameModel(name: String) throws {
        var quick = try TraceReplayer<Coordinate>(Project.trace(name))
        var (watched, updateCount) = (quick, 0)
        #expect(try quick.run() == watched.run { _ in updateCount += 1 })
        #expect(updateCount == quick.playedCount)
    }

    @Test func aComparisonSaysWhatDiffersAndByHowMuch() throws {
        let found = try differences("circle", from: "triangle", on: Coordinate.self)
        #expect(
            found.prefix(2).map(\.description) == [
                "shape-1: kind is circle, expected polygon", "shape-1: shape is circle, expected triangle",
            ])
        #expect(found.last?.distance ?? 0 > 30)
    }

    @Test func aRecordingReplaysToWhatWasSeenLive() throws {
        var (pad, hand) = (Sketchpad(viewport: try .phone(), combine: .union), Hand(seed: 1))
        pad.settings.snapping.shapes = []
        pad.isRecording = true
        for touch in hand.circle(Ideal.ellipse(200, 200).placed()).touches(startingAt: 86_400) { try pad.handle(touch) }
        let trace = try #require(pad.trace)
        var replayer = try TraceReplayer<Coordinate>(Trace(json: trace.json.utf8))
        #expect(try replayer.run().overlays == pad.model.overlays)
        #expect(pad.model.overlays.map(\.shape) == [.freeform])
        #expect(trace.events.compactMap(\.time).first == 0)
    }

    @Test func pacedPlayWaitsOnTheCallersClockAndNeverBackwards() async throws {
        let touches = zip([5, 5.5, 5.25, 7], points((0, 0), (9, 9), (20, 20), (50, 50)).touches()).map {
            Touch($1.phase, at: $1.location, time: $0)
        }
        var replayer = try TraceReplayer<Point>(Trace(events: touches.map(TraceEvent.touch)))
        let clock = StoppedClock()
        let model = try await replayer.play(on: clock) { _ in }
        #expect(clock.waits == [.seconds(0.5), .seconds(2)])
        #expect(model.count == 1)
    }

    @Test func aRefusalNamesItsEventAndPlayingGoesOn() throws {
        var trace = Trace(strokes: [points((0, 0), (90, 90))])
        trace.events.insert(.action(.viewport(try .phone())), at: 0)
        var replayer = try TraceReplayer<Point>(trace)
        #expect(refusal { try replayer.step() }.hasPrefix("event 1: "))
        #expect(try replayer.run().count == 1)
    }

    @Test func manyThreadsGiveTheSameBytesAsOne() async throws {
        let traces = try Project.traceNames.map(Project.trace).filter { $0.viewport != nil }
        @Sendable func documents() throws -> [String] {
            try traces.map { trace in
                var replayer = try TraceReplayer<Coordinate>(trace)
                return try replayer.run().geoJSON()
            }
        }
        let threads = (0..<8).map { _ in
            Task {
                try await withCheckedThrowingContinuation { continuation in
                    Thread.detachNewThread { continuation.resume(with: Result(catching: documents)) }
                }
            }
        }
        let alone = try documents()
        for thread in threads { #expect(try await thread.value == alone) }
    }
}
