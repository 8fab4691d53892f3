import LassoFormats
import LassoKit
import TestSupport
import Testing

struct SavingBackTests {
    static let kml = """
        <?xml version="1.0" encoding="UTF-8"?>
        <kml xmlns="http://www.opengis.net/kml/2.2"><Document><name>Survey</name>
        <Placemark id="a"><name>Barn</name><TimeStamp><when>2020-01-01</when></TimeStamp>
          <Style><LineStyle><color>ff0000ff</color><gx:labelVisibility>1</gx:labelVisibility></LineStyle></Style>
          <ExtendedData><Data name="crop"><displayName>Crop</displayName><value>rye</value></Data></ExtendedData>
          <Polygon><extrude>1</extrude><outerBoundaryIs><LinearRing><coordinates>
            5,52 5.01,52 5.01,52.01 5,52</coordinates></LinearRing></outerBoundaryIs></Polygon></Placemark>
        <Placemark id="b"><Point><altitudeMode>absolute</altitudeMode><coordinates>5.10,52.10,9</coordinates></Point></Placemark>
        </Document></kml>

        """
    static let pins = "\u{FEFF}lat;name;lon\r\n52,1;\"Barn\";5,1\r\n52,2;Well;5,2\r\n52,3;Gate;5,3"
    static let fields = "wkt,name\n\"SRID=4326;MULTIPOLYGON (((5 52, 5.01 52, 5.01 52.01, 5 52)))\",Barn\n,Nowhere\n"
    static let lines = """
        {"_id":{"$oid":"1"},"place":{"type":"Point","coordinates":[5.10,52.10]},"n":{"$numberLong":"7"}}
        {"_id":{"$oid":"2"},"place":{"type":"Point","coordinates":[5.20,52.20]},"name":"Well"}

        """

    /// Loads a file, changes its overlays in their order, and saves it back.
    func saved(_ text: String, after change: (inout OverlayModel<Coordinate>, [OverlayID]) throws -> Void) throws
        -> String
    {
        var (model, reader) = (OverlayModel<Coordinate>(), try GeometryReader(bytes: text.utf8))
        while let feature = try reader.next() { try model.load(LazyGeoJSON(feature.json), keepingSources: true) }
        try change(&model, model.overlays.map(\.id))
        // As after a restart.
        let resumed = try OverlayModel<Coordinate>(geoJSON: model.geoJSON().utf8)
        return String(
            decoding: try resumed.bytes(savingBackTo: StoredFile(GeometryReader(bytes: text.utf8))), as: UTF8.self)
    }

    func pin(_ longitude: Double, _ latitude: Double) throws -> OverlayGeometry<Coordinate> {
        try .annotation(at: Coordinate(latitude: latitude, longitude: longitude))
    }

    func triangle() throws -> OverlayGeometry<Coordinate> {
        try .polygon(boundary: points((6, 52), (6.01, 52), (6.01, 52.01)).map(Coordinate.init(planar:)))
    }

    @Test(arguments: [kml, pins, fields, lines, "POINT (5.10 52.10)\n\nNULL\nLINESTRING(5 52,6 53)\n"])
    func aFileThatNobodyChangedComesBackAsItWas(text: String) throws {
        #expect(try saved(text) { _, _ in } == text)
    }

    @Test func aTableOfCoordinatesKeepsItsColumnsAndSpelling() throws {
        let text = try saved(Self.pins) { model, ids in
            try model.edit(ids[0]) { $0.geometry = try pin(-5.5, 52.5) }
            try model.remove(ids[1])
            try model.edit(ids[2]) { $0.properties["note"] = "a;\"b\"" }
            var new = Overlay(id: "new", try pin(6, 53.25))
            new.properties["name"] = "Pond"
            model.add(new)
        }
        #expect(
            text
                == "\u{FEFF}lat;name;lon;note\r\n52,5;\"Barn\";-5,5;\r\n52,3;Gate;5,3;\"a;\"\"b\"\"\"\r\n53,25;Pond;6;\r\n"
        )
    }

    @Test func aTableOfCoordinatesRefusesAnArea() {
        #expect(throws: LassoError.self) {
            try saved(Self.pins) { model, _ in model.add(Overlay(id: "new", try triangle())) }
        }
    }

    @Test func aNewRowIsSpelledLikeTheOthers() throws {
        let text = try saved(Self.fields) { model, _ in model.add(Overlay(id: "new", try triangle())) }
        #expect(text == Self.fields + "\"SRID=4326;MULTIPOLYGON (((6 52, 6.01 52, 6.01 52.01, 6 52)))\",\n")
    }

    @Test func aPlacemarkChangesOnlyWhereItWasChanged() throws {
        let text = try saved(Self.kml) { model, ids in
            try model.edit(ids[0]) {
                ($0.properties["name"], $0.properties["crop"], $0.properties["owner"]) = ("Büro <1>", "oats", "Co-op")
                $0.style?.stroke = OverlayColor(rgb: 0x00FF00)
            }
            try model.edit(ids[1]) { $0.title = "Well" }
        }
        let expected = Self.kml.replacing("Barn", with: "B&#252;ro &lt;1&gt;").replacing("rye", with: "oats")
            .replacing("</ExtendedData>", with: #"<Data name="owner"><value>Co-op</value></Data></ExtendedData>"#)
            .replacing("ff0000ff", with: "ff00ff00").replacing("<Point>", with: "<name>Well</name><Point>")
        #expect(text == expected)
    }

    @Test func placemarksAreReshapedRemovedAndAdded() throws {
        let text = try saved(Self.kml) { model, ids in
            try model.edit(ids[0]) {
                $0.geometry = try .polygon(Area.union(of: [$0.area, triangle().area].compactMap { $0 }))
            }
            try model.remove(ids[1])
            model.add(Overlay(id: "new", try pin(7, 53)))
        }
        var reader = try GeometryReader(bytes: text.utf8)
        #expect(try reader.next()?.geometry?.polygons(of: Coordinate.self).count == 2)
        #expect(try reader.next()?.geometry?.wkt == "POINT (7 53)" && reader.next() == nil)
        #expect(["<name>Survey</name>", "<extrude>1</extrude>", "<TimeStamp>"].allSatisfy(text.contains))
    }

    @Test func aDocumentKeepsItsKeys() throws {
        let text = try saved(Self.lines) { model, ids in
            try model.edit(ids[1]) { ($0.geometry, $0.properties["name"]) = (try pin(6, 53), "Gate") }
        }
        #expect(text == Self.lines.replacing("5.20,52.20", with: "6,53").replacing("Well", with: "Gate"))
    }

    @Test func aPolygonThatWasRepairedOnOpeningIsSavedRepaired() throws {
        #expect(try isValidToGEOS(wkt: saved("POLYGON ((5 52, 6 53, 6 52, 5 53, 5 52))\n") { _, _ in }))
    }
}
