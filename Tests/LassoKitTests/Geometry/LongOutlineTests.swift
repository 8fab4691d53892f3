import HandMotion
import TestSupport
import Testing

@testable import LassoGeometry
@testable import LassoRepair

/// Shortcuts that are taken only for outlines of thousands of vertices.
struct LongOutlineTests {
    func jagged(count: Int, radius: Double, ripple: Double) -> Ring {
        (0..<count).map { step in
            let angle = 2 * .pi * Double(step) / Double(count)
            let wave = 1 + 0.2 * Vector(angle: 7 * angle).dy + ripple * Vector(angle: Double(step) / 3.7).dy
            return Point(x: 5, y: 52) + Vector(angle: angle) * (radius * wave)
        }
    }

    @Test(arguments: 0..<6) func aLocalCheckAgreesWithGEOS(seed: Int) throws {
        var random = SeededRandom(seed: seed)
        let area = try PlanarArea(mending: [[jagged(count: 2_500, radius: 500, ripple: 0.004)]])
        var verdicts = Set<Bool>()
        for _ in 0..<25 {
            var ring = area.rings[0]
            let (start, step) = (
                random.integer(in: 0...2_490), Vector(angle: random.angle()) * random.pick([0.3, 3, 30, 900])
            )
            for index in start...start + random.integer(in: 0...5) { ring[index] = ring[index] + step }
            let expected = try? PlanarArea.validating([[ring]]).get()
            #expect(try area.changed(to: [[ring]]) == expected)
            verdicts.insert(expected == nil)
        }
        #expect(verdicts.count == 2)
    }

    @Test(arguments: 0..<20) func aQuickClipIsTheIntersection(seed: Int) throws {
        var random = SeededRandom(seed: seed)
        let area = try PlanarArea(mending: [[jagged(count: 900, radius: 500, ripple: 0.1)]])
        let window = Box([Point.zero + Vector(angle: random.angle()) * random.number(in: 0...650)]).expanded(
            by: random.number(in: 5...90))
        let expected = try area.intersection(PlanarArea(mending: [[window.corners]]))
        #expect(try area.clipped(to: window).planarSize.isNear(expected.planarSize, within: 1e-6))
    }

    @Test func aDenseOutlineMeetsASmallBudget() throws {
        let area = try Area(shell: jagged(count: 20_000, radius: 1, ripple: 0.002).map(Coordinate.init(planar:)))
        let fitted = try GeometryBudget(maximumVertices: 200).fit(area)
        #expect(fitted.value.cut.positionCount <= 200 && fitted.value.isValid && fitted.deviation < 1_000)
    }
}
