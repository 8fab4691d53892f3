import LassoFormats
import LassoKit
import TestSupport
import Testing

struct StoredGeometryTests {
    let sandbox: Sandbox
    let bowTie = "POLYGON ((0 0, 2 2, 2 0, 0 2, 0 0))"
    let mended = "MULTIPOLYGON (((1 1, 0 2, 0 0, 1 1)), ((1 1, 2 0, 2 2, 1 1)))"

    init() throws {
        sandbox = try Sandbox()
        try sandbox.write("POLYGON ((0 0, 2 0, 2 2, 0 2, 0 0))\n", to: "area.wkt")
        try sandbox.write("n,lat,lon\na,1,1\nb,5,5\n", to: "points.csv")
    }

    @Test func onlyATablesFaultyCellsChange() throws {
        let rest = "2;;\"a;b\"\r\n\r\n3;POLYGON((0 0,0 2,2 2,0 0));=1+1\r\n4;POLYGON ((x;y\r\n"
        let result = try sandbox.run("lasso repair", input: "id;WKT;note\r\n1;\"\(bowTie)\";x\r\n" + rest)
        #expect(result.output == "id;WKT;note\r\n1;\"\(mended)\";x\r\n" + rest)
        #expect(result.errors.contains(#"line 6, feature "4": "#))
        #expect(result.status == 1)
    }

