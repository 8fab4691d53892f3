import Foundation
import LassoKit
import LassoMapKit
import Testing

/// A map view that keeps what it is told, and objects to what a real one could not do.
@MainActor
final class RecordingHost: MapHost {
    static let inset = Vector(dx: 0, dy: 30)
    var viewport: Result<Viewport, any Error>
    var afterRemove: () -> Void = {}
    private(set) var isHeldStill = false
    private(set) var preview: [Point] = []
    private(set) var calls: [String] = []
    private(set) var feedback = Feedback()
    private var stack: [Overlay<Coordinate>] = []

    init(_ viewport: Viewport) { self.viewport = .success(viewport) }

    /// Bottom first.
    var shown: [Overlay<Coordinate>] { (0...2).flatMap { tier in stack.filter { $0.tier == tier } } }

    func currentViewport() throws -> Viewport { try viewport.get() }

    func setDrawing(_ isDrawing: Bool) { isHeldStill = isDrawing }

    func show(_ preview: StrokePreview) { self.preview = (preview.startsOver ? [] : self.preview) + preview.points }

    func show(feedback: Feedback) { self.feedback = feedback }

    func snapDidTakeHold() { calls.append("snap") }

    /// Like MapKit under a navigation bar, it keeps its centre below the middle of the view.
    var centerPoint: Point? { (try? viewport.get()).map { $0.size.center + Self.inset } }

    func scroll(toCenter point: Point) { look(at: point + Self.inset * -1, magnifying: 1) }

    func zoom(by factor: Double) {
        if let middle = try? viewport.get().size.center { look(at: middle, magnifying: factor) }
    }

    private func look(at point: Point, magnifying factor: Double) {
        viewport = viewport.flatMap { old in
            guard case .camera(_, let zoom, _) = old.definition else { return .success(old) }
            return Result {
                try Viewport(size: old.size, center: old.coordinate(at: point) ?? old.center, zoom: zoom + log2(factor))
            }
        }
    }

    func insert(_ overlay: Overlay<Coordinate>, below sibling: OverlayID?) {
        let index = stack.firstIndex { $0.id == sibling && $0.tier == overlay.tier }
        #expect(!stack.contains { $0.id == overlay.id })
        #expect((sibling == nil) == (index == nil))
        stack.insert(overlay, at: index ?? stack.count)
        calls.append("insert \(overlay.id)")
    }

    func update(_ overlay: Overlay<Coordinate>) {
        #expect(stack.contains { $0.id == overlay.id && $0.tier == overlay.tier })
        stack = stack.map { $0.id == overlay.id ? overlay : $0 }
        calls.append("update \(overlay.id)")
    }

    func remove(_ id: OverlayID) {
        #expect(stack.contains { $0.id == id })
        stack.removeAll { $0.id == id }
        calls.append("remove \(id)")
        afterRemove()
    }
}
