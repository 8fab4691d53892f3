import Foundation
import LassoKit
import TestSupport
import Testing

struct UntidyFileTests {
    let sandbox: Sandbox
    let bowTie = #"{"type":"Polygon","coordinates":[[[0,0],[2,2],[2,0],[0,2],[0,0]]]}"#
    let trail =
        "<gpx><trk><trkseg><trkpt lat='0' lon='0'/><trkpt lat='0' lon='2'/></trkseg><trkseg><trkpt lat='2' lon='2'/><trkpt lat='2' lon='0'/></trkseg></trk></gpx>"

    init() throws { sandbox = try Sandbox() }

    @Test func aMongoDocumentGivesItsGeometriesFromAnyDepth() throws {
        let document = #"{"_id":1,"site":{"gate":{"type":"Point","coordinates":[1,2]}},"edge":\#(bowTie)}"#
        let output = try sandbox.run("lasso repair --format wkt", input: document).output
        #expect(output.hasPrefix("GEOMETRYCOLLECTION (POINT (1 2), MULTIPOLYGON"))
    }

    @Test func aCollectionsOtherMembersPassThroughItsRepair() throws {
        let opening = #"{"type":"GeometryCollection","geometries":[{"type":"Point","coordinates":[5,5]},"#
        let output = try sandbox.run("lasso repair", input: opening + bowTie + "]}").output
        #expect(output.hasPrefix(opening + #"{"type":"MultiPolygon""#))
    }

    @Test func aRepairedPolygonsBoxShrinksWithIt() throws {
        let spiked = #"{"type":"Polygon","bbox":[0,0,9,2],"coordinates":[[[0,0],[2,0],[9,0],[2,0],[2,2],[0,2],[0,0]]]}"#
        #expect(try sandbox.run("lasso repair", input: spiked).output.contains(#""bbox":[0,0,2,2]"#))
    }

    @Test func selectingFromACollectionKeepsItsOwnMembers() throws {
        try sandbox.write("POLYGON ((0 0, 2 0, 2 2, 0 2, 0 0))", to: "area.wkt")
        let opening = #"{"type":"FeatureCollection","name":"shops","features":["#
        let shops = [1, 5].map { #"{"type":"Feature","geometry":{"type":"Point","coordinates":[\#($0),1]}}"# }
        let result = try sandbox.run("lasso select area.wkt", input: opening + shops.joined(separator: ",") + "]}")
        #expect(result.output.filter { $0 != "\n" } == opening + shops[0] + "]}")
    }

    @Test func closingATrailWarns() throws {
        let places = MeasuredPath(points((0, 0), (100, 0), (100, 100), (0, 100))).samples(count: 200)
        let fixes = places.map { #"<trkpt lat="\#($0.y / 110_574)" lon="\#($0.x / 111_319)"/>"# }.joined()
        #expect(
            try sandbox.run("lasso repair", input: "<gpx><trk><trkseg>\(fixes)</trkseg></trk></gpx>").errors.contains(
                "nobody walked"))
    }

    @Test func anOpenTrackIsItsSegments() throws {
        #expect(
            try sandbox.run("lasso repair --open-tracks --format wkt", input: trail).output
                == "MULTILINESTRING ((0 0, 2 0), (2 2, 0 2))\n")
    }

    @Test(arguments: ["\"MULTISURFACE (((0 0, 2 2, 2 0, 0 0)))\"", "nonsense"])
    func aFirstRowThatIsNotUnderstoodIsReported(cell: String) throws {
        let result = try sandbox.run(
            "lasso repair --check", input: "id,edge\n1,\(cell)\n2,\"POLYGON ((7 7, 9 7, 9 9, 7 7))\"\n")
        #expect(result.status == 1)
        #expect(result.errors.contains("line 2"))
    }

    @Test(arguments: [("1\t", ""), ("", "\t1"), ("id|g\n1|", "")]) func aColumnOfGeoJSONIsAnsweredInIt(
        before: String, after: String
    ) throws {
        let output = try sandbox.run("lasso repair", input: before + bowTie + after + "\n").output
        #expect(output.hasPrefix(before + #"{"type":"MultiPolygon""#) && output.hasSuffix("]}\(after)\n"))
    }

    @Test func quotedGeoJSONStaysQuoted() throws {
        let row = "1,\"" + bowTie.replacing("\"", with: "\"\"") + "\"\n"
        #expect(try sandbox.run("lasso repair | lasso repair --check", input: row).status == 0)
    }

