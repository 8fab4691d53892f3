import LassoKit
import LassoMapKit
import TestSupport
import Testing

@MainActor struct CrosshairTests {
    let host: RecordingHost
    let lasso: DrawingController

    init() throws {
        host = RecordingHost(try .phone())
        lasso = DrawingController(host: host)
    }

    func placeTriangle() {
        lasso.showsCrosshair = true
        for point in points((195, 422), (300, 422), (195, 520)) {
            host.scroll(toCenter: point)
            lasso.addCornerAtCrosshair()
        }
    }

    @Test func cornersArePlacedByMovingTheMap() {
        placeTriangle()
        #expect(host.feedback.crosshair == host.centerPoint)
        lasso.perform(.finish)
        #expect(host.shown.first?.area?.parts[0].shell.count == 3)
    }

    @Test func theCrosshairOffersToFinishAnOpenOutline() throws {
        placeTriangle()
        let actions = try #require(lasso.accessibleHandles.last { $0.label == "Crosshair" }).actions
        #expect(actions.map(\.name) == ["Add corner", "Finish outline", "Undo last corner", "Discard outline"])
        lasso.perform(actions[1].action)
        #expect(host.shown.count == 1)
    }

    @Test func eachHandleHasALabelAndActions() throws {
        placeTriangle()
        lasso.showsCrosshair = false
        lasso.tool = .edit
        lasso.perform(.selectOverlay("shape-1"))
        let corner = try #require(lasso.accessibleHandles.first { $0.label == "Corner 2 of 3" })
        lasso.perform(try #require(corner.actions.first { $0.name == "Move up" }).action)
        #expect(lasso.feedback.handles.contains { $0.point.distance(to: corner.point + Vector(dx: 0, dy: -10)) < 0.01 })
    }
}
