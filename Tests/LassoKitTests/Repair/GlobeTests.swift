import Foundation
import HandMotion
import LassoFormats
import TestSupport
import Testing

@testable import LassoGeometry
@testable import LassoKit
@testable import LassoRecognition
@testable import LassoRepair

struct GlobeTests {
    func squareDegrees(_ area: Area<Coordinate>) -> Double { area.cut.rings.sum(of: \.signedArea) }

    @Test(arguments: [
        ("176 10, 180 10, -180 14, 176 14", 16.0), ("-226 22, 28 22, 28 54, -226 54", 8_128),
        ("170 0, 180 0, -180 0, -170 0, -170 10, -180 10, 180 10, 170 10", 200),
        ("-180 -90, 180 -90, 180 90, -180 90", 64_800), ("-180 0, 0 0, 180 0, 180 10, -180 10", 3_600),
        ("179 0, 180.0000000000001 0, 180.0000000000001 1, 179 1", 1),
        ("-180 -70, -60 -60, 60 -60, 180 -70, 180 -90, -180 -90", 9_600),
    ])
    func aRingIsReadAsMeantAndItsResultReadsBack(ring: String, expected: Double) throws {
        let area = try Area<Coordinate>(wkt: "POLYGON ((\(ring)))".utf8)
        #expect(squareDegrees(area).isNear(expected, share: 1e-9))
        let again = try PolygonRepairer<Coordinate>().repair(polygons: area.wrappedParts.map { [$0.shell] + $0.holes })
        #expect(again.area?.cut == area.cut)
        #expect(again.report.kinds.isEmpty)
    }

    @Test func aStripOfOverHalfTheWorldKeepsToItsParallelsOnASphere() throws {
        let strip = try Area<Coordinate>(wkt: "POLYGON ((-100 50, 0 50, 100 50, 100 51, 0 51, -100 51, -100 50))".utf8)
        var budget = GeometryBudget()
        budget.isSpherical = true
        let fitted = try budget.fit(strip).value
        #expect(fitted.size.isNear(strip.size, share: 1e-6))
        let rim = fitted.cut.rings[0].closed
        #expect(zip(rim, rim.dropFirst()).allSatisfy { $0.distance(to: $1) < 5 })
    }

    @Test func aRingRoundAPoleHasOneAreaFromAnyFirstVertex() throws {
        let ring = points(
            (0, -70), (20, -70), (20, -75), (-20, -75), (-20, -80), (60, -80), (120, -70), (-120, -70), (-60, -70))
        for first in ring.indices {
            let turned = (ring[first...] + ring[..<first]).map(Coordinate.init(planar:))
            #expect(squareDegrees(try #require(try PolygonRepairer().repair(turned).area)) == 6_300)
            #expect(squareDegrees(try #require(try PolygonRepairer().repair(turned.reversed()).area)) == 6_300)
        }
    }

    @Test(arguments: [
        (-130.0, 60.0, 20.0, 70.0, 190.0), (-170, 170, -60, 70, 340), (177, -178, -19, -16, 5), (170, -170, 40, 50, 20),
    ])
    func aLongEdgeGoesTheShortWayOnlyBeyondDoubt(
        west: Double, east: Double, south: Double, north: Double, width: Double
    ) throws {
        let ring = points((west, south), (east, south), (east, north), (west, north))
        let result = try PolygonRepairer().repair(ring.map(Coordinate.init(planar:)))
        #expect(squareDegrees(try #require(result.area)) == width * (north - south))
        #expect(result.isAmbiguous == (width > 180))
    }

    @Test(arguments: [(3.0, 38.0), (6, -55), (8, 64)]) func aDrawingMeansTheSameOnASphere(
        zoom: Double, latitude: Double
    ) throws {
        var pad = Sketchpad(viewport: try .phone(latitude: latitude, zoom: zoom), tool: .rectangle)
        let drawn = try #require(try pad.draw(points((30, 400), (360, 450))).finished)
        let area = try #require(drawn.area)
        let ring = area.parts[0].shell.map(\.planar).closed
        let curved = zip(ring, ring.dropFirst()).flatMap { start, end in
            (0..<16).map { Coordinate(planar: Sphere.position(from: start, to: end, at: Double($0) / 16)) }
        }
        #expect(try Area(shell: curved).overlap(with: area) > 0.995)
        #expect(Controls(of: drawn, in: Projection(pad.viewport), reach: 10).corners.uniqued().count == 4)
    }

    @Test func aSmallDrawingGainsNoVertex() throws {
        var pad = Sketchpad(viewport: try .phone(zoom: 13), tool: .rectangle)
        #expect(try pad.draw(points((30, 400), (360, 420))).finished?.area?.parts[0].shell.count == 4)
    }

    @Test(arguments: [nil, 1]) func aGreatCircleIsKeptFromCuttingThroughAStrip(precision: Int?) throws {
        let strip = try Area(
            shell: points((0, 50), (20, 50), (20, 50.3), (10, 50.3), (0, 50.3)).map(Coordinate.init(planar:)))
        var budget = GeometryBudget()
        (budget.isSpherical, budget.precision) = (true, precision)
        let fitted = try budget.fit(strip)
        #expect(fitted.value.parts[0].shell.contains(Coordinate(latitude: 50, longitude: 10)))
        #expect(fitted.deviation < 1)
    }

    @Test(arguments: 0..<4) func aLargerCoveringBudgetNeverCoversMore(seed: Int) throws {
        var random = SeededRandom(seed: seed)
        let area = try Area(shell: Ideal.neighbourhood(radius: 100, lumpiness: 0.2, random: &random))
        var budget = GeometryBudget()
        budget.coversOriginal = true
        let sizes = try (5...20).map { vertices in
            budget.maximumVertices = vertices
            return try budget.fit(area).value.size
        }
        #expect(sizes == sizes.sorted(by: >))
        #expect(sizes[sizes.count - 1] < sizes[0])
    }

    @Test func nearAPoleCoversAreComparedOnTheGround() throws {
        let ring = points(
            (163.0672, 80.5555), (-134.4325, 81.9612), (-106.0476, 78.124), (-50.8212, 77.2098), (-13.6385, 79.4627),
            (29.0824, 82.9434), (67.1594, 84.371), (119.067, 78.4544))
        let area = try Area(shell: ring.map { Coordinate(latitude: $0.y, longitude: $0.x) })
        let sizes = try (5...11).map {
            try GeometryBudget(maximumVertices: $0, coversOriginal: true).fit(area).value.size
        }
        #expect(sizes == sizes.sorted(by: >))
    }

    @Test func aSliverDoesNotBlockEncodedPolylines() throws {
        var model = OverlayModel<Coordinate>()
        model.add(
            Overlay(id: "field", try .polygon(.box(4, 52, 5, 53))),
            Overlay(id: "sliver", try .polygon(.box(6, 52, 7, 52.000_001))))
        #expect(try model.encodedPolylines().count == 2)
    }

    /// It crosses the antimeridian three times, at 60°, 70° and 80°.
    @Test func aCapWithAFoldAtTheAntimeridianIsClosedFromTheCrossingNearestThePole() throws {
        let coast = points(
            (0, 60), (90, 60), (170, 60), (-170, 60), (-170, 70), (170, 70), (170, 80), (-170, 80), (-90, 80))
        let result = try PolygonRepairer().repair(coast.map(Coordinate.init(planar:)))
        let places = points((-175, 65), (175, 75), (175, 85)).map(Coordinate.init(planar:))
        #expect(!result.report.kinds.contains(.resolvedCrossing))
        #expect(try result.area?.contains(each: places) == [true, false, true])
    }
}
