import LassoFormats
import LassoKit
import TestSupport
import Testing

struct RepairKindTests {
    static let shell = "(0 0, 10 0, 10 10, 0 10, 0 0)"

    @Test(arguments: [
        (RepairKind.closedRing, "POLYGON ((0 0, 10 0, 10 10, 0 10))", 100.0),
        (.recutHoles, "POLYGON (\(shell), (7 2, 7 4, 11 4, 11 2, 7 2))", 94),
        (.promotedHole, "POLYGON (\(shell), (20 0, 20 2, 22 2, 22 0, 20 0))", 104),
        (.renestedRing, "POLYGON ((2 2, 4 2, 4 4, 2 4, 2 2), \(shell))", 96),
        (.mergedParts, "MULTIPOLYGON ((\(shell)), ((5 0, 15 0, 15 10, 5 10, 5 0)))", 150),
        (.absorbedPart, "MULTIPOLYGON ((\(shell)), ((2 2, 4 2, 4 4, 2 4, 2 2)))", 100),
        (.droppedEmptyRing, "MULTIPOLYGON ((\(shell)), ((20 0, 30 0, 25 0, 20 0)))", 100),
    ])
    func eachFaultIsReportedByItsName(kind: RepairKind, wkt: String, area: Double) throws {
        let polygon = try #require(try repairingFirstRecord(of: wkt).polygons.first)
        #expect(polygon.report.kinds.contains(kind))
        #expect(polygon.size == area)
    }

    @Test func longitudesPastTheAntimeridianAreWrapped() throws {
        let result = try PolygonRepairer().repair(
            points((179, 0), (181, 0), (181, 1), (179, 1)).map(Coordinate.init(planar:)))
        #expect(result.report.kinds == [.wrappedLongitudes])
        #expect(result.area?.wrappedParts.count == 2)
    }
}
