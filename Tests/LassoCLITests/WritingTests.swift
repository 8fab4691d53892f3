import Foundation
import TestSupport
import Testing

struct WritingTests {
    let sandbox: Sandbox
    let bowTie = "POLYGON ((0 0, 2 2, 2 0, 0 2, 0 0))"

    init() throws { sandbox = try Sandbox() }

    @Test func aFileKeepsItsModeAndAReadOnlyOneItsContent() throws {
        try sandbox.write(bowTie, to: "a.wkt")
        #expect(try sandbox.run("chmod 444 a.wkt; lasso repair a.wkt -o a.wkt; cat a.wkt").output == bowTie)
        #expect(
            try sandbox.run("chmod 640 a.wkt; lasso repair a.wkt -o a.wkt; ls -l a.wkt | cut -c1-10; cut -c1-5 a.wkt")
                .output == "-rw-r-----\nMULTI\n")
    }

    @Test func aSignalLeavesNoPartialFile() throws {
        let script = """
            mkdir out; mkfifo pipe; lasso repair pipe -o out/a.wkt & exec 3>pipe; yes '\(bowTie)' | head -99 >&3
            for _ in $(seq 400); do ls out | grep -q partial && break; sleep 0.05; done
            ls out | grep -c partial; kill -TERM $!; sleep 0.2; exec 3>&-; wait $!; echo $?; ls out
            """
        #expect(try sandbox.run(script).output == "1\n143\n")
    }

    @Test(arguments: [
        ("lasso repair a.csv | cmp - a.csv && echo same", "same"),
        ("lasso repair a.csv --format geojson 2>&1", "--encoding"),
        ("lasso repair a.csv --format geojson --encoding windows-1252", "Café"),
        ("iconv -f windows-1252 -t utf-16 a.csv | lasso repair --encoding utf-16", "Café"),
        ("lasso repair a.csv --encoding nonsense 2>&1", "unknown encoding"),
    ])
    func textThatIsNotUTF8PassesOrIsNamed(command: String, expected: String) throws {
        try sandbox.run(#"printf 'name,wkt\nCaf\xe9,"POLYGON ((0 0, 2 0, 2 2, 0 0))"\n' >a.csv"#)
        #expect(try sandbox.run(command).output.contains(expected))
    }

    @Test func kmlInAnotherEncodingChangesOnlyInItsPolygon() throws {
        let name = String(repeating: #"\xcf\xee\xeb\xe5"#, count: 2_000)
        let start =
            #"<?xml version="1.0" encoding="windows-1251"?><k:kml xmlns:k="k"><!-- c --><k:Placemark><k:name>\#(name)</k:name>"#
        let polygon =
            #"<k:Polygon id="p"><k:extrude>1</k:extrude><k:outerBoundaryIs><k:coordinates>0,0 2,2 2,0 0,2 0,0</k:coordinates></k:outerBoundaryIs></k:Polygon>"#
        try sandbox.run("printf '\(start)\(polygon)</k:Placemark></k:kml>' >a.kml; lasso repair a.kml -o b.kml")
        let rest = "LC_ALL=C sed -E 's,<k:(MultiGeometry|Polygon).*</k:(MultiGeometry|Polygon)>,,'"
        #expect(try sandbox.run("cmp <(\(rest) a.kml) <(\(rest) b.kml) && lasso repair --check b.kml").status == 0)
        #expect(
            try sandbox.run("grep -aoE '<k:extrude>|id=.p.' b.kml").output == "id=\"p\"\n<k:extrude>\n<k:extrude>\n")
    }

    @Test func selectedWaypointsGoBackToGPX() throws {
        try sandbox.write("POLYGON ((0 0, 2 0, 2 2, 0 2, 0 0))", to: "a.wkt")
        let (start, inside) = ("<gpx><metadata><name>a</name></metadata>", "<wpt lat='1' lon='1'><time>t</time></wpt>")
        try sandbox.write(start + "<wpt lat='5' lon='5'/>" + inside + "</gpx>", to: "b.gpx")
        #expect(try sandbox.run("lasso select a.wkt b.gpx -o c.gpx; cat c.gpx").output == start + inside + "</gpx>")
        #expect(
            try sandbox.run("lasso select a.wkt b.gpx --tag id --all -o c.gpx; lasso repair c.gpx --format csv").output
                == "id,time,wkt\n,,POINT (5 5)\nfeature-1,t,POINT (1 1)\n")
    }

    @Test func coloursFoldersAndAltitudesGoThroughKML() throws {
        let properties =
            ##"{"name":"A & B","description":"a \"b\" <c>","crop":"rye","folder":"x/y","fill":"#aa0000","fill-opacity":0.3}"##
        let geometry = #"{"type":"Polygon","coordinates":[[[0,0,1],[2,0,2],[2,2,3],[0,0,1]]]}"#
        let feature = #"{"type":"Feature","id":"7","properties":\#(properties),"geometry":\#(geometry)}"#
        #expect(
            try sandbox.run("lasso repair --format kml | lasso repair --format geojsonl", input: feature).output
                == feature + "\n")
    }
}
