import Foundation
import LassoControl
import LassoFormats
import LassoKit
import LassoRender

/// A browser's map as a controller's host. Each call becomes an order, and the orders of one moment go in one message.
@MainActor
final class BrowserHost<P: Position>: SketchHost {
    /// What the page's map shows.
    var page: Viewport?
    var painter: Painter
    var localizer: Localizer = Localizer()
    /// Sends a message, while a page is connected.
    private var send: (([UInt8]) -> Void)?
    /// The order that ends each message, with the state of the toolbar.
    var closingOrder: () -> JSONValue? = { nil }
    private var orders: [JSONValue] = []
    private var isDue: Bool = false

    init(plan: Plan?) { painter = Painter(plan: plan) }

    /// Returns a point of the page's view in the engine's, or the other way about.
    func flipped(_ point: Point) -> Point {
        painter.plan?.isYUp == true ? Point(x: point.x, y: (page?.size.height ?? 0) - point.y) : point
    }

    /// Returns an action whose angles were meant on the page.
    func flipped(_ action: SketchAction) -> SketchAction {
        guard painter.plan?.isYUp == true, case .command(let command) = action.kind else { return action }
        return switch command {
        case .side(let length, .bearing(let degrees)):
            .side(length: length, bearing: (180 - degrees).remainder(dividingBy: 360))
        case .side(let length, .turn(let degrees)): .side(length: length, turn: -degrees)
        case .turn(let degrees): .turn(degrees: -degrees)
        default: action
        }
    }

    func seen(_ points: [Point]) -> JSONValue { JSONValue.seen(points.map(flipped)) }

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
        guard let page else { throw LassoError("the page has not said what its map shows") }
        return try painter.plan?.viewport(in: page) ?? page
    }

    /// The page holds its map still whenever a tool is in hand.
    func setDrawing(_ isDrawing: Bool) {}

    func show(_ preview: StrokePreview) { order("preview", preview.json.setting("points", to: seen(preview.points))) }

    func insert(_ overlay: Overlay<P>, below sibling: OverlayID?) {
        order(
            "insert",
            [
                "id": .string(overlay.id.description), "below": sibling.map { .string($0.description) } ?? .null,
                "figure": painter.figure(of: overlay),
            ])
    }

    func update(_ overlay: Overlay<P>) { insert(overlay, below: overlay.id) }

    func remove(_ id: OverlayID) { order("remove", .string(id.description)) }

    func show(feedback given: Feedback) {
        let feedback = given.mapped { $0.map(flipped) }
        let sides = feedback.sides.map {
            ["point": JSONValue($0.middle), "text": .string(localizer.text(length: $0.length, on: P.surface))]
                as JSONValue
        }
        let steps = feedback.steps.compactMap { step -> JSONValue? in
            guard case .path(let paths, let closed, let style, _) = step else { return nil }
            return ["paths": JSONValue.seen(paths), "closed": .bool(closed), "style": JSONValue(painting: style)]
        }
        let handles = feedback.handles.map { ["kind": JSONValue($0.kind), "point": JSONValue($0.point)] as JSONValue }
        order(
            "feedback",
            [
                "steps": .array(steps), "handles": .array(handles), "sides": .array(sides),
                "outline": JSONValue.seen(feedback.selectionOutline),
            ])
        let parts = [
            feedback.prediction.flatMap { $0.shape == .freeform ? nil : $0.shape.name },
            feedback.measure.map { Narration.size(area: $0.area, length: $0.length, on: P.surface, with: localizer) },
        ]
        order("measure", .string(parts.compactMap { $0 }.joined(separator: " · ")))
    }

    func scroll(toCenter point: Point) {
        guard let old = page, case .camera(_, let zoom, _) = old.definition,
            let center = old.coordinate(at: flipped(point)),
            let moved = try? Viewport(size: old.size, center: center, zoom: zoom)
        else { return }
        page = moved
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
