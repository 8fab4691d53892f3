import LassoFormats
import LassoKit
import TestSupport
import Testing

struct LayerTests {
    private let table = """
        id,geom,note
        1,"POLYGON ((0 0, 11 0, 11 10, 0 10, 0 0))",a
        2,,b
        3,"POLYGON ((9 1, 20 1, 20 9, 9 9, 9 1))",c
        4,"POLYGON ((40.00 0, 50 0, 50 10, 40.00 0))",d

        """

    @Test func aTableKeepsItsRowsAndItsUntouchedCells() throws {
        let sandbox = try Sandbox()
        let lines = try sandbox.run("lasso clean --planar | tee out.csv", input: table).output.split(separator: "\n")
        #expect([0, 2, 4].map { lines[$0] } == [0, 2, 4].map { table.split(separator: "\n")[$0] })
        #expect(try sandbox.run("lasso clean --planar --check out.csv").status == 0)
    }

    @Test func aRepairIsCountedAndFailsTheCheck() throws {
        let layer = "POLYGON ((0 0, 9 9, 9 0, 0 9, 0 0))\nPOLYGON ((9 0, 20 0, 20 9, 9 9, 9 0))\n"
        #expect(try Sandbox().run("lasso clean --planar", input: layer).errors.contains("2 areas: 1 repaired"))
        #expect(try Sandbox().run("lasso clean --planar --check", input: layer).status == 1)
    }

    @Test func twoProjectionsAreRefused() throws {
        let layer = "SRID=28992;POLYGON ((0 0, 9 0, 9 9, 0 0))\nSRID=3857;POLYGON ((1 0, 9 0, 9 9, 1 0))\n"
        let result = try Sandbox().run("lasso clean", input: layer)
        #expect(result.output.isEmpty)
        #expect(result.errors.contains("line 2: SRID 3857 and SRID 28992"))
    }

    @Test(arguments: [("wkt", "100 40 40"), ("geojson", "[100,40,40]")])
    func aNewVertexTakesItsAltitudeFromItsEdge(format: String, vertex: String) throws {
        let layer = """
            POLYGON Z ((0 0 0, 100 0 0, 100 100 100, 0 100 100, 0 0 0))
            POLYGON Z ((100 0 0, 200 0 0, 200 40 40, 100 40 40, 100 0 0))
            POLYGON Z ((100 40 40, 200 40 40, 200 100 100, 100 100 100, 100 40 40))

            """
        let output = try Sandbox().run("lasso clean --planar --format \(format)", input: layer).output
        #expect(output.prefix { $0 != "\n" }.contains(vertex))
    }

    @Test func aFeaturesIDCanBeTheTag() throws {
        let sandbox = try Sandbox()
        let triangle = #"{"type":"Polygon","coordinates":[[[0,0],[9,0],[9,9],[0,0]]]}"#
        try sandbox.write(#"{"type":"Feature","id":"z1","geometry":\#(triangle)}"#, to: "zone.geojson")
        #expect(
            try sandbox.run("lasso select zone.geojson --tag id", input: "lat,lon\n1,5\n").output
                == "lat,lon,id\n1,5,z1\n")
    }

    @Test func anInnerZoneTagsFirstAndEveryRowCanStay() throws {
        let sandbox = try Sandbox()
        try sandbox.write(
            "zone,wkt\nnear,\"POLYGON ((4 4, 6 4, 6 6, 4 6, 4 4))\"\nfar,\"POLYGON ((0 0, 9 0, 9 9, 0 9, 0 0))\"\n",
            to: "zones.csv")
        let result = try sandbox.run("lasso select zones.csv --tag zone --all", input: "lat,lon\n5,5,\n1,1\n20,20\n")
        #expect(result.output == "lat,lon,zone\n5,5,near,\n1,1,far\n20,20,\n")
    }

    @Test func aBudgetNeverPartsNeighbours() throws {
        let layer =
            "POLYGON ((0 0, 5 0, 5.1 2, 4.9 4, 5 6, 0 6, 0 0))\nPOLYGON ((5 0, 9 0, 9 6, 5 6, 4.9 4, 5.1 2, 5 0))\n"
        let result = try Sandbox().run("lasso repair --max-vertices 5", input: layer)
        #expect(result.status == 1 && result.output == layer && result.errors.contains("lasso clean"))
    }