    @Test func escapedDelimitersStayEscaped() throws {
        let output = try sandbox.run("lasso repair", input: #"a\,b,POLYGON((0 0\,2 2\,2 0\,0 2\,0 0))"# + "\n").output
        #expect(output.hasPrefix(#"a\,b,MULTIPOLYGON (((1 1\, 0 2\, "#))
    }

    @Test func aPathThatEndsInABackslashIsNoEscape() throws {
        let row = #"C:\plots\,"POLYGON ((0 0, 2 0, 2 2, 0 0))""# + "\n"
        #expect(try sandbox.run("lasso repair", input: row).output == row)
    }

    @Test(arguments: ["", "1\t\\N\n2\t\\N\n", "id,edge\n1,\n", "\\N\n"]) func nothingToRepairGoesThrough(input: String)
        throws
    {
        let result = try sandbox.run("lasso repair", input: input)
        #expect(result.status == 0 && result.output == input, "\(result.errors)")
    }

    @Test func emptyInputReplacesNoFile() throws {
        #expect(try sandbox.run("echo kept >a.wkt; lasso repair -o a.wkt; cat a.wkt").output == "kept\n")
    }

    @Test func aProjectedSRIDBecomesACRS() throws {
        let output = try sandbox.run(
            "lasso repair --format geojson", input: "SRID=27700;POLYGON ((500 0, 700 0, 700 900, 500 0))"
        ).output
        #expect(output.contains("urn:ogc:def:crs:EPSG::27700"))
    }

    @Test func aCRSEndsWithItsDocument() throws {
        let planar =
            #"{"type":"FeatureCollection","crs":{"type":"name","properties":{"name":"EPSG:3857"}},"features":[]}"#
        let seam = #"{"type":"Polygon","coordinates":[[[179,0],[-179,0],[-179,1],[179,1],[179,0]]]}"#
        #expect(try sandbox.run("lasso repair", input: planar + "\n" + seam).output.contains("MultiPolygon"))
    }

    @Test func selectNamesAClashOfProjections() throws {
        try sandbox.write("SRID=27700;POLYGON ((0 0, 9 0, 9 9, 0 0))", to: "a.wkt")
        #expect(
            try sandbox.run("lasso select a.wkt", input: "SRID=3857;POINT (5 1)").errors.contains(
                "SRID 3857 and SRID 27700"))
    }

    @Test func aMongoDocumentIsRepairedInPlace() throws {
        let output = try sandbox.run(
            "lasso repair", input: #"{"_id":{"$oid":"5f"},"type":"zone","at":{"edge":\#(bowTie)}}"#
        ).output
        #expect(output.hasPrefix(#"{"_id":{"$oid":"5f"},"type":"zone","at":{"edge":{"type":"MultiPolygon""#))
    }

    @Test func aPartInsideAnotherIsNotFilledInSilence() throws {
        let parts = "MULTIPOLYGON (((0 0, 9 0, 9 9, 0 9, 0 0)), ((1 1, 1.1 1, 1.1 1.1, 1 1)))"
        #expect(try sandbox.run("lasso repair", input: parts).errors.contains("a polygon lies inside another"))
    }

    @Test(arguments: [
        #"{"type":"polygon","coordinates":[[[0,0],[2,0],[2,2],[0,0]]]}"#,
        #"{"type":"Polygon","coordinates":[[[0,0,1],[2,0,2],[2,2,3],[0,0,4]]]}"#,
    ])
    func theQuickPathAnswersAsTheGeneralOne(record: String) throws {
        #expect(
            try sandbox.run("lasso repair", input: record).output
                == sandbox.run("lasso repair --max-vertices 99", input: record).output)
    }

    @Test func aBudgetKeepsAltitudes() throws {
        try sandbox.write(
            "POLYGON Z ((4.00004 52 310, 5 52 320, 5 53.00004 777, 4.00004 52 310))\nLINESTRING Z (1.00001 1 5, 2 2 6)",
            to: "a.wkt")
        let trace = Trace(viewport: try .phone()).json
        #expect(
            try sandbox.run("lasso replay --onto a.wkt --precision 3 --format wkt", input: trace).output
                == "GEOMETRYCOLLECTION Z (POLYGON Z ((4 52 310, 5 52 320, 5 53 777, 4 52 310)), LINESTRING Z (1 1 5, 2 2 6))\n"
        )
    }

    @Test func liveRefusesAnOversizedLineAndGoesOn() throws {
        let lines = try sandbox.run("{ head -c 67108865 /dev/zero; echo; echo '{}'; } | lasso live").output.split(
            separator: "\n")
        #expect(lines.count == 2 && lines[0].contains("past the limit of 64 MiB"))
    }

    @Test func liveWaitsOnAnInputThatDoesNotBlock() throws {
        let command = #"{ sleep 0.5; echo '{}'; } | { dd iflag=nonblock count=0 status=none; lasso live; }"#
        #expect(try sandbox.run(command).output == "{}\n")
    }
}
