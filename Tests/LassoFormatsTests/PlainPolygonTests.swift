import HandMotion
import LassoKit
import TestSupport
import Testing

@testable import LassoFormats
@testable import LassoStored

struct PlainPolygonTests {
    /// On a coarse grid, so that many rings touch themselves, fold back or repeat a position.
    func ring(_ random: inout SeededRandom) -> [Point] {
        (0..<random.integer(in: 3...7)).map { _ in
            Point(x: Double(random.integer(in: 0...4)) * 0.1, y: Double(random.integer(in: 0...4)) * 0.1)
        }
    }

    @Test func aPlainlySimpleRingIsOneThatGEOSFindsValid() throws {
        var random = SeededRandom(seed: 1)
        let plain = (0..<4_000).map { _ in ring(&random) }.filter(\.isPlainlySimple)
        #expect(plain.count > 500)
        // With a second polygon, it is GEOS that judges.
        #expect(
            plain.filter { (try? PlanarArea.validating([[$0], [points((5, 5), (6, 5), (6, 6))]]).get()) == nil }
                == [])
    }

    @Test func theShortCutGivesWhatTheGeneralRepairDoes() throws {
        var random = SeededRandom(seed: 2)
        var plainCount = 0
        for _ in 0..<600 {
            let ring = ring(&random).closed
            let json =
                #"{"id": "a \" b", "geometry": {"coordinates": [\#(JSONValue(ring).json)], "type": "Polygon"}, "type": "Feature"}"#
            let wkt =
                "POLYGON ((\(ring.map { "\(JSONValue($0.x).json) \(JSONValue($0.y).json)" }.joined(separator: ", "))))"
            guard let plain = PlainPolygon.repairing(json: Record(ArraySlice(json.utf8)), on: Point.self) else {
                continue
            }
            #expect(try JSONValue(json: plain.line) == JSONValue(json: repairingFirstRecord(of: json).text.utf8))
            #expect(
                try PlainPolygon.repairing(wkt: Record(ArraySlice(wkt.utf8)), on: .canvas)?.line
                    == Array(repairingFirstRecord(of: wkt).text.utf8))
            plainCount += 1
        }
        #expect(plainCount > 100)
    }

    @Test(arguments: [#""a":[1,],"#, #""a":007,"#, #""crs":"EPSG:3857","#, #""bbox":[0,0,1,1],"#])
    func whatIsUnusualIsLeftToTheGeneralRepair(member: String) {
        let json = #"{\#(member)"type":"Polygon","coordinates":[[[0,0],[0,1],[1,1],[0,0]]]}"#
        #expect(PlainPolygon.repairing(json: Record(ArraySlice(json.utf8)), on: Coordinate.self)?.line == nil)
    }

    func triangle(with value: String) -> String {
        #"{"a":\#(value),"type":"Polygon","coordinates":[[[0,0],[1,1],[0,1],[0,0]]]}"#
    }

    @Test(arguments: [#""\u00e9\n""#, "1.50", "1e5"]) func standardJSONIsCopied(value: String) {
        let json = triangle(with: value)
        let line = PlainPolygon.repairing(json: Record(ArraySlice(json.utf8)), on: Coordinate.self)?.line
        #expect(line == Array(json.utf8))
    }

    @Test(arguments: [#""C:\data""#, #""\u00e""#, "1.e3", "-0.E5", "-01.5"])
    func whatOtherParsersRefuseIsNeverWrittenBack(value: String) {
        let json = triangle(with: value)
        #expect(PlainPolygon.repairing(json: Record(ArraySlice(json.utf8)), on: Coordinate.self)?.line == nil)
        #expect((try? JSONValue(json: json.utf8).json) != json)
    }

    @Test func ofARepeatedKeyTheLastIsRepaired() throws {
        let json = """
            {"type":"Polygon","coordinates":[[[0,0],[2,0],[2,2],[0,0]]],"coordinates":[[[0,0],[2,2],[2,0],[0,2],[0,0]]]}
            """
        #expect(PlainPolygon.repairing(json: Record(ArraySlice(json.utf8)), on: Point.self)?.line == nil)
        #expect(try repairingFirstRecord(of: json).text.contains("MultiPolygon"))
    }

    @Test func longNumbersAreReadToTheNearestDouble() throws {
        var random = SeededRandom(seed: 3)
        let texts =
            (0..<5_000).map { _ in
                let digits = String(random.integer(in: 1...Int.max - 1))
                let point = random.integer(in: 1...digits.count - 1)
                return "\(digits.prefix(point)).\(digits.dropFirst(point))"
            } + ["9007199254740993", "9007199254740993.001", "0.000000000000000001"]
        #expect(try texts.filter { try JSONValue(json: $0.utf8).number != Double($0) } == [])
    }
}
