import LassoFormats
import TestSupport
import Testing

@testable import LassoGeometry
@testable import LassoKit
@testable import LassoRecognition
@testable import LassoRepair

struct ErrorCodeTests {
    func code(_ body: () throws -> some Any) -> LassoError.Code? {
        do {
            _ = try body()
            return nil
        } catch {
            return (error as? LassoError)?.code
        }
    }

    @Test func aCanvasTraceOnAMapMixesSurfaces() {
        #expect(code { try TraceReplayer<Coordinate>(Trace()) } == .mixedSurfaces)
    }

    @Test func aMisspeltToolIsAnUnknownName() {
        #expect(code { try Trace(json: #"{"tool": "laso", "events": []}"#.utf8) } == .unknownName)
    }

    @Test func aLaterFormatIsANewerVersion() {
        #expect(code { try Trace(json: #"{"version": 2, "events": []}"#.utf8) } == .newerVersion)
    }

    @Test func aTouchInTheSkyIsAboveTheHorizon() throws {
        let corners = Corners(points((4, 52.02), (4.03, 52.02), (4.02, 52), (4.01, 52)).map(Coordinate.init(planar:)))
        let pitched = try Viewport(size: ViewSize(width: 390, height: 844), corners: #require(corners))
        var pad = Sketchpad(viewport: pitched, tool: .rectangle)
        #expect(code { try pad.draw(points((100, 400), (300, -2_000))) } == .aboveHorizon)
    }

    @Test func whatGEOSCannotDoIsATopologyFailure() {
        #expect(code { try GEOSContext.current.makeLine([.zero]) } == .topologyFailure)
    }

    @Test func aHistoryThatNamesStepsWhichAreNotThereIsInvalid() {
        var (model, patch) = (OverlayModel<Point>(), ModelPatch<Point>())
        patch.history = [.known(0..<3)]
        #expect(code { try model.apply(patch) } == .invalidInput)
    }
}
