import Foundation
import LassoControl
import LassoFormats
import LassoKit
import LassoRender

/// A browser's map as a `MapHost`. Each call becomes an order, and the orders of one moment go in one message.
@MainActor
final class BrowserHost: MapHost {
    var viewport: Viewport?
    /// Sends a message, while a page is connected.
    private var send: (([UInt8]) -> Void)?
    /// The order that ends each message, with the state of the toolbar.
    var closingOrder: () -> JSONValue? = { nil }
    private var orders: [JSONValue] = []
    private var isDue: Bool = false

    /// Orders that were meant for an earlier page are dropped.
    func connect(_ send: (([UInt8]) -> Void)?) {
        self.send = send
        orders = []
    }

    func order(_ name: String, _ value: JSONValue) {
        orders.append(["order": .string(name), "value": value])
        sendSoon()
    }

    func sendSoon() {
        guard !isDue else { return }
        isDue = true
        DispatchQueue.main.async { self.flush() }
    }

    func currentViewport() throws -> Viewport {
        guard let viewport else { throw LassoError("the page has not said what its map shows") }
        return viewport
    }

    /// The page holds its map still whenever a tool is in hand.
    func setDrawing(_ isDrawing: Bool) {}

    func show(_ preview: StrokePreview) { order("preview", preview.json) }

    func insert(_ overlay: Overlay<Coordinate>, below sibling: OverlayID?) {
        order(
            "insert",
            [
                "id": .string(overlay.id.description), "below": sibling.map { .string($0.description) } ?? .null,
                "figure": JSONValue(painting: overlay),
            ])
    }

    func update(_ overlay: Overlay<Coordinate>) { insert(overlay, below: overlay.id) }

    func remove(_ id: OverlayID) { order("remove", .string(id.description)) }

    func show(feedback: Feedback) {
        let steps = feedback.steps.compactMap { step -> JSONValue? in
            guard case .path(let paths, let closed, let style, _) = step else { return nil }
            return ["paths": JSONValue.seen(paths), "closed": .bool(closed), "style": JSONValue(painting: style)]
        }
        let handles = feedback.handles.map { ["kind": JSONValue($0.kind), "point": JSONValue($0.point)] as JSONValue }
        order(
            "feedback",
            ["steps": .array(steps), "handles": .array(handles), "outline": JSONValue.seen(feedback.selectionOutline)])
        let parts = [
            feedback.prediction.flatMap { $0.shape == .freeform ? nil : $0.shape.name },
            feedback.measure.map { $0.area.map { Surface.map.text(area: $0) } ?? Surface.map.text(length: $0.length) },
        ]
        order("measure", .string(parts.compactMap { $0 }.joined(separator: " · ")))
    }

    func scroll(toCenter point: Point) {
        guard let old = viewport, case .camera(_, let zoom, _) = old.definition, let center = old.coordinate(at: point),
            let moved = try? Viewport(size: old.size, center: center, zoom: zoom)
        else { return }
        viewport = moved
        order("center", [JSONValue(center.latitude), JSONValue(center.longitude)])
    }

    /// Sends what has been ordered so far.
    func flush() {
        isDue = false
        let message = orders + [closingOrder()].compactMap { $0 }
        orders = []
        send?(JSONValue.array(message).line)
    }
}
