import HandMotion
import LassoKit
import TestSupport
import Testing

struct StoredRepairTests {
    let square = points((0, 0), (10, 0), (10, 10), (0, 10))
    let repairer = PolygonRepairer<Point>()

    @Test func aValidPolygonKeepsItsVertices() throws {
        let result = try repairer.repair(points((0, 0), (0, 10), (0, 10), (10, 10), (10, 0), (0, 0)))
        #expect(result.area?.parts.first?.shell == square)
        #expect(Set(result.report.kinds) == [.rewound, .removedRepeats])
    }

    @Test func aBowTieKeepsBothTrianglesHoweverUnequal() throws {
        let area = try repairer.repair(points((0, 0), (105, 5), (105, 0), (0, 100))).area
        #expect(area?.parts.count == 2)
    }

    @Test func aDenseRingLosesItsTailsButNotAListedIsland() throws {
        var hand = Hand(seed: 1)
        let ring = hand.follow(Tangle.overshoot.ideal(random: &hand.random).path)
        let result = try repairer.repair(polygons: [[ring], [points((300, 0), (301, 0), (301, 1))]])
        #expect(result.area?.parts.count == 2)
        #expect(result.report.kinds.contains(.trimmedTail))
        #expect(try result.area?.contains(Point(x: 300.8, y: 0.2)) == true)
    }

    @Test func holesStayHolesAndOverlapsAreUnited() throws {
        let shifted = square.map { $0 + Vector(dx: 5, dy: 5) }
        #expect(try repairer.repair(polygons: [[square, square.map { $0 + Vector(dx: 2, dy: 2) }]]).area?.size == 36)
        #expect(try repairer.repair(polygons: [[square], [shifted]]).area?.size == 175)
    }

    @Test func aRingWithNoAreaGivesNone() throws {
        #expect(try repairer.repair(points((0, 0), (1, 1), (2, 2))).area == nil)
    }

    @Test func aLongEdgeGoesTheShortWayUnlessAsked() throws {
        let ring = points((170, 0), (-170, 0), (-170, 10), (170, 10)).map(Coordinate.init(planar:))
        var repairer = PolygonRepairer<Coordinate>()
        let short = try #require(try repairer.repair(ring).area)
        repairer.longEdges = .longWay
        #expect(try repairer.repair(ring).area?.size.isNear(17 * short.size, share: 1e-6) == true)
    }

    @Test(arguments: 0..<10) func anyRingsComeOutValidAndStaySo(batch: Int) throws {
        var random = SeededRandom(seed: batch)
        var repaired = 0
        defer { #expect(repaired > 50) }
        for _ in 0..<60 {
            let polygons = (0..<random.integer(in: 1...2)).map { _ in
                (0..<random.integer(in: 1...2)).map { _ in
                    (0..<random.integer(in: 3...9)).map { _ in
                        Point(x: Double(random.integer(in: 0...8)), y: Double(random.integer(in: 0...8)))
                    }
                }
            }
            guard let area = try repairer.repair(polygons: polygons).area else { continue }
            #expect(area.isValid)
            let hull = try Area<Point>(PlanarArea.convexHull(of: Array(polygons.joined().joined())))
            #expect(try area.subtracting(hull).size < 1e-9, "repair invented ground")
            repaired += 1
            #expect(try repairer.repair(polygons: area.parts.map { [$0.shell] + $0.holes }).area == area)
        }
    }
}
