import LassoFormats
import LassoKit
import TestSupport
import Testing

struct CommandTests {
    let sandbox: Sandbox

    init() throws { sandbox = try Sandbox() }

    func json(_ command: String, input: String = "") throws -> JSONValue {
        try JSONValue(json: sandbox.run(command, input: input).output.utf8)
    }

    @Test func replayAddsOntoADocumentAndRefusesTheOtherSurface() throws {
        let document = try json("lasso replay Traces/circle.json --onto Fixtures/document-v1.geojson --format geojson")
        #expect(document["features"]?.array?.count == 6)
        let mixed = try sandbox.run("lasso replay Traces/canvas.json --onto Fixtures/document-v1.geojson")
        #expect(mixed.status == 1)
        #expect(mixed.errors.contains("cannot be mixed"))
    }

    @Test func expectationsFailPassWithinAToleranceAndAreRewritten() throws {
        let check = "lasso replay Traces/drag-circle.json --expect Traces/drag-diameter.expected.geojson"
        let failed = try sandbox.run(check)
        #expect(failed.status == 1)
        #expect(failed.errors.contains("points off at (4.8818218, 52.3738796), and 1 is allowed"))
        #expect(try sandbox.run(check + " --tolerance 500").status == 0)
        try sandbox.run("rm Traces/star.expected.geojson; cp Traces/gap.json Traces/laps.json")
        let folder = try sandbox.run("lasso replay --expect Traces")
        #expect(folder.status == 1)
        #expect(folder.errors.contains("star.expected"))
        #expect(folder.errors.contains("laps.json"))
        #expect(try sandbox.run("lasso replay --expect Traces --update && lasso replay --expect Traces").status == 0)
    }

