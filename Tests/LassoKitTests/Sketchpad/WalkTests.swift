import LassoKit
import TestSupport
import Testing

/// Generated walks round a field of 120 m by 80 m, on a canvas of metres.
struct WalkTests {
    var pad = Sketchpad(tool: .walk)
    let field = points((0, 0), (120, 0), (120, 80), (0, 80), (0, 0))

    func paced(_ path: [Point]) -> [Point] { MeasuredPath(path).samples(count: Int(path.length / 1.4)) }

    mutating func walk(_ places: some Sequence<Point>, accuracy: (Point) -> Double = { _ in 4 }) throws {
        for place in places { try pad.perform(.fix(at: place, accuracy: accuracy(place))) }
    }

    mutating func result() throws -> (size: Double, report: WalkReport<Point>) {
        let outcome = try pad.finish().outcome
        return (try #require(outcome?.overlay?.area?.size), try #require(outcome?.walkReport))
    }

    @Test mutating func aFixAtEachCornerGivesThoseCorners() throws {
        try walk(points((0, 0), (0, 15), (5, 30), (0, 45), (0, 60), (200, 60), (200, 0)))
        #expect(try result().size == 11_925)
    }

    @Test mutating func cornersAndWalkingMix() throws {
        try walk(points((0, 80)) + paced(points((0, 0), (120, 0))) + points((120, 80)))
        #expect(try result().size.isNear(9_600, share: 0.01))
    }

    @Test mutating func aLongPoorStretchIsKeptAndAWildFixIsNamed() throws {
        var places = paced(field)
        places[40] = Point(x: 56, y: -70)
        try walk(places) { $0.y > 40 ? 20 : 3 }
        let (size, report) = try result()
        #expect(size.isNear(9_600, share: 0.01) && report.fixesLeftOut == [40] && report.unwalkedStretches.isEmpty)
    }

    @Test mutating func severalLapsGiveTheirMedian() throws {
        try walk([-3.0, 0, 3].flatMap { paced(Box(field).expanded(by: $0).corners.closed) })
        let (size, report) = try result()
        #expect(size.isNear(9_600, share: 0.015) && report.lapCount == 3)
    }

    @Test mutating func theWayInAndBackIsDropped() throws {
        try walk(paced(points((-70, -40)) + field + points((-70, -38))))
        #expect(try result().size.isNear(9_600, share: 0.005))
    }

    @Test mutating func aWalkResumedTheOtherWayRoundIsWhole() throws {
        try walk(paced(Array(field[...2])) + paced(field[2...].reversed()))
        #expect(try result().size.isNear(9_600, share: 0.01))
    }

    @Test mutating func aSideThatNobodyWalkedIsReportedAndWidensTheDoubt() throws {
        try walk(paced(field))
        let whole = try result().report
        try walk(paced(field.dropLast()))
        let open = try result().report
        #expect(open.unwalkedStretches.count == 1 && open.unwalkedStretches[0].allSatisfy { abs($0.x) < 1 })
        #expect(open.areaUncertainty > 1.2 * whole.areaUncertainty)
    }

    @Test(arguments: [
        [SketchAction.discard, .undo], [.clear, .undo], [.select(tool: .edit), .select(tool: .walk)],
        [.select(tool: .pin), .discard, .undo, .select(tool: .walk)],
    ])
    mutating func anOpenWalkIsNotLost(actions: [SketchAction]) throws {
        try pad.perform(.outline(points((500, 0), (600, 0), (600, 50))))
        try walk(paced(field)[..<160])
        for action in actions { try pad.perform(action) }
        try walk(paced(field)[160...])
        #expect(try result().size.isNear(9_600, share: 0.01) && pad.model.count == 2)
    }

    @Test mutating func aWalkThatEnclosesNothingStaysOpen() throws {
        try walk(paced(points((0, 0), (200, 0))))
        #expect(try pad.finish().outcome?.reason == .noArea && pad.hasOpenOutline)
    }

    @Test(arguments: [1.0, 10, 19]) func aCommandDoesNotDependOnTheView(zoom: Double) throws {
        var pad = Sketchpad(viewport: try .phone(zoom: zoom), combine: .avoid)
        let plots = try [Area<Coordinate>.box(5, 52, 5.003, 52.001), .box(5, 52.0013, 5.001, 52.002)]
        for plot in plots { try pad.perform(.outline(plot.parts[0].shell)) }
        #expect(pad.model.overlays.map(\.area) == plots)
    }

}
