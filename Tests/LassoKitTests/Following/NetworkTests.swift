import TestSupport
import Testing

@testable import LassoGeometry
@testable import LassoKit
@testable import LassoRecognition
@testable import LassoRepair

struct NetworkTests {
    func edges(_ paths: [Point]...) -> [(Point, Point)] {
        let unranked = Dictionary(paths.flatMap(\.segments).map { ($0, GuideRank?.none) }) { first, _ in first }
        return Noding.edges(of: unranked, in: .plainCanvas).map { ($0.start, $0.end) }
    }

    /// A block with a long way round the top, and a short one along the bottom.
    var block: GuideNetwork {
        GuideNetwork(
            [points((-50, 0), (150, 0)), points((0, 0), (0, 80), (100, 80), (100, 0))].flatMap(\.segments),
            in: .plainCanvas)
    }

    func spot(_ x: Double, _ y: Double, in network: GuideNetwork) throws -> GuideNetwork.Spot {
        try #require(network.spots(near: Point(x: x, y: y), within: 1).first)
    }

    @Test func nodingCutsBothLinesWhereTheyCross() {
        let noded = edges(points((-10, 0), (10, 0)), points((0, -10), (0, 10)))
        #expect(noded.count { $0 == .zero || $1 == .zero } == 4)
    }

    @Test(arguments: [(0.5, 4), (3, 2)]) func aSideStreetJoinsOnlyIfItStopsJustShort(gap: Double, edgeCount: Int) {
        #expect(edges(points((-10, 0), (10, 0)), points((0, gap), (0, 10))).count == edgeCount)
    }

    @Test func theRouterTakesTheShorterWayRound() throws {
        let network = block
        var router = Router(network, longest: 1_000)
        let found = try router.legs(from: spot(0, 10, in: network), to: spot(100, 10, in: network))
        #expect(network.positions(along: try #require(found)) == points((0, 10), (0, 0), (100, 0), (100, 10)))
    }

    @Test(arguments: [(1_000.0, 160.0), (50, .infinity)])
    func theRouterGivesUpPastItsLongestWay(longest: Double, length: Double) throws {
        let network = block
        var router = Router(network, longest: longest)
        #expect(try router.length(from: spot(-30, 0, in: network), to: spot(130, 0, in: network)) == length)
    }

    @Test func aCrowdOfLinesIsTooDenseEvenIfTheyCoincideNearTheFinger() throws {
        var pad = Sketchpad(tool: .route)
        pad.guides = try Guides(paths: (0..<1_600).map { points((-60, 0), (260, 0), (300, Double($0))) })
        #expect(try pad.draw(points((0, 3), (100, 3), (200, 3))).warnings == [.guidesTooDense])
    }
}
