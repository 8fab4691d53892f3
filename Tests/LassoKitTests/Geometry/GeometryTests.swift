import HandMotion
import TestSupport
import Testing

@testable import LassoGeometry
@testable import LassoKit
@testable import LassoRecognition
@testable import LassoRepair

struct GeometryTests {
    @Test func cullingKeepsTheVerticesWhoseEdgesMayCrossTheWindow() {
        let path = points((5, 5), (20, 5), (30, 6), (40, 7), (20, 8), (5, 8))
        let window = Box(x: 0, y: 0, width: 10, height: 10)
        #expect(path.culled(to: window) == points((5, 5), (20, 5), (20, 8), (5, 8)))
    }

    @Test(arguments: 0..<40) func simplifyingStaysWithinItsTolerance(seed: Int) {
        let stroke = GeneratedDrawing(.neighbourhood, seed: seed).strokes[0]
        let simple = stroke.simplified(tolerance: 2)
        #expect(simple.count < stroke.count)
        #expect(simple.first == stroke.first)
        #expect(simple.last == stroke.last)
        #expect(stroke.allSatisfy { simple.distance(to: $0) <= 2 })
    }

    @Test func simplifyingALongZigzagKeepsEveryPoint() {
        let zigzag = (0..<5_000).map { (step: Int) in Point(x: Double(step * 10), y: step.isMultiple(of: 2) ? 0 : 50) }
        #expect(zigzag.simplified(tolerance: 1) == zigzag)
    }

    @Test func crossingsAreFoundOnceAndJointsNotAtAll() throws {
        #expect(try Crossings.of([points((0, 0), (2, 2), (2, 0), (0, 2)).closed]) == points((1, 1)))
        #expect(try Crossings.of([Ideal.star(radius: 100).closed]).count == 5)
        #expect(try Crossings.of([Ideal.ellipse(100, 50).closed]).isEmpty)
    }

    @Test func anEllipsesPolygonHasItsArea() {
        let ring = Ellipse(center: .zero, majorRadius: 300, minorRadius: 40, angle: 1).outline
        #expect(ring.signedArea.isNear(.pi * 300 * 40, share: 1e-9))
    }

    @Test func cleaningDropsRepeatsJitterAndTheHook() {
        let line = (0...50).map { Point(x: Double($0) * 4, y: 0) }
        let tremor = points((0, 0), (0, 0), (0.2, 0.3))
        #expect((tremor + line + points((197, 3), (194, 5))).cleaned == line)
    }

    @Test(arguments: 0..<30) func skippingAheadFindsTheSameJoinAsTryingEveryPair(seed: Int) {
        var hand = Hand.anyone(seed: seed)
        let path = MeasuredPath(hand.follow(Tangle.allCases[seed % 13].ideal(random: &hand.random).path))
        let (samples, step) = (path.samples(count: 80), path.length / 79)
        let (first, second) = (Array(samples.prefix(40)), Array(samples.reversed().prefix(40)))
        let costs = first.indices.flatMap { one in
            second.indices.map {
                first[one].distance(to: second[$0]) + Join.trimCost * Double(one + $0) * step
            }
        }
        let join = Join(between: first, and: second, step: step) { _, _ in true }
        let cost = join.gap + Join.trimCost * (join.firstTrim + join.secondTrim)
        #expect(cost.isNear(costs.min() ?? 0, within: 1e-9))
    }

    @Test func aHomographyTakesARectanglesCornersToTheirPlacesAndBack() throws {
        let quad = points((10, 5), (90, 0), (70, 60), (30, 50))
        let map = Homography(width: 40, height: 20, to: (quad[0], quad[1], quad[2], quad[3]))
        for (corner, place) in zip(Box(x: 0, y: 0, width: 40, height: 20).corners, quad) {
            #expect(try #require(map.apply(to: corner)).distance(to: place) < 1e-9)
            #expect(try #require(map.inverse.apply(to: place)).distance(to: corner) < 1e-9)
        }
    }

    @Test func aSectionOfAPathHasItsCornersAndNewEnds() {
        let path = MeasuredPath(points((0, 0), (10, 0), (10, 10), (0, 10)))
        #expect(path.section(from: 5, to: 22.5) == points((5, 0), (10, 0), (10, 10), (7.5, 10)))
    }

    @Test(arguments: [(0.0, 2), (8, 1), (20, 0)]) func windingCountsTheLaps(x: Double, laps: Int) {
        let ring = Ideal.rectangle(20, 20) + Ideal.rectangle(10, 10)
        #expect(abs(ring.winding(around: Point(x: x, y: 1))) == laps)
    }
}
