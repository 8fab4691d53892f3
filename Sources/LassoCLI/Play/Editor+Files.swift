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
        let name = what == "source" ? sourceName ?? "" : "drawing." + (what == "trace" ? "json" : what)
        let text: String
        if what == "trace" {
            guard let trace = controller.trace else { throw LassoError("nothing has been drawn yet") }
            text = trace.json
        } else {
            guard let export = Export(like: name) else { throw LassoError("that format cannot be written") }
            text = try export.text(of: controller.model, isSavingBack: what == "source")
        }
        host.order("download", ["name": .string(name), "text": .string(text)])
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
        sourceName = before.count == 0 ? name : nil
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

/// A format that the drawing is downloaded in.
enum Export: String {
    case geojson, json, geojsonl, kml, csv, tsv, wkt

    init?(like name: String) { self.init(rawValue: (name as NSString).pathExtension.lowercased()) }

    /// - Parameter isSavingBack: Whether it goes back to where it came from, and so must gain no ids or styles of ours.
    func text<P>(of model: OverlayModel<P>, isSavingBack: Bool) throws -> String {
        if self == .kml, !isSavingBack, let map = model as? OverlayModel<Coordinate> { return map.kml() }
        let conversions: [Export: Conversion] = [
            .geojsonl: .featureLines, .kml: .kml, .csv: .csv, .tsv: .tsv, .wkt: .wkt,
        ]
        guard var writer = conversions[self]?.makeWriter() else { return try model.geoJSON() + "\n" }
        var (reader, bytes) = (try GeometryReader(bytes: model.documentLine(id: nil)), [UInt8]())
        while let feature = try reader.next() {
            let isOurID = isSavingBack && ["feature-", "shape-"].contains { feature.id?.string?.hasPrefix($0) == true }
            bytes += try writer.write(
                StoredFeature(
                    id: isOurID ? nil : feature.id, properties: feature.properties, geometry: feature.geometry,
                    line: feature.line))
        }
        return String(decoding: bytes + writer.finish(), as: UTF8.self)
    }
}
