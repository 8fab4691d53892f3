import HandMotion
import LassoKit
import LassoMapKit
import LassoRender
import TestSupport
import Testing

@MainActor
struct CanvasControllerTests {
    final class Photo: SketchHost {
        var shown: [OverlayID: Overlay<Point>] = [:]

        func currentViewport() throws -> Viewport {
            try Viewport(size: ViewSize(width: 400, height: 300), canvasTopLeft: .zero, scale: 0.1)
        }
        func setDrawing(_ isDrawing: Bool) {}
        func show(_ preview: StrokePreview) {}
        func insert(_ overlay: Overlay<Point>, below sibling: OverlayID?) { shown[overlay.id] = overlay }
        func update(_ overlay: Overlay<Point>) { shown[overlay.id] = overlay }
        func remove(_ id: OverlayID) { shown[id] = nil }
    }

    let photo = Photo()
    let controller: CanvasController

    init() {
        controller = CanvasController(canvas: photo)
        controller.mode = .continuous
        controller.tool = .rectangle
    }

    @Test func aStrokeLandsInThePhotosPixels() throws {
        controller.handle(points((100, 100), (200, 150)).touches())
        #expect(photo.shown["shape-1"]?.area?.size == 500_000)
        #expect(
            try Snapshot(canvas: photo.currentViewport()).point(for: Point(x: 1_000, y: 1_000)) == Point(x: 100, y: 100)
        )
    }

    @Test func whatTheAppWritesBackAsItHearsComesNext() {
        var heard: [[OverlayID]] = []
        controller.onCommit = { [controller] model in
            for change in model.unsent { controller.model.accept(change, ids: ["shape-1": "real"]) }
            heard.append(model.overlays.map(\.id))
        }
        controller.handle(points((100, 100), (200, 150)).touches())
        #expect(heard == [["shape-1"], ["real"]])
        #expect(Array(photo.shown.keys) == ["real"])
    }
}
