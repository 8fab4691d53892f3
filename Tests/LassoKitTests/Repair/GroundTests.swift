import Foundation
import HandMotion
import LassoKit
import TestSupport
import Testing

struct GroundTests {
    @Test func aHoleThatOnlyGrazesItsShellIsAPolygon() throws {
        let rings = [points((0, 0), (1, 0), (1, 1), (0, 1)), points((0.9999, 0.5), (9, 0), (9, 9), (1, 9))]
        #expect(try #require(try PolygonRepairer().repair(polygons: [rings]).area).size.isNear(71, within: 0.01))
    }

    /// Jagged rings of any size lie anywhere, in any order. The yardstick is the ground that both of MakeValid's
    /// methods keep: the one by structure, and the one that takes what an odd number of rings go round.
    @Test(arguments: 0..<200) func repairNeverLosesMuchOfMakeValidsGroundInSilence(seed: Int) throws {
        var random = SeededRandom(seed: seed)
        let rings = (0..<random.integer(in: 2...4)).map { _ in
            Ideal.regular(sides: 9, radius: random.pick([10, 30, 100])).map { corner in
                Point(x: corner.x * random.number(in: 0.8...1.2), y: corner.y * random.number(in: 0.8...1.2))
            }.placed(at: Point(x: random.number(in: -90...90), y: random.number(in: -20...20)))
        }
        let result = try PolygonRepairer().repair(polygons: [rings])
        let odd = try rings.map { try Area<Point>(PlanarArea(mending: [[$0]])) }.reduce(Area<Point>(.empty)) {
            try Area.union(of: [$0.subtracting($1), $1.subtracting($0)])
        }
        let yardstick = try Area<Point>(PlanarArea(mending: [rings])).intersection(odd)
        let lost = try result.area.map(yardstick.subtracting)?.size ?? yardstick.size
        #expect(
            lost <= 0.03 * result.report.areaAfter || result.report.isLargeChange)
    }

    @Test(arguments: [false, true]) func aBoxOverACountryIsTheSameOnASphere(covers: Bool) throws {
        let box = try Area<Coordinate>.box(-125, 25, -67, 49)
        let ring = try GeometryBudget(coversOriginal: covers, isSpherical: true).fit(box).value.parts[0].shell
        let arcs = zip(ring, ring.dropFirst() + ring.prefix(1)).flatMap { start, end in
            (0..<8).map { arc(start, end, Double($0) / 8) }
        }
        let read = try Area(shell: arcs)
        #expect(try read.overlap(with: box) > 0.995)
        #expect(try !covers || box.subtracting(read).isEmpty)
    }

    @Test func aBudgetThatWasMetIsStillMetOnASphere() throws {
        let budget = GeometryBudget(maximumVertices: 12, isSpherical: true)
        #expect((6...12).contains(try budget.fit(Area<Coordinate>.box(-125, 25, -67, 49)).value.cut.positionCount))
    }

    @Test func anAreaOverAHemisphereGetsAWarning() throws {
        let ring = (-4...4).map { Coordinate(latitude: -60, longitude: Double($0) * 40) }
        let world = try Area(shell: ring + ring.reversed().map { Coordinate(latitude: 60, longitude: $0.longitude) })
        #expect(
            GeometryBudget(isSpherical: true).warning(forAreaOf: world.size, on: .map)?.contains("hemisphere") == true)
    }

    func arc(_ start: Coordinate, _ end: Coordinate, _ share: Double) -> Coordinate {
        func ray(_ place: Coordinate) -> SIMD3<Double> {
            let (north, east) = (place.latitude.radians, place.longitude.radians)
            return [cos(north) * cos(east), cos(north) * sin(east), sin(north)]
        }
        let mixed = ray(start) * (1 - share) + ray(end) * share
        return Coordinate(
            latitude: atan2(mixed.z, hypot(mixed.x, mixed.y)).degrees, longitude: atan2(mixed.y, mixed.x).degrees)
    }
}
