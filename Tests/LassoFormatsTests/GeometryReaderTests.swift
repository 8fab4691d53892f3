import LassoFormats
import LassoKit
import TestSupport
import Testing

struct GeometryReaderTests {
    func features(_ bytes: some Sequence<UInt8>) throws -> [StoredFeature] {
        var reader = try GeometryReader(bytes: bytes)
        var found: [StoredFeature] = []
        while let feature = try reader.next() { found.append(feature) }
        return found
    }

    @Test(arguments: [
        ("POINT (1 2)", GeometryFormat.wkt), ("\\N\n\npoint(1 2);\n", .wkt),
        (#"{"type":"Point","coordinates":[1,2]}"#, .geoJSON),
        ("0101000000000000000000F03F0000000000000040\n", .table),
        ("\\x00000000013ff00000000000004000000000000000", .table),
        ("POINT (1 2)\tname (old)\n", .table), ("point,note\n\"POINT (1 2)\",\"{\"\"a\"\":1}\"\n", .table),
        ("Title\n\nid;shape\n1;\n2;POINT (1 2)\n", .table),
        ("lat,lon\n2,1\n", .table),
        ("<!-- <gpx> --><kml><Placemark><Point><coordinates>1,2</coordinates></Point></Placemark></kml>", .kml),
        ("<gpx><wpt lat='2' lon='1'/></gpx>", .gpx),
    ])
    func formatsAreToldApartByContent(text: String, format: GeometryFormat) throws {
        #expect(try GeometryReader(bytes: text.utf8).format == format)
        #expect(try features(text.utf8).compactMap(\.geometry?.wkt) == ["POINT (1 2)"])
    }

    @Test(arguments: [
        ("MULTIPOINT (0 0, (1 1), EMPTY)", "MULTIPOINT ((0 0), (1 1), EMPTY)"),
        (
            "GEOMETRYCOLLECTION(POINT Z (1 2 3), POLYGON EMPTY)",
            "GEOMETRYCOLLECTION Z (POINT Z (1 2 3), POLYGON Z EMPTY)"
        ),
        ("POLYGONM((0 0 5,1 0 6,1 1 7))", "POLYGON M ((0 0 5, 1 0 6, 1 1 7))"),
        ("SRID=3857;POINT(1e2 +.5 3 4)", "SRID=3857;POINT ZM (100 0.5 3 4)"),
        (
            "GEOMETRYCOLLECTION(POINT EMPTY,\nMULTIPOLYGON(EMPTY))",
            "GEOMETRYCOLLECTION (POINT EMPTY, MULTIPOLYGON (EMPTY))"
        ),
        ("01E9030000000000000000F03F00000000000000400000000000000840", "POINT Z (1 2 3)"),
        ("0101000060E6100000000000000000F03F00000000000000400000000000000840", "SRID=4326;POINT M (1 2 3)"),
    ])
    func whatToolsWriteIsRead(text: String, wkt: String) throws {
        #expect(try features(text.utf8).map(\.geometry?.wkt) == [wkt])
    }

    @Test func placemarksKeepTheirNamesAndData() throws {
        let found = try features(Project.data("Tests/Fixtures/plots.kml"))
        #expect(
            found.map(\.geometry?.wkt) == [
                "POLYGON Z ((0 0 5, 2 2 5, 2 0 5, 0 2 5))", "MULTIPOINT ((1 2), (3 4))",
                "LINESTRING Z (0 0 1, 1 0 1, 1 1 1)",
            ])
        #expect(
            JSONValue.object(found[0].properties).json
                == #"{"name":"Café & plot","description":"<b>wet</b>","crop":"rye","year":"2026"}"#)
        #expect(found[0].line == 3)
    }

    @Test func aTracksSegmentsAreOneClosedWalk() throws {
        let found = try features(Project.data("Tests/Fixtures/walk.gpx"))
        #expect(found.map(\.geometry?.wkt) == ["POINT (2 1)", "POLYGON Z ((0 0 3, 2 0 4, 2 2 5, 0 0 3))"])
    }

    @Test func aTrackWhoseEndsLieFarApartStaysALine() throws {
        let fixes = (0..<200).map { "<trkpt lat='\(52 + Double(abs($0 - 100)) / 1e5)' lon='\(5 + Double($0) / 2e4)'/>" }
            .joined()
        #expect(
            try features("<gpx><trk><trkseg>\(fixes)</trkseg></trk></gpx>".utf8).first?.geometry?.wkt.hasPrefix(
                "LINESTRING") == true)
    }

    @Test(arguments: [("<hdop>0.5</hdop>", 2.0), ("<extensions><a:accuracy>1</a:accuracy></extensions>", 1), ("", 4)])
    func aFixsAccuracyIsRead(markup: String, metres: Double) throws {
        let fixes = [(0, 0), (0, 1), (1, 1), (1, 0)].map {
            "<trkpt lat='\(Double($0) / 1e3)' lon='\(Double($1) / 1e3)'>\(markup)</trkpt>"
        }.joined()
        let report = try features("<gpx><trk><trkseg>\(fixes)</trkseg></trk></gpx>".utf8).first?.report?["walk"]
        #expect(report?["areaUncertainty"]?.number?.isNear(157 * metres, share: 0.01) == true)
    }

    @Test(arguments: [
        ("SQLite format 3\0", LassoError.Code.unsupported), ("PK\u{3}\u{4}", .unsupported),
        ("<gml:FeatureCollection/>", .unsupported),
        (#"{"features":[{"attributes":{},"geometry":{"rings":[]}}]}"#, .unsupported),
        (#"{"type":"Topology","objects":{}}"#, .unsupported),
        (#"<!DOCTYPE kml [<!ENTITY a SYSTEM "plots.kml">]><kml>&a;</kml>"#, .unsupported),
        ("<kml>" + String(repeating: "<a>", count: 99), .limitExceeded),
        (String(repeating: "GEOMETRYCOLLECTION(", count: 99), .limitExceeded),
        ("<kml><Placemark>", .invalidInput), ("geom\n0102000000FFFFFFFF00", .invalidInput),
        ("POINT (1 2, 3 4)", .invalidInput),
    ])
    func refusalsHaveTheirCodes(text: String, code: LassoError.Code) {
        #expect(#expect(throws: LassoError.self) { try features(text.utf8) }?.code == code)
    }
}
