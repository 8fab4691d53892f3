import Foundation
import LassoFormats
import LassoKit

/// Files that a page opens and downloads.
extension Tab {
    /// Adds a file's overlays as one step to undo. If some are there already, the page must first ask and `insist`.
    func open(_ upload: JSONValue) throws {
        let name = (upload["name"]?.string ?? "the file").printable
        let (loaded, warnings) = try locating(name) { try loading(upload["base64"]?.string ?? "") }
        let before = controller.model
        let added = loaded.overlays.filter { before[$0.id] == nil }
        let present = Set(before.overlays.map(\.geometry))
        if upload["insist"]?.bool != true, added.contains(where: { present.contains($0.geometry) }) {
            return host.order("repeat", upload["name"] ?? .null)
        }
        controller.model.transaction { $0 = loaded }
        let placeless = loaded.stored.placelessFeatures.dropFirst(before.stored.placelessFeatures.count)
        let arrival = Arrival(added, placeless: Array(placeless), warnings: warnings)
        adapt(to: arrival)
        host.order("repairs", arrival.repairs ?? .null)
        if case let box = Surface.map.box(enclosing: added.map(\.geometry.box)), !box.isEmpty {
            host.order("bounds", JSONValue(corners: box))
        }
        say(
            "Opened \(added.count.counting("shape"))."
                + (arrival.isTiling ? " They fit together, so moving a border moves it for both neighbours." : ""))
    }

    /// A file is there to be looked at first, and neighbours that fit together must stay so.
    func adapt(to arrival: Arrival) {
        controller.tool = .edit
        controller.settings.combinesEditable = true
        guard arrival.isTiling else { return }
        controller.combine = .avoid
        controller.settings.allowsMoving = false
    }

    func download(_ what: String) throws {
        guard what == "trace" else {
            host.order("download", ["name": "drawing.geojson", "text": .string(try controller.model.geoJSON() + "\n")])
            downloaded = controller.model.revision
            return
        }
        guard let trace = controller.trace else { throw LassoError("nothing has been drawn yet") }
        host.order("download", ["name": "drawing.json", "text": .string(trace.json)])
    }

    private func loading(_ base64: String) throws -> (model: OverlayModel<Coordinate>, warnings: [String]) {
        var warnings: [String] = []
        let (console, input) = (Console(), Input("-"))
        console.listener = { message in
            let words = message.trimmingPrefix(input.name + ": ").replacing("warning: ", with: "")
            warnings.append(Narration.sentence(String(words)))
        }
        var loader = DrawingLoader(console: console)
        loader.keepsSources = true
        loader.reportsOmissions = true
        loader.pictures.origin = nil
        loader.drawing = .map(controller.model)
        try loader.load(GeometryReader(bytes: Data(base64Encoded: base64) ?? Data()), from: input)
        return (try loader.drawing?.allEditable.model() ?? controller.model, warnings)
    }
}