    @Test func hexKeepsItsSRIDAndNullRowsTheirPlaces() throws {
        let rows = try sandbox.run("lasso repair Fixtures/drawings.tsv").output.split(separator: "\n")
        #expect(rows[0].hasPrefix("1\t0106000020E6100000"))
        #expect(try rows.dropFirst() == sandbox.text("Fixtures/drawings.tsv").split(separator: "\n").dropFirst())
        #expect(
            try sandbox.run("lasso repair Fixtures/drawings.tsv | lasso repair --format wkt").output.hasPrefix(
                "SRID=4326;" + mended))
        #expect(
            try sandbox.run("lasso repair", input: "\\N\n\(bowTie)\n\n\(bowTie)").output
                == "\\N\n\(mended)\n\n\(mended)\n")
    }

    @Test func itsOwnKMLReadsBack() throws {
        let direct = try sandbox.run("lasso replay Traces/band.json --format wkt").output
        #expect(
            try sandbox.run("lasso replay Traces/band.json --format kml | lasso repair --format wkt").output == direct)
    }

    @Test func linesAreClosedOnRequest() throws {
        #expect(
            try sandbox.run("lasso repair --close-lines", input: "LINESTRING (0 0, 2 2, 2 0, 0 2)").output == mended
                + "\n")
    }

    @Test func aPolygonWithNullBesideItsPositionsIsRefusedAndKept() throws {
        let broken = #"{"type":"Polygon","coordinates":[[[4,52],[4.1,52],[4.1,52.1],null]]}"#
        let result = try sandbox.run(
            "lasso repair --format csv", input: broken + #"{"type":"Polygon","coordinates":[]}"#)
        #expect(result.status == 1 && result.output.hasPrefix("unreadable,") && result.output.contains("[4.1,52.1]"))
        for polygon in [broken, #"{"type":"Polygon","coordinates":[[null]]}"#] {
            let check = try sandbox.run("lasso repair --check", input: polygon)
            #expect(check.status == 1 && !check.errors.contains("1 valid"))
            #expect(try sandbox.run("lasso repair", input: polygon).output == polygon + "\n")
        }
    }

    @Test func columnsOfOneTitleAreAllConverted() throws {
        let table = "name,name,name_2,wkt\nfield,owner,other,POINT (4 52)\n"
        #expect(
            try sandbox.run("lasso repair --format geojsonl", input: table).output.contains(
                #"{"name":"field","name_2":"owner","name_2_2":"other"}"#))
        let kml = try sandbox.run("lasso repair --format kml", input: table).output
        #expect(kml.contains("<name>field</name>") && kml.contains("<value>owner</value>"))
    }

    @Test func aDocumentsGeometriesKeepTheirKeysWhenConverted() throws {
        let document =
            #"{"_id":1,"home":{"type":"Point","coordinates":[1,1]},"work":{"type":"Point","coordinates":[9,9]}}"#
        let feature = try JSONValue(json: sandbox.run("lasso repair --format geojsonl", input: document).output.utf8)
        #expect(feature["properties"]?["work"]?["coordinates"]?.json == "[9,9]")
        #expect(feature["geometry"]?["geometries"]?.array?.count == 2)
    }

    @Test(arguments: [
        ("id,from,to\n1,POINT (9 9),POINT (1 1)\n", "to", "from"),
        (
            #"{"_id":1,"from":{"type":"Point","coordinates":[9,9]},"trip":{"to":{"type":"Point","coordinates":[1,1]}}}"#
                + "\n", "trip.to", "from"
        ),
    ])
    func pointsInSeveralFieldsNeedOneNamed(record: String, inside: String, outside: String) throws {
        let refusal = try sandbox.run("lasso select area.wkt", input: record)
        #expect(refusal.status == 1 && refusal.errors.contains("--columns"))
        #expect(try sandbox.run("lasso select area.wkt --columns \(inside)", input: record).output == record)
        #expect(try sandbox.run("lasso select area.wkt --columns \(outside)", input: record).errors.contains("0 of 1"))
    }

    @Test func aPointIsSelectedBesideAPolygonOrItsOwnCopy() throws {
        for record in [
            #"{"_id":1,"at":{"type":"Point","coordinates":[1,1]},"zone":{"type":"Polygon","coordinates":[[[4,4],[5,4],[5,5],[4,4]]]}}"#,
            "a,b\nPOINT (1 1),0101000000000000000000F03F000000000000F03F",
        ] {
            #expect(try sandbox.run("lasso select area.wkt", input: record + "\n").output == record + "\n")
        }
        #expect(try sandbox.run("lasso select area.wkt --columns c", input: "a,b\nPOINT (1 1),\n").status == 1)
    }

    @Test func degreesAreNotSelectedInAProjectedArea() throws {
        try sandbox.write(
            "SRID=28992;POLYGON ((155000 463000, 155100 463000, 155100 463100, 155000 463000))\n", to: "grid.wkt")
        for (option, points) in [
            ("", #"{"type":"Point","coordinates":[5.387,52.155]}"#), ("--columns lat,lon", "lat,lon\n52.155,5.387\n"),
        ] {
            let result = try sandbox.run("lasso select grid.wkt \(option)", input: points)
            #expect(result.status == 1 && result.errors.contains("seem to be in degrees"))
        }
        #expect(
            try sandbox.run("lasso select grid.wkt", input: "x,y\n0,0\n155090,463010\n").output
                == "x,y\n155090,463010\n")
    }

    @Test(arguments: [
        ("select area.wkt points.csv", "wkb"), ("repair Fixtures/drawings.tsv --format wkt | lasso repair", "hex"),
        ("replay Traces/line.json Traces/band.json", "geojson"),
    ])
    func aNameThatTheOutputWouldBelieIsRefused(command: String, ending: String) throws {
        #expect(try sandbox.run("lasso \(command) -o out.\(ending)").status == 1)
        #expect((try? sandbox.text("out.\(ending)")) == nil)
    }

    @Test func aRadiusMakesACircleAndAnUnfinishedPolygonIsSkipped() throws {
        let features =
            #"{"type":"Feature","properties":{"radius":900},"geometry":{"type":"Point","coordinates":[5,5]}} {"type":"Polygon","coordinates":[[null]]}"#
        let result = try sandbox.run("lasso select - points.csv", input: features)
        #expect(result.output == "n,lat,lon\nb,5,5\n")
        #expect(result.errors.contains("unfinished"))
        #expect(result.status == 0)
    }

    @Test(arguments: [
        "select area.wkt points.csv -o area.wkt", "render Examples/park.geojson -o Examples/park.png",
        "replay -o Traces/line.json <Traces/line.json",
        "replay Traces/line.json --expect points.csv --update",
        "replay Traces/line.json --expect Examples/fields.geojson --update",
        "repair Traces/gap.json -o Traces/gap.json",
        "repair Fixtures/walk.gpx -o Fixtures/walk.gpx", "repair area.wkt --format geojson -o area.wkt",
        "repair --check area.wkt -o area.wkt", "select area.wkt points.csv -o points.csv",
        "repair area.wkt -o new.xlsx",
        "repair area.wkt --format geojson -o new.gpx", "record -o new.png", "select area.wkt points.csv -o new.gpx",
        "convert Examples/webdriver.json -o Examples/webdriver.json",
        "replay Traces/line.json --onto area.wkt --format geojson -o area.wkt",
        "replay --expect Traces -o Traces/gap.expected.geojson",
        "render area.wkt --base Fixtures/dot.png -o Fixtures/dot.png",
    ])
    func noInputIsReplacedByAnotherKindOfThing(command: String) throws {
        let contents = "cat *.* Traces/* Examples/* Fixtures/*.* | cksum"
        let before = try sandbox.run(contents).output
        #expect(try sandbox.run("lasso " + command).status != 0)
        #expect(try sandbox.run(contents).output == before)
    }

    @Test(arguments: [
        ("echo old >log; lasso repair area.wkt -o /dev/stdout >>log; cut -c1-4 log", "old\nPOLY\n"),
        (
            "echo old >out.json; echo '{\"type\":\"Point\",\"coordinates\":[9,9]}' | lasso select area.wkt -o out.json; wc -c <out.json",
            "0\n"
        ),
        (
            "(yes \"$(cat area.wkt)\" | head -9000; echo 'POLYGON ((x') >a; lasso repair a | true; echo ${PIPESTATUS[0]}",
            "1\n"
        ),
        (
            "mkdir far; lasso replay Traces/line.json --onto Examples/park.geojson -o far/a.geojson; lasso render far/a.geojson --images Examples | grep -c '<image'",
            "1\n"
        ),
        (
            "mkdir in; cp Examples/park.geojson in; ln -s ../Examples/park.png in; lasso render in/park.geojson 2>&1 | grep -o -e '<image' -e --images",
            "--images\n"
        ),
        (
            "mkdir in; cp Examples/park.geojson in; mkfifo in/park.png; lasso render in/park.geojson 2>&1 | grep -o 'regular file'",
            "regular file\n"
        ),
        (
            "mkdir in; cp Examples/park.geojson in; cp Fixtures/dot.png in/park.png; lasso render {in,Examples}/park.geojson | grep '<image' | sort -u | wc -l",
            "2\n"
        ),
        (
            "sed 's/\"zoom\"/\"pitch\":40,&/' Traces/line.json | lasso replay 2>&1 | grep -c pitch",
            "1\n"
        ),
    ])
    func nothingIsLostInSilence(command: String, output: String) throws {
        let result = try sandbox.run(command)
        #expect(result.output == output, "\(result.errors)")
    }

    @Test func aTracksWildFixIsCleanedAway() throws {
        let places = MeasuredPath(points((0, 0), (200, 0), (200, 100), (0, 100), (0, 0))).samples(count: 300)
            .enumerated().map {
                $0 == 50 ? Point(x: $1.x, y: -80) : $1
            }
        let fixes = places.map { #"<trkpt lat="\#($0.y / 110_574)" lon="\#($0.x / 111_319)"/>"# }.joined()
        let result = try Sandbox().run(
            "lasso repair", input: "<gpx><trk><trkseg>\(fixes)</trkseg></trk></gpx>")
        let area = try Area<Coordinate>(geoJSON: result.output.utf8)
        #expect(area.parts.count == 1)
        #expect(area.parts.allSatisfy { $0.shell.count <= 8 && $0.shell.allSatisfy { $0.latitude * 110_574 > -1 } })
        #expect(area.size.isNear(20_000, share: 0.01))
    }
}
