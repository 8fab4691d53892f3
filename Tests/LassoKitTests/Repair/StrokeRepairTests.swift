import Foundation
import HandMotion
import LassoKit
import TestSupport
import Testing

struct StrokeRepairTests {
    func lasso(_ stroke: [Point], policy: RepairPolicy = .intended) throws -> Outcome<Point> {
        var pad = Sketchpad(tool: .lasso)
        pad.settings.repair.policy = policy
        return try #require(try pad.draw(stroke).outcome)
    }

    func stroke(_ tangle: Tangle, seed: Int = 0) throws -> (stroke: [Point], meant: Area<Point>) {
        var hand = Hand(seed: seed)
        (hand.wobble, hand.rounding, hand.stride) = (1, 3, 3)
        let ((path, polygons), turn) = (tangle.ideal(random: &hand.random), hand.random.angle())
        let parts = try polygons.map { rings in
            try Area(shell: rings[0].placed(turnedBy: turn), holes: rings.dropFirst().map { $0.placed(turnedBy: turn) })
        }
        return (hand.follow(path.placed(turnedBy: turn)), try Area.union(of: parts))
    }

    @Test(arguments: Tangle.allCases) func eachTangleGivesTheRegionThatWasMeant(tangle: Tangle) throws {
        for seed in 0..<12 {
            let (stroke, meant) = try stroke(tangle, seed: seed)
            let area = try #require(try lasso(stroke).overlay?.area)
            #expect(try area.overlap(with: meant) > 0.88, "seed \(seed)")
            #expect(area.holeCount == meant.holeCount, "seed \(seed)")
            #expect(
                try GeometryBudget.deviation(
                    from: area.cut.rings.map(\.closed), to: meant.cut.rings.map(\.closed), on: .canvas) < 10,
                "seed \(seed)")
        }
    }

    @Test(arguments: [
        (Tangle.gap, RepairKind.closedGap), (.overshoot, .trimmedTail), (.spike, .removedSpike),
        (.cornerLoops, .removedSpeck), (.band, .keptHole), (.retraced, .mergedRetrace), (.star, .resolvedCrossing),
    ])
    func theReportSaysWhatWasDone(tangle: Tangle, kind: RepairKind) throws {
        #expect(try lasso(stroke(tangle).stroke).repairReport?.kinds.contains(kind) == true)
    }

    @Test func theReportHasThePlaceAndTheAreas() throws {
        let report = try #require(try lasso(stroke(.figureEight).stroke).repairReport)
        #expect(report.entries.contains { $0.location.distance(to: Point(x: 195, y: 422)) < 4 })
        #expect(report.areaBefore < 0.1 * report.areaAfter)
    }

    @Test func aCallerMayRefuseCrossingsOrKeepEveryFace() throws {
        #expect(try lasso(stroke(.figureEight).stroke, policy: .refuse).reason == .selfCrossing)
        #expect(try lasso(stroke(.gap).stroke, policy: .refuse).overlay != nil)
        #expect(try lasso(stroke(.cornerLoops).stroke, policy: .allFaces).overlay?.area?.parts.count ?? 0 >= 5)
        #expect(try lasso(stroke(.band).stroke, policy: .allFaces).overlay?.area?.holeCount == 0)
    }

    @Test func aRunUpAcrossAGapLeavesNoStump() throws {
        let loop = Ideal.polar(turns: 0.96) { _ in 100 }
        let area = try #require(
            try lasso(MeasuredPath([Point(x: 190, y: -70)] + loop).samples(count: 250)).overlay?.area)
        #expect(area.parts[0].shell.allSatisfy { $0.distance(to: .zero) < 104 })
    }

    @Test func aStraightStrokeHasNoArea() throws {
        var hand = Hand(seed: 1)
        #expect(try lasso(hand.follow(points((0, 0), (300, 40)))).reason == .noArea)
    }

    @Test func aTanglePastTheLimitIsRefused() {
        var random = SeededRandom(seed: 1)
        let noise = (0..<1_000).map { _ in Point(x: random.number(in: 0...390), y: random.number(in: 0...844)) }
        #expect(refusal { try lasso(noise) }.contains("limit of 20,000 crossings"))
    }

    @Test(arguments: 0..<20) func anyStrokeIsValidInsideItsHullTheSameBackwardsAndSettled(batch: Int) throws {
        var areaCount = 0
        for seed in 100 * batch..<100 * batch + 100 {
            var random = SeededRandom(seed: seed)
            var (point, heading) = (Point.zero, random.angle())
            let (curl, whim, step) = (
                random.number(in: -0.4...0.4), random.number(in: 0.1...1.5), random.number(in: 4...30)
            )
            let stroke = (0..<random.integer(in: 4...60)).map { _ in
                heading += curl + random.number(in: -whim...whim)
                point = (point + Vector(angle: heading) * step).rounded(decimals: seed % 3)
                return point
            }
            let (area, backwards) = (try lasso(stroke).overlay?.area, try lasso(stroke.reversed()).overlay?.area)
            // A stroke that stays near where it landed is a tap, and that depends on which end it was.
            guard Box(stroke).diagonal > 30 else { continue }
            #expect(area == backwards, "seed \(seed)")
            guard let area else { continue }
            areaCount += 1
            #expect(area.isValid, "seed \(seed)")
            #expect(
                try area.subtracting(Area(PlanarArea.convexHull(of: stroke))).size < 0.01 * area.perimeter,
                "seed \(seed)")
            let again = try PolygonRepairer().repair(polygons: area.parts.map { [$0.shell] + $0.holes })
            #expect(again.area == area, "seed \(seed)")
            #expect(again.report.entries.isEmpty, "seed \(seed)")
        }
        #expect(areaCount > 60)
    }

    @Test func aSliverBetweenARunUpAndTheClosingChordIsLeftOut() throws {
        var pad = Sketchpad(tool: .lasso)
        let stroke = points((0, 20), (70, 30), (0, 20), (0, 300), (300, 300), (300, 0), (210, 0))
        #expect(try pad.draw(stroke).finished?.area?.parts[0].shell.count == 6)
    }
}
