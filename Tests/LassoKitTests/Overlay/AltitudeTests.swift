import LassoFormats
import LassoKit
import TestSupport
import Testing

/// A field in which every corner has another altitude.
struct AltitudeTests {
    var pad = Sketchpad()

    init() throws {
        let field = """
            {"type":"Polygon","crs":{"properties":{"name":"EPSG:3857"}},
             "coordinates":[[[0,0,10],[200,0,50],[200,100,70],[0,100,30],[0,0,10]]]}
            """
        pad.model = try OverlayModel(geoJSON: field.utf8)
        pad.model.setEditable(true, layer: OverlayLayer.standard)
    }

    /// The saved vertices, each as "x y altitude".
    func vertices(in wkt: String) -> Set<String> {
        Set(
            wkt.split { "(),".contains($0) }.filter { $0.contains(where: \.isNumber) }.map {
                String($0.trimmingPrefix(" "))
            })
    }

    @Test mutating func aDraggedCornerKeepsItsOwn() throws {
        try pad.use(.edit, .separate, points((100, 50)), points((200, 100), (240, 130)))
        #expect(vertices(in: pad.model.wkt) == ["0 0 10", "200 0 50", "240 130 70", "0 100 30"])
    }

    @Test mutating func aNewVertexTakesItsShareOfItsEdge() throws {
        try pad.use(.split, .separate, points((50, -30), (50, 130)))
        #expect(
            vertices(in: pad.model.wkt) == ["0 0 10", "200 0 50", "200 100 70", "0 100 30", "50 0 20", "50 100 40"])
    }

    @Test mutating func aMovedFieldCarriesEachAlong() throws {
        try pad.model.move("feature-1", to: Point(x: 110, y: 70))
        #expect(vertices(in: pad.model.wkt) == ["10 20 10", "210 20 50", "210 120 70", "10 120 30"])
    }

    @Test func repairKeepsEachAndGivesACrossingThatOfItsEdge() throws {
        let saved = vertices(
            in: try repairingFirstRecord(of: "POLYGON Z ((0 0 0, 2 2 100, 2 0 0, 0 2 100, 0 0 0))").text)
        #expect(saved == ["0 0 0", "2 2 100", "2 0 0", "0 2 100", "1 1 50"])
    }

    @Test func aPositionWithNoAltitudeTakesItsEdges() throws {
        let saved = try repairingFirstRecord(of: "POLYGON ((0 0 10, 0 4 50, 4 4 30, 3 3, 0 0 10))").text
        #expect(vertices(in: saved) == ["0 0 10", "0 4 50", "4 4 30", "3 3 25"])
    }
}
