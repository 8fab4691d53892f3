import TestSupport
import Testing

@testable import LassoKit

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
}