    @Test func checkNamesBothFeatures() throws {
        let result = try Sandbox().run("lasso clean --planar --check", input: table)
        #expect(result.status == 1)
        #expect(result.output.hasPrefix(#"line 2, feature "1" and line 4, feature "3": overlap of 16 square units"#))
    }

    @Test func aRefusedRecordLeavesTheOutputWhole() throws {
        let sandbox = try Sandbox()
        try sandbox.write("earlier", to: "out.wkt")
        let result = try sandbox.run(
            "lasso clean -o out.wkt", input: "POLYGON ((0 0, 1 0, 1 1, 0 0))\nPOLYGON ((0 0, x))\n")
        #expect(result.status == 1 && result.errors.contains("line 2"))
        #expect(try sandbox.text("out.wkt") == "earlier")
    }

    @Test func circlesThatOverlapAreListed() throws {
        let circles = [0, 0.001].map {
            #"{"type":"Feature","properties":{"radius":100},"geometry":{"type":"Point","coordinates":[\#($0),0]}}"#
        }
        #expect(
            try Sandbox().run("lasso clean --check", input: circles.joined(separator: "\n")).output.hasPrefix(
                "line 1 and line 2: overlap of"))
    }

    @Test func anEditedFeatureKeepsItsKindAndItsColumns() throws {
        let sandbox = try Sandbox()
        let properties = ##"{"stroke-width":"3","fill":"#A00","zip":"007","area":12}"##
        let geometry = #"{"type":"MultiPolygon","coordinates":[[[[4,52],[4.01,52],[4.01,52.01],[4,52]]]]}"#
        try sandbox.write(
            #"{"type":"Feature","id":7,"properties":\#(properties),"geometry":\#(geometry)}"#, to: "a.geojson")
        let trace = #"{"events":[{"action":"select","id":"7"},{"action":"move-corner","from":[4,52],"to":[3.99,52]}]}"#
        for _ in 0..<2 {
            try sandbox.run("lasso replay --center 52,4 --onto a.geojson --editable -o a.geojson", input: trace)
        }
        #expect(
            try sandbox.text("a.geojson").contains(
                #""id":7,"properties":\#(properties),"geometry":{"type":"MultiPolygon","coordinates":[[[[3.99,52]"#))
    }

    @Test func aLargeChangeIsWarnedOf() throws {
        let layer = "POLYGON ((0 0, 10 0, 10 10, 0 10, 0 0))\nPOLYGON ((7.6 0, 17 0, 17 12, 7.6 12, 7.6 0))\n"
        #expect(try Sandbox().run("lasso clean --planar", input: layer).errors.contains("line 1: warning: it lost"))
    }

    @Test(arguments: [
        ("n,lon,lat,more\r\n1,1.5,0.5\r\n", "n,lon,lat,more,zone\r\n1,1.5,0.5,,\"'=a,\"\"b\"\"\"\r\n"),
        ("POINT (0.5 0.5)\nPOINT (9 9)\n", "POINT (0.5 0.5)\t7\n"),
        (
            #"{"type":"Point","coordinates":[0.5,0.5]}"#,
            #"{"type":"Feature","properties":{"zone":7},"geometry":{"type":"Point","coordinates":[0.5,0.5]}}"# + "\n"
        ),
        ("zone,lon,lat\n1,0.5,0.5\n", ""),
    ])
    func aTagIsTheTopmostAreasAndStaysText(points: String, tagged: String) throws {
        let sandbox = try Sandbox()
        let features = try [("7", Area<Coordinate>.box(0, 0, 2, 1)), (#""=a,\"b\"""#, .box(1, 0, 3, 1))].map {
            #"{"type":"Feature","properties":{"zone":\#($0)},"geometry":\#($1.geoJSON)}"#
        }
        try sandbox.write(features.joined(separator: "\n"), to: "zones.geojson")
        #expect(try sandbox.run("lasso select zones.geojson --tag zone", input: points).output == tagged)
    }

    @Test func aMisspeltTagGetsAdvice() throws {
        #expect(
            try Sandbox().run("lasso select Examples/zones.geojson Examples/places.csv --tag nane").errors.contains(
                #"did you mean "name""#))
    }
}
