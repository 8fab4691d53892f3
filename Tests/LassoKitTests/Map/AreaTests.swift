import HandMotion
import LassoKit
import TestSupport
import Testing

struct AreaTests {
    /// West, south, east, north, then the area and perimeter that GeographicLib gives for the densified box.
    static let references: [[Double]] = [
        [4.89, 52.37, 4.8903, 52.3702, 454.735, 85.3759], [-0.5, 51.2, 0.3, 51.7, 3_093_664_194, 222_482.2],
        [-10, -35, 50, 35, 4.861_373_061e13, 26_452_952], [179, -17, -179, -16, 23_629_581_391, 648_368.3],
        [10, 80, 60, 88, 521_085_783_652, 2_951_454],
    ]

    @Test(arguments: 0..<10) func theSizeWithinAnotherAreaIsThatOfTheirIntersection(seed: Int) throws {
        func parcels(seed: Int) throws -> [Area<Coordinate>] {
            try GeneratedLayer(size: 2, side: 0.002, seed: seed).parcels.map { given in
                let rings = given.map { $0.map { Coordinate(latitude: 60 + $0.y, longitude: 5 + $0.x) } }
                return try Area(shell: rings[0], holes: Array(rings.dropFirst()))
            }
        }
        for area in try parcels(seed: seed) {
            for other in try parcels(seed: seed) + parcels(seed: seed + 100) {
                #expect(
                    try area.sizeShared(with: other).isNear(area.intersection(other).size, within: 1e-4 * area.size))
            }
        }
    }

    @Test(arguments: references) func measuresAgreeWithGeographicLib(row: [Double]) throws {
        let area = try Area<Coordinate>.box(row[0], row[1], row[2], row[3])
        #expect(area.size.isNear(row[4], share: 1e-4))
        #expect(area.perimeter.isNear(row[5], share: 1e-4))
    }

    @Test func aShapeAcrossTheAntimeridianIsOnePieceAndExportsAsTwo() throws {
        let area = try Area<Coordinate>.box(179, -17, -179, -16)
        #expect(area.parts.count == 1)
        #expect(area.wrappedParts.count == 2)
        let places = [179.5, -179.5, 180, -180, 0].map { Coordinate(latitude: -16.5, longitude: $0) }
        #expect(try area.contains(each: places) == [true, true, true, true, false])
        let overlay = Overlay(id: "a", try .polygon(area))
        #expect(overlay.bounds == CoordinateBounds(west: 179, south: -17, east: -179, north: -16))
        #expect(overlay.boundingMapRect.origin.x + overlay.boundingMapRect.width > MapPoint.worldSide)
    }

    @Test func setOperationsCountOverlapsOnce() throws {
        let (first, second) = (try Area<Point>.box(0, 0, 10, 10), try Area<Point>.box(5, 5, 15, 15))
        #expect(try Area.union(of: [first, second]).size == 175)
        #expect(try first.subtracting(second).size == 75)
        #expect(try first.intersection(second).size == 25)
        let ring = try first.subtracting(.box(4, 4, 6, 6))
        #expect(try ring.filter(points((5, 5), (1, 1), (20, 1)), by: { $0 }) == points((1, 1)))
    }

    @Test func invalidRingsAreRefusedWithAReasonAndAPlace() {
        #expect(refusal { try Area(shell: points((0, 0), (2, 2), (2, 0), (0, 2))) } == "self-intersection at (1, 1)")
    }

    @Test func anAppsCircleIsGeodesic() throws {
        let circle = try OverlayGeometry.circle(center: Coordinate(latitude: 60, longitude: 10), radius: 500_000)
        let edge = Coordinate(latitude: 59.697_6, longitude: 18.906_4)
        let area = try #require(circle.area)
        #expect(
            try area.contains(
                each: [-0.05, 0.05].map { Coordinate(latitude: edge.latitude, longitude: edge.longitude + $0) }) == [
                    true, false,
                ])
    }
}