    @Test func classifyGivesTheFit() throws {
        let answer = try json("lasso classify Traces/triangle.json --format json")
        #expect(answer["shape"]?.string == "triangle")
        #expect(answer["corners"]?.array?.count == 3)
        #expect(
            try json("lasso classify Traces/triangle.json --format json --snap none")["shape"]?.string == "freeform")
    }

    @Test func repairKeepsAllElseAndSettles() throws {
        let input = #"""
            {"type":"FeatureCollection","name":"x","features":[
            {"type":"Feature","id":9007199254740993,"tag":1.10,"properties":{"b":1,"a":2},"geometry":{"type":"Polygon","coordinates":[[[0,0],[2,2],[2,0],[0,2]]]}},
            {"type":"Feature","properties":null,"geometry":{"type":"Point","coordinates":[1.50,2]}},
            {"type":"Feature","properties":{},"geometry":{"type":"Polygon","coordinates":[[[0,0],[1,1],[0,0]]]}}]}
            """#
        let once = try sandbox.run("lasso repair", input: input)
        for kept in [
            #""name":"x""#, #""id":9007199254740993,"tag":1.10,"properties":{"b":1,"a":2}"#, "[1.50,2]", "MultiPolygon",
            #""geometry":null"#,
        ] {
            #expect(once.output.contains(kept))
        }
        #expect(once.status == 0)
        #expect(once.errors.contains("2 polygons: 1 repaired, 1 with no area"))
        #expect(try sandbox.run("lasso repair", input: once.output).output == once.output)
        #expect(try sandbox.run("lasso repair --check", input: once.output).status == 0)
        #expect(try sandbox.run("lasso repair --check", input: input).status == 1)
    }

    @Test(arguments: [
        (
            "POLYGON Z ((0.11 0 10, 4.11 0 20, 4 4 30, 0.11 0 10))", "--precision 1",
            "POLYGON Z ((0.1 0 10, 4.1 0 20, 4 4 30, 0.1 0 10))"
        ),
        ("SRID=3857;POLYGON ((0 0, 200 0, 200 20, 0 0))", "", "SRID=3857;POLYGON ((0 0, 200 0, 200 20, 0 0))"),
        ("POLYGON M ((0 0 5, 2 0 8, 2 2 7, 0 0 5))", "--format geojson", "[[[0,0],[2,0],[2,2],[0,0]]]"),
        ("SRID=4547;POLYGON ((0 0, 500 0, 500 500, 0 0))", "", "SRID=4547;POLYGON ((0 0, 500 0, 500 500, 0 0))"),
        ("SRID=7844;POLYGON ((179 0, -179 0, -179 1, 179 1, 179 0))", "", "SRID=7844;MULTIPOLYGON"),
        ("SRID=3857;POLYGON ((0 0, 1 1, 0 0))", "", "SRID=3857;POLYGON EMPTY"),
        ("POLYGON ((0 0, 1 1, 0 0))", "| lasso repair --check && echo passes", "passes"),
        (#"{"type":"Polygon","coordinates":[[[0,0],[1,1]]]}"#, "| lasso repair --check && echo passes", "passes"),
        (
            #"{"type":"Polygon","crs":{"properties":{"name":"EPSG:3857"}},"coordinates":[[[0,0],[500,0],[0,500]]]}"#,
            "", "[500,0]"
        ),
        ("SRID=4326;POLYGON ((0 0, 200 463000, 200 0, 0 0))", "2>&1", "give --planar"),
        ("POLYGON ((10 10, 300 10, 300 80, 10 80, 10 10))", "", "POLYGON ((10 10, 300 10, 300 80, 10 80, 10 10))"),
        ("POLYGON ((0 0, 300 80, 300 0, 0 80, 0 0))", "", "150 40"),
        ("SRID=4326;POLYGON ((-130 20, 60 20, 60 70, -130 70, -130 20))", "2>&1", "--short-edges"),
        ("SRID=4326;POLYGON ((-130 20, 60 20, 60 70, -130 70, -130 20))", "--short-edges", "MULTIPOLYGON"),
    ])
    func repairKeepsAltitudesAndKnowsWhatIsNotDegrees(input: String, options: String, expected: String) throws {
        #expect(try sandbox.run("lasso repair \(options)", input: input).output.contains(expected))
    }

    @Test func anExpectationWithNoTraceIsWarnedOf() throws {
        #expect(
            try sandbox.run("rm Traces/star.json; lasso replay --expect Traces").errors.contains(
                "star.expected.geojson has no trace"))
    }

    @Test func aCollectionsMembersAreRepairedWhateverTheyCallThemselves() throws {
        let bowTie = #"{"type":"Polygon","coordinates":[[[0,0],[2,2],[2,0],[0,2]]]}"#
        let input = #"{"type":"FeatureCollection","features":[\#(bowTie),{"type":"Feature.","geometry":\#(bowTie)}]}"#
        let lines = try sandbox.run("lasso repair --format wkt", input: input).output.split(separator: "\n")
        #expect(lines.map { $0.prefix(12) } == ["MULTIPOLYGON", "MULTIPOLYGON"])
    }

    @Test func selectPassesKeptRowsThroughUnchanged() throws {
        try sandbox.write("POLYGON ((0 0, 9 0, 9 9, 0 9, 0 0), (4 4, 4 6, 6 6, 6 4, 4 4))", to: "area.wkt")
        let rows = ["Name;Lat;Lon\r\n", "\"=a;b\";1,5;2\r\n", "hole;5;5\r\n", "far;50;2\r\n"]
        #expect(try sandbox.run("lasso select area.wkt", input: rows.joined()).output == rows[0] + rows[1])
        let features = [1, 5].map {
            #"{"type":"Feature","properties":{"n":\#($0)},"geometry":{"type":"Point","coordinates":[\#($0),5]}}"# + "\n"
        }
        #expect(try sandbox.run("lasso select area.wkt", input: features.joined()).output == features[0])
    }

    @Test func renderNamesAnUnreadableImage() throws {
        #expect(try sandbox.run("lasso render Fixtures/park.plist --image Fixtures/dot.png").output.contains("<image"))
        let result = try sandbox.run("lasso render Fixtures/park.plist --image Fixtures/shapes.wkt")
        #expect(result.status == 1)
        #expect(result.errors.contains("shapes.wkt: the image is unreadable"))
    }

    @Test func convertSuppliesTheViewport() throws {
        let converted = try sandbox.run("lasso convert Examples/webdriver.json --center 10,20 --zoom 12").output
        #expect(try Trace(json: converted.utf8).viewport == .phone(latitude: 10, longitude: 20, zoom: 12))
    }
}
