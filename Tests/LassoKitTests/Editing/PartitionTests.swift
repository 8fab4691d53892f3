import TestSupport
import Testing

@testable import LassoGeometry
@testable import LassoKit
@testable import LassoRecognition
@testable import LassoRepair

struct PartitionTests {
    /// Two squares that overlap by a strip, with ink across the first alone.
    func partition() throws -> Partition {
        let areas = try [Area<Point>.box(0, 0, 100, 100), .box(80, 0, 180, 100)].map(\.joined)
        return try Partition(of: areas, ink: [points((30, -10), (30, 110))], in: .plainCanvas)
    }

    @Test func eachFaceKnowsWhoHoldsIt() throws {
        let partition = try partition()
        let faces = partition.faces.indices.sorted { partition.faces[$0].interior.x < partition.faces[$1].interior.x }
        #expect(faces.map { partition.faces[$0].holders } == [[0], [0], [0, 1], [1]])
        #expect(faces.map { partition.size(of: [$0]) } == [3_000, 5_000, 2_000, 8_000])
    }

    @Test func givingARegionAwayTakesItFromEveryOtherOwner() throws {
        var partition = try partition()
        partition.give(partition.held(by: 1), to: 1)
        #expect(partition.size(of: partition.owned(by: 0)) == 8_000)
    }

    @Test func aRegionsMeanWidthIgnoresTheEdgesWithinIt() throws {
        let partition = try partition()
        #expect(partition.meanWidth(of: partition.held(by: 0)) == 50)
    }

    /// A wall leaves a strip of the field beyond it: a fragment if it is narrow, and under 2% of the rest.
    @Test(arguments: [(wall: 298.0, fragments: 1), (wall: 280, fragments: 0)])
    func onlyASmallPieceThatIsCutOffIsAFragment(wall: Double, fragments: Int) throws {
        let areas = try [Area<Point>.box(0, 0, 300, 100), .box(wall - 10, -10, wall, 110)].map(\.joined)
        var partition = try Partition(of: areas, in: .plainCanvas)
        partition.give(partition.held(by: 1), to: 1)
        #expect(partition.fragments(of: 0).count == fragments)
    }

    @Test func aNewAreaKeepsItsOwnSlitAndLosesTheGapToItsNeighbour() throws {
        var pad = Sketchpad()
        try pad.use(.rectangle, .separate, points((0, 0), (100, 100)))
        // A command is judged in a view that it fills, in which these are a few points wide.
        let slit = points((200, 49.7), (150, 49.7), (150, 50.3), (200, 50.3))
        let outline = points((100.4, 0), (200, 0)) + slit + points((200, 100), (100.4, 100))
        try pad.perform(.select(tool: .polygon, combine: .avoid))
        let area = try pad.perform(SketchAction(.outline(outline))).finished?.area
        #expect(try area?.contains(each: points((100.2, 50), (170, 50))) == [true, false])
    }
}
