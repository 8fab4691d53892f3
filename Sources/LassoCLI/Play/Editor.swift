import Foundation
import GeneratedTown
import LassoControl
import LassoFormats
import LassoKit

/// An editor of either surface, as the lobby needs it.
@MainActor
protocol PageEditor {
    /// Shows a page that has just connected all that there is. A page that still has the drawing is told.
    func handOver(to send: @escaping ([UInt8]) -> Void)
    /// Drops any stroke that the page left unfinished, and keeps the rest.
    func leave()
    func receive(_ bytes: [UInt8])
}

/// The drawing: the same controller as on iOS, driven by a page's messages.
@MainActor
final class Editor<P: Position>: PageEditor {
    let host: BrowserHost<P>
    let controller: SketchController<P>
    let stage: Stage
    let file: DrawingFile
    let openApart: (Data, String) throws -> Void
    var source: SourceFile?
    var backdrop: Backdrop
    private let id: String = UUID().uuidString
    private var reader: EventReader = EventReader()
    private var greeting: JSONValue?
    private var lastSelection: [OverlayID] = []

    /// A mouse needs less room than a finger, in points.
    private static var mouseReach: Double { 10 }

    init(
        _ model: OverlayModel<P>, of document: Document, on stage: Stage,
        openingApart: @escaping (Data, String) throws -> Void
    ) {
        (self.stage, file, openApart, source) = (stage, document.file, openingApart, document.source)
        host = BrowserHost(plan: document.plan)
        controller = SketchController(view: host, viewport: P.surface.isMap ? .wholeWorld : nil)
        let isMadeUp = stage.isBare && (document.wasOnTown || model.count == 0)
        backdrop =
            document.plan != nil
            ? .plain : isMadeUp ? .town : stage.streets.flatMap(BaseMap.init).map(Backdrop.map) ?? .plain
        controller.model = model
        controller.settings.predicts = true
        controller.settings.preciseReach = Self.mouseReach
        // A drag is far more often meant to pan than to move a zone.
        controller.settings.allowsMoving = false
        controller.selectsWithSpareTaps = true
        // Leaflet has a pinch of its own.
        controller.movesWithPinches = false
        controller.isRecording = true
        layGuides()
        let arrival = Arrival(model.overlays, placeless: model.stored.placelessFeatures, painter: host.painter)
        greeting = arrival.repairs
        if model.count > 0 { adapt(to: arrival) }
        controller.onOutcome = { [unowned self] in announce($0) }
        controller.onWarning = { [unowned self] in if $0.isWorthShowing { say(controller.localizer.text(Phrase($0))) } }
        controller.onError = { [unowned self] in say(Narration.sentence("\($0)")) }
        controller.onCommit = { [unowned self] _ in save() }
        controller.onChange = { [host] _ in host.order("changed", .null) }
        host.closingOrder = { [weak self] in self.map { ["order": "state", "value": $0.state] } }
        file.onWritten = { [host] in host.sendSoon() }
    }

    func handOver(to send: @escaping ([UInt8]) -> Void) {
        host.order("elsewhere", .null)
        host.flush()
        leave()
        host.connect(send)
        host.order("opening", .object(["tab": .string(id), "bounds": openingBounds, "services": stage.services.json]))
        showBackdrop()
        for overlay in controller.model.visibleOverlays { host.insert(overlay, below: nil) }
        host.show(feedback: controller.feedback)
        host.order("repairs", greeting.take() ?? .null)
    }

    func leave() {
        controller.mode = .off
        host.connect(nil)
    }

    func receive(_ bytes: [UInt8]) {
        do {
            let message = try JSONValue(json: bytes)
            if let language = message["language"]?.string {
                controller.localizer.locale = Locale(identifier: language)
                controller.localizer.units = .metric
                host.localizer = controller.localizer
            }
            if let viewport = message["viewport"] {
                host.page = try Viewport(viewport)
                controller.mapDidMove()
            }
            for event in message["events"]?.array ?? [] { take(try reader.event(in: Record(event.line[...]))) }
            if let tap = message["tap"] { controller.select(at: host.flipped(try Point(position: tap))) }
            lockNewSelection()
            try changeBackdrop(as: message)
            try changeFeatures(as: message)
            if let upload = message["open"] { try open(upload) }
            if let what = message["download"]?.string { try download(what) }
            if message["ping"] != nil {
                file.catchUp()
                host.sendSoon()
            }
        } catch {
            say("That did not work: \(error).")
        }
    }

    func say(_ words: String) { host.order("status", .string(words)) }

    func save() {
        var model = controller.model
        if case .town = backdrop { model.stored.members[Document.townMember] = true }
        model.stored.members[Document.sourceMember] = source?.reference
        file.save { [model] in try model.documentLine(id: nil) }
    }

    /// What the bars and the inspector show.
    private var state: JSONValue {
        let actions = controller.editorState.actions.filter(\.isEnabled).map { $0.id.trimmingPrefix("control.") }
        let settings = controller.settings
        return .object([
            "tool": JSONValue(controller.tool), "combine": JSONValue(controller.combine),
            "follow": .bool(settings.followDistance > 0), "hold": .bool(settings.snapping.moment == .hold),
            "moving": .bool(settings.allowsMoving), "angles": .bool(settings.snapsToRightAngles),
            "actions": .array(actions.map { .string(String($0)) }), "selection": inspection,
            "source": source.map { .string($0.name) },
            "isSaved": .bool(file.isUpToDate), "file": .string(file.path),
            "failure": file.failure.map(JSONValue.string),
        ])
    }

    private func take(_ event: TraceEvent) {
        switch event {
        case .touch(var touch):
            touch.location = host.flipped(touch.location)
            controller.mode = .continuous
            controller.handle([touch])
        case .action(let action):
            controller.perform(host.flipped(action))
            // A copy lies on its original, so it is sure to be moved next.
            guard action == .duplicate else { return host.sendSoon() }
            lockNewSelection()
            controller.settings.allowsMoving = true
            controller.tool = .edit
        }
    }

    /// Each selection has to be unlocked before a drag can move it.
    private func lockNewSelection() {
        guard case let ids = controller.feedback.selectedIDs, ids != lastSelection else { return }
        lastSelection = ids
        var settings = controller.settings
        settings.allowsMoving = false
        if settings != controller.settings { controller.perform(.settings(settings)) }
    }

    private func announce(_ outcome: Outcome<P>) {
        let words = Narration.account(
            of: outcome, tool: controller.tool, combine: controller.combine, with: controller.localizer)
        if !words.isEmpty { say(words) }
        guard outcome.overlay != nil, controller.tool != .edit else { return }
        let choices = controller.alternatives.map { other -> JSONValue in
            [
                "reading": JSONValue(other.reading),
                "caption": .string(controller.localizer.text(Phrase(other.reading))),
                "paths": .array(other.paths.map(host.seen)),
            ]
        }
        host.order("result", ["ink": host.seen(outcome.stroke), "choices": .array(choices)])
    }
}
