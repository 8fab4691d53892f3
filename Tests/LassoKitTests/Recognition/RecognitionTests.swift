import Foundation
import HandMotion
import LassoKit
import TestSupport
import Testing

struct RecognitionTests {
    func best(_ ring: [Point], seed: Int = 1, laps: Double = 1.02, options: SnapOptions = SnapOptions()) throws
        -> ShapeCandidate
    {
        var hand = Hand(seed: seed)
        return try ShapeRecognizer(options: options).recognize([hand.circle(ring, laps: laps)]).best
    }

    /// The seeds are not among those that the weights were fitted to.
    @Test(arguments: GeneratedDrawing.Sort.allCases) func generatedDrawingsGetTheirLabel(sort: GeneratedDrawing.Sort)
        throws
    {
        let kinds = try (0..<100).map {
            try ShapeRecognizer().recognize(GeneratedDrawing(sort, seed: $0).strokes).best.kind
        }
        #expect(kinds.count { $0.name == sort.label } >= 96)
    }

    @Test(arguments: 0..<8) func aLongThinRectangleIsARectangle(seed: Int) throws {
        #expect(try best(Ideal.rectangle(320, 34).placed(turnedBy: Double(seed)), seed: seed).kind == .rectangle)
    }

    @Test(arguments: 0..<8) func aLevelLineIsALevelLine(seed: Int) throws {
        var hand = Hand(seed: seed)
        let line = try ShapeRecognizer(options: SnapOptions(levelingAngle: 5)).recognize([
            hand.follow(points((40, 300), (340, 308)))
        ]).best
        #expect(line.kind == .line)
        #expect(line.outline[0].y.isNear(line.outline[1].y, within: 1e-9))
    }

    @Test(arguments: [5, 6], 0..<6) func pentagonsAndHexagonsGetTheirCorners(sides: Int, seed: Int) throws {
        let shape = try best(Ideal.regular(sides: sides, radius: 130).placed(turnedBy: Double(seed)), seed: seed)
        #expect(shape.kind == .polygon)
        #expect(shape.corners?.count == sides)
    }

    @Test(arguments: [0.0, 25, 70], [0.88, 1, 1.15, 2.2])
    func aRectangleIsFoundEitherWayTurnedUnfinishedOrOverdrawn(degrees: Double, laps: Double) throws {
        let ring = Ideal.rectangle(240, 140).placed(turnedBy: degrees.radians)
        for shape in try [ring, ring.reversed()].map({ try best($0, laps: laps) }) {
            #expect(shape.kind == .rectangle)
            #expect(!shape.isSquare)
            #expect(shape.length?.isNear(240, within: 8) == true)
            #expect(shape.width?.isNear(140, within: 8) == true)
            #expect(shape.angle?.isNear(degrees, within: degrees == 0 ? 1e-9 : 2) == true)
        }
    }

    @Test func anLShapedFieldGetsItsCorners() throws {
        let field = Ideal.ell(240, 220).placed(turnedBy: 0.5)
        let corners = try #require(try best(field).corners)
        #expect(corners.count == 6)
        #expect(field.allSatisfy { ideal in corners.contains { $0.distance(to: ideal) < 12 } })
    }

    @Test func circlesNeedNotBeRoundAndSquaresAreTold() throws {
        let circle = try best(Ideal.ellipse(240, 200).placed())
        #expect(circle.kind == .circle)
        #expect(circle.radius?.isNear(110, within: 3) == true)
        #expect(try best(Ideal.ellipse(240, 140).placed()).kind == .ellipse)
        #expect(try best(Ideal.rectangle(200, 194).placed()).isSquare)
    }

    @Test func aSpiralIsNoCircleButRepeatedLapsAre() throws {
        var hand = Hand(seed: 1)
        let spiral = hand.follow(Ideal.polar(turns: 2.4) { 130 - 6 * $0 }.placed())
        #expect(try ShapeRecognizer().recognize([spiral]).best.kind == .freeform)
        #expect(try best(Ideal.ellipse(220, 210).placed(), laps: 2.4).kind == .circle)
    }

    @Test(arguments: 0..<10) func aSnapNeverLeavesTheInk(seed: Int) throws {
        var (hand, eager) = (Hand(seed: seed), SnapOptions())
        (eager.shapes, eager.minimumConfidence) = ([.triangle, .rectangle, .polygon], 0)
        let there = hand.circle(Ideal.regular(sides: 3, radius: 120).placed(), laps: 1.06)
        for strokes in [[there + there.reversed()], [there, there]] {
            #expect(try ShapeRecognizer(options: eager).recognize(strokes).best.residual < 40)
        }
    }

    @Test func strokesMayComeInAnyOrderAndDirection() throws {
        var hand = Hand(seed: 2)
        let box = Ideal.rectangle(200, 120).placed()
        let sides = [(0, 1), (3, 2), (0, 3), (2, 1)].map { hand.follow([box[$0], box[$1]]) }
        #expect(try ShapeRecognizer().recognize(sides).best.kind == .rectangle)
    }

    @Test(arguments: [0.3, 1, 8]) func sizeAndSamplingRateDoNotMatter(scale: Double) throws {
        let stroke = GeneratedDrawing(.triangle, seed: 4).strokes.map {
            $0.map { Point(x: $0.x * scale, y: $0.y * scale) }
        }
        for count in [24, 2_000] {
            #expect(
                try ShapeRecognizer().recognize(stroke.map { MeasuredPath($0).samples(count: count) }).best.kind
                    == .triangle)
        }
    }

    @Test func theCallerChoosesWhatSnaps() throws {
        var options = SnapOptions()
        let oval = Ideal.ellipse(220, 200).placed()
        options.shapes = [.rectangle]
        #expect(try best(oval, options: options).kind == .freeform)
        options.shapes = [.circle]
        let circle = try best(oval, options: options)
        #expect(circle.kind == .circle)
        options.minimumConfidence = (circle.confidence + 1) / 2
        #expect(try best(oval, options: options).kind == .freeform)
    }

    @Test func runnersUpShareTheConfidenceAndFitWorse() throws {
        let recognition = try ShapeRecognizer().recognize(GeneratedDrawing(.triangle, seed: 1).strokes)
        #expect(([recognition.best] + recognition.runnersUp).sum(of: \.confidence).isNear(1, within: 1e-9))
        #expect(
            try #require(recognition.runnersUp.first { $0.kind == .circle }).residual > 3 * recognition.best.residual)
    }

    @Test func aTapIsAPointAndNothingIsRefused() throws {
        #expect(try ShapeRecognizer().recognize([points((5, 5), (7, 6))]).best.kind == .point)
        #expect(refusal { try ShapeRecognizer().recognize([[]]) }.contains("empty"))
        #expect(refusal { try ShapeRecognizer().recognize([points((.nan, 0))]) }.contains("finite"))
    }

    @Test(arguments: [(width: 104.0, isSquare: true), (width: 113, isSquare: false)])
    func sidesWithinATenthOfEachOtherMakeASquare(width: Double, isSquare: Bool) throws {
        var pad = Sketchpad()
        let ink = MeasuredPath(Ideal.rectangle(width, 100).placed().closed).samples(count: 120)
        let box = try #require(try pad.draw(ink).finished?.area?.box)
        #expect(box.width.isNear(box.height, within: 0.01) == isSquare)
    }
}
