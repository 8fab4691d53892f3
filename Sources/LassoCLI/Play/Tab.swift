import Foundation
import LassoControl
import LassoFormats
import LassoKit
import LassoRender

/// One tab's drawing: the same `DrawingController` as on iOS, driven by a page's messages.
@MainActor
final class Tab {
    let host: BrowserHost = BrowserHost()
    private let controller: DrawingController
    private let stage: Stage
    private var reader: EventReader = EventReader()

    init(on stage: Stage) {
        self.stage = stage
        controller = DrawingController(host: host)
        controller.model = stage.model
        controller.guides = stage.guides
        controller.settings.predicts = true
        controller.isRecording = true
        controller.onOutcome = { [host] outcome in
            guard outcome.reason != .pinch else { return }
            let result = outcome.overlay.map { ([$0.noun] + $0.facts().dropFirst()).joined(separator: ", ") }
            host.order("status", .string(result ?? outcome.reason?.description ?? ""))
        }
        controller.onWarning = { [host] in if $0 == .guidesTooDense { host.order("status", .string($0.description)) } }
        controller.onError = { [host] in host.order("status", .string("\($0)")) }
        host.closingOrder = { [weak self] in self?.toolbar }
    }

    /// Shows a page that has just connected all that there is.
    func greet(as id: String) {
        host.order("opening", stage.opening.setting("tab", to: .string(id)))
        for overlay in controller.model.visibleOverlays { host.insert(overlay, below: nil) }
        host.show(feedback: controller.feedback)
    }

    /// Drops any stroke that the page left unfinished, and keeps the rest.
    func leave() {
        controller.mode = .off
        host.connect(nil)
    }

    func receive(_ bytes: [UInt8]) {
        do {
            let message = try JSONValue(json: bytes)
            if let viewport = message["viewport"] {
                host.viewport = try Viewport(viewport)
                controller.mapDidMove()
            }
            for event in message["events"]?.array ?? [] { take(try reader.event(in: Record(event.line[...]))) }
            if let file = message["open"]?.string { try open(file, named: message["name"]?.string ?? "the file") }
            if let what = message["download"]?.string { try download(what) }
        } catch {
            host.order("status", .string("\(error)"))
        }
    }

    private var toolbar: JSONValue {
        let state: JSONValue = [
            "tool": JSONValue(controller.tool), "combine": JSONValue(controller.combine),
            "follow": .bool(controller.settings.followDistance > 0),
            "hold": .bool(controller.settings.snapping.moment == .hold),
            "undo": .bool(controller.canUndo), "redo": .bool(controller.canRedo),
            "finish": .bool(controller.hasOpenOutline), "delete": .bool(controller.selection != nil),
        ]
        return ["order": "toolbar", "value": state]
    }

    private func take(_ event: TraceEvent) {
        switch event {
        case .touch(let touch):
            controller.mode = .continuous
            controller.handle([touch])
        case .action(let action):
            controller.perform(action)
            host.sendSoon()
        }
    }

    /// Adds a file's overlays as one step to undo.
    private func open(_ base64: String, named name: String) throws {
        var loader = DrawingLoader(console: Console())
        loader.pictures.origin = nil
        loader.drawing = .map(controller.model)
        try locating(name.printable) {
            try loader.load(GeometryReader(bytes: Data(base64Encoded: base64) ?? Data()), from: Input("-"))
        }
        let loaded: OverlayModel<Coordinate> = try loader.drawing?.allEditable.model() ?? controller.model
        var added = OverlayModel<Coordinate>()
        added.add(contentsOf: controller.model.transaction { $0 = loaded }.added)
        if let rect = added.boundingMapRect { host.order("bounds", JSONValue(rect)) }
        host.order("status", .string("opened \(added.count.counting("overlay"))"))
    }

    private func download(_ what: String) throws {
        guard what == "trace" else {
            return host.order(
                "download", ["name": "drawing.geojson", "text": .string(try controller.model.geoJSON() + "\n")])
        }
        guard let trace = controller.trace else { throw LassoError("nothing has been drawn yet") }
        host.order("download", ["name": "drawing.json", "text": .string(trace.json)])
    }
}
