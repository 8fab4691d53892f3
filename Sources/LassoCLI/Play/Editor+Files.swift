import Foundation
import LassoFormats
import LassoKit
import LassoRender

/// Files that a page opens and downloads.
extension Editor {
    /// Adds a file's overlays as one step to undo. If some are there already, the page must first ask and `insist`.
    ///
    /// A picture, or a file for another surface, is opened apart.
    func open(_ upload: JSONValue) throws {
        let name = (upload["name"]?.string ?? "the file").printable
        let bytes = Data(base64Encoded: upload["base64"]?.string ?? "") ?? Data()
        try locating(name) {
            guard P.surface.isMap, !SnapshotImage.isPicture(bytes) else { return try openApart(bytes, name) }
            do {
                try add(bytes, named: name, insists: upload["insist"]?.bool == true)
            } catch let error as LassoError where error.code == .mixedSurfaces {
                try openApart(bytes, name)
            }
        }
    }

    /// A file is there to be looked at first, and neighbours that fit together must stay so.
    func adapt(to arrival: Arrival) {
        controller.tool = .edit
        controller.settings.combinesEditable = true
        if arrival.isTiling { controller.combine = .avoid }
    }

    func download(_ what: String) throws {
        let name = what == "source" ? source?.name : what == "trace" ? "drawing.json" : "drawing." + what
        let base64 = Data(try content(of: what)).base64EncodedString()
        host.order("download", .object(["name": name.map(JSONValue.string), "base64": .string(base64)]))
    }

    private func content(of download: String) throws -> [UInt8] {
        let model = controller.model
        switch (download, source, model as? OverlayModel<Coordinate>) {
        case ("source", let source?, _):
            return try locating(source.name.printable) { try source.bytes(withChangesOf: model) }
        case ("geojson", _, _): return try model.documentLine(id: nil)
        case ("kml", _, let map?): return Array(map.kml().utf8)
        case ("csv", _, _):
            var (reader, writer) = (try GeometryReader(bytes: model.documentLine(id: nil)), Conversion.csv.makeWriter())
            var bytes: [UInt8] = []
            while let feature = try reader.next() { bytes += try writer.write(feature) }
            return bytes + writer.finish()
        case ("trace", _, _):
            guard let trace = controller.trace else { throw LassoError("nothing has been drawn yet") }
            return Array(trace.json.utf8)
        default: throw LassoError("that format cannot be written")
        }
    }

    private func add(_ bytes: Data, named name: String, insists: Bool) throws {
        let (loaded, warnings) = try loading(bytes)
        let before = controller.model
        let added = loaded.overlays.filter { before[$0.id] == nil }
        let present = Set(before.overlays.map(\.geometry))
        if !insists, added.contains(where: { present.contains($0.geometry) }) {
            return host.order("repeat", .string(name))
        }
        leaveTown()
        // Without the copy, only saving back after a restart is lost.
        source =
            before.count == 0
            ? SourceFile((try? Workshelf.keep(bytes, named: name)) ?? Input(name), content: bytes) : nil
        controller.model.transaction { $0 = loaded }
        let placeless = loaded.stored.placelessFeatures.dropFirst(before.stored.placelessFeatures.count)
        let arrival = Arrival(added, placeless: Array(placeless), warnings: warnings, painter: host.painter)
        adapt(to: arrival)
        host.order("repairs", arrival.repairs ?? .null)
        host.order("bounds", host.painter.bounds(P.surface.box(enclosing: added.map(\.geometry.box))) ?? .null)
        say(
            "Opened \(added.count.counting("shape"))."
                + (arrival.isTiling ? " They fit together, so moving a border moves it for both neighbours." : ""))
    }

    private func loading(_ bytes: Data) throws -> (model: OverlayModel<P>, warnings: [String]) {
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
        loader.drawing = (controller.model as? OverlayModel<Coordinate>).map(Drawing.map)
        try loader.load(GeometryReader(bytes: bytes), from: input)
        return (try loader.drawing?.allEditable.model() ?? controller.model, warnings)
    }
}
