import Foundation
import LassoControl
import LassoFormats
import LassoKit

/// One tab's drawing: the same `DrawingController` as on iOS, driven by a page's messages.
@MainActor
final class Tab {
    let host: BrowserHost = BrowserHost()
    let controller: DrawingController
    /// The drawing as it was last downloaded, or as it began.
    var downloaded: Revision
    private let stage: Stage
    private let file: DrawingFile?
    private var reader: EventReader = EventReader()
    private var hasGreeted: Bool = false

    /// A mouse needs less room than a finger, in points.
    private static let mouseReach: Double = 10

    init(on stage: Stage, file: DrawingFile?) {
        self.stage = stage
        self.file = file
        controller = DrawingController(host: host)
        controller.model = stage.model
        downloaded = controller.model.revision
        controller.guides = stage.guides
        controller.settings.predicts = true
        controller.settings.preciseReach = Self.mouseReach
        // Leaflet has a pinch of its own.
        controller.movesWithPinches = false
        controller.isRecording = true
        if stage.model.count > 0 { adapt(to: stage.arrival) }
        controller.onOutcome = { [unowned self] in announce($0) }
        controller.onWarning = { [unowned self] in if $0.isWorthShowing { say(Narration.sentence($0.description)) } }
        controller.onError = { [unowned self] in say(Narration.sentence("\($0)")) }
        controller.onCommit = { [unowned self] _ in file?.save(controller.model) }
        controller.onChange = { [host] _ in host.order("changed", .null) }
        host.closingOrder = { [unowned self] in ["order": "state", "value": state] }
        file?.onWritten = { [host] in host.sendSoon() }
    }

    /// Shows a page that has just connected all that there is. A page that still has the drawing is told.
    func handOver(to send: @escaping ([UInt8]) -> Void, as id: String) {
        host.order("elsewhere", .null)
        host.flush()
        leave()
        host.connect(send)
        host.order("opening", stage.opening.setting("tab", to: .string(id)))
        for overlay in controller.model.visibleOverlays { host.insert(overlay, below: nil) }
        host.show(feedback: controller.feedback)
        if !hasGreeted, let repairs = stage.arrival.repairs { host.order("repairs", repairs) }
        hasGreeted = true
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
            if let change = message["change"] { try apply(change) }
            if let upload = message["open"] { try open(upload) }
            if let what = message["download"]?.string { try download(what) }
            if message["ping"] != nil {
                file?.catchUp()
                host.sendSoon()
            }
        } catch {
            say("That did not work: \(error).")
        }
    }

    func say(_ words: String) { host.order("status", .string(words)) }

    /// What the bars and the inspector show.
    private var state: JSONValue {
        let isSaved = file?.isUpToDate ?? (controller.model.revision == downloaded)
        return .object([
            "tool": JSONValue(controller.tool), "combine": JSONValue(controller.combine),
            "follow": .bool(controller.settings.followDistance > 0),
            "hold": .bool(controller.settings.snapping.moment == .hold),
            "moving": .bool(controller.settings.allowsMoving),
            "undo": .bool(controller.canUndo), "redo": .bool(controller.canRedo),
            "finish": .bool(controller.hasOpenOutline), "selection": inspection,
            "isSaved": .bool(isSaved), "file": file.map { .string($0.path) },
            "failure": file?.failure.map(JSONValue.string),
        ])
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

    private func announce(_ outcome: Outcome<Coordinate>) {
        let words = Narration.account(of: outcome, tool: controller.tool, combine: controller.combine)
        if !words.isEmpty { say(words) }
        guard outcome.overlay != nil, controller.tool != .edit else { return }
        let choices = controller.alternatives.map { other -> JSONValue in
            [
                "reading": JSONValue(other.reading), "caption": .string(other.reading.caption),
                "paths": JSONValue.seen(other.paths),
            ]
        }
        host.order("result", ["ink": JSONValue.seen(outcome.stroke), "choices": .array(choices)])
    }
}
