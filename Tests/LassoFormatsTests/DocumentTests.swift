import Foundation
import LassoFormats
import LassoKit
import TestSupport
import Testing

struct DocumentTests {
    func fixture() throws -> OverlayModel<Coordinate> {
        try OverlayModel(geoJSON: Project.data("Tests/Fixtures/document-v1.geojson"))
    }

    @Test func formatOneOpensWhole() throws {
        let model = try fixture()
        #expect(model.overlays.map(\.kind) == [.image, .polygon, .circle, .polyline, .annotation])
        #expect(model.visibleOverlays.map(\.id) == ["plan", "shape-1", "walk"])
        #expect(model["plan"]?.geometry.imageSource == "dot.png")
        #expect(model["plan"]?.level == .aboveRoads)
        let field = try #require(model["shape-1"])
        #expect(field.shape == .rectangle)
        #expect(field.isSnapped)
        #expect(field.repairs == [.closedGap])
        #expect(field.origin == .drawn)
        #expect(field.appearance.fill == OverlayColor(rgb: 0x00FF00, opacity: 0.25))
        #expect(field.properties.members.map(\.value.json) == ["9007199254740993"])
        #expect(model["7"]?.geometry.radius == 25)
        #expect(model["7"]?.appearance.stroke.hex == "#123456")
        #expect(model["kiosk"]?.marker == .food)
        #expect(model["kiosk"]?.subtitle == "Open late")
    }

    @Test func anAppsOwnStyleSheetIsSavedAndOpened() throws {
        var styles = StyleSheet()
        styles.drawn[.polygon] = OverlayStyle(stroke: OverlayColor(rgb: 0x0A1B2C, opacity: 0.5), lineWidth: 7)
        styles.received[.polyline] = nil
        styles.markers[.food] = OverlayColor(rgb: 0xFEDCBA)
        var model = try fixture()
        model.setStyles(styles)
        #expect(try OverlayModel<Coordinate>(geoJSON: model.geoJSON().utf8).styles == styles)
    }

    @Test func savingKeepsNumericIDsAndForeignMembers() throws {
        let saved = try fixture().geoJSON()
        #expect(saved.contains(#""id":7,"#))
        #expect(saved.contains(#""source":"survey""#))
        #expect(try OverlayModel<Coordinate>(geoJSON: saved.utf8).overlays == fixture().overlays)
    }

    @Test(arguments: Project.traceNames.filter { $0 != "canvas" }) func aReloadSavesTheSameBytes(name: String) throws {
        var replayer = try TraceReplayer<Coordinate>(Project.trace(name))
        let saved = try replayer.run().geoJSON()
        #expect(try OverlayModel<Coordinate>(geoJSON: saved.utf8).geoJSON() == saved)
    }

    @Test func aUsersOwnPropertiesAreNeverOverwritten() throws {
        let feature =
            #"{"type":"Feature","properties":{"area":"north","kind":"farm"},"geometry":{"type":"Polygon","coordinates":[[[0,0],[1,0],[1,1],[0,0]]]}}"#
        let saved = try OverlayModel<Coordinate>(geoJSON: feature.utf8).geoJSON()
        let overlay = try #require(try OverlayModel<Coordinate>(geoJSON: saved.utf8).overlays.first)
        #expect(overlay.properties["area"] == .string("north"))
        #expect(overlay.properties["kind"] == .string("farm"))
        #expect(overlay.kind == .polygon)
        #expect(overlay.origin == .received)
    }

    @Test func aLaterVersionOrTheOtherSurfaceIsRefused() throws {
        let saved = try fixture().geoJSON()
        #expect(refusal { try OverlayModel<Point>(geoJSON: saved.utf8) }.contains("cannot be mixed"))
        let later = saved.replacingOccurrences(of: #""version":1"#, with: #""version":2"#)
        #expect(refusal { try OverlayModel<Coordinate>(geoJSON: later.utf8) }.contains("version 2"))
    }
}
