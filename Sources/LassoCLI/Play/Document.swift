import Foundation
import LassoFormats
import LassoKit
import LassoRender

/// What the playground edits: the drawing that some files hold, or the work that was saved on them before.
struct Document: Sendable {
    let drawing: Drawing
    let file: DrawingFile
    /// How a canvas is shown.
    let plan: Plan?
    /// The name of the file that the drawing came from, to save back as.
    let sourceName: String?
    let wasOnTown: Bool

    /// The member of a saved drawing which says that it lies on the generated town.
    static let townMember: String = "onGeneratedTown"

    /// Work that was saved before goes on, so the same command can be given again and loses nothing.
    init(opening inputs: [Input], savingTo destination: String?, isPlanar: Bool, console: Console) throws {
        file = try destination.map(DrawingFile.init) ?? Workshelf.file(for: inputs)
        let pictures = inputs.filter {
            $0.isRegularFile && SnapshotImage.isPicture(Workshelf.content(of: $0) ?? Data())
        }
        guard pictures.count <= 1 else { throw LassoError("only one picture can be drawn on") }
        let picture = try pictures.first.map(Pictures.image)
        let stored = inputs.filter { $0.path != pictures.first?.path }

        var loader = DrawingLoader(console: console)
        loader.keepsSources = true
        loader.reportsOmissions = true
        loader.isPlanar = isPlanar
        loader.pictures.origin = Input(file.path).folder
        loader.drawing = picture != nil || isPlanar ? .canvas(OverlayModel()) : nil
        if case let saved = Input(file.path), saved.isRegularFile, Workshelf.content(of: saved)?.isEmpty != true {
            try loader.load(saved)
            guard loader.isAllGeoJSON else {
                throw LassoError("it is not GeoJSON, and saving would replace it").within(saved.name)
            }
            for input in stored where destination != nil && !input.isSameFile(as: destination) {
                console.report(
                    "warning: going on from \(saved.name), so \(input.name) was not opened; drop it on the page to add it",
                    evenIfQuiet: true)
            }
        } else {
            for input in stored { try loader.load(input) }
        }
        sourceName = stored.count == 1 ? (stored[0].path as NSString).lastPathComponent : nil

        switch loader.drawing?.allEditable ?? .map(OverlayModel()) {
        case .map(var model):
            wasOnTown = model.stored.members[Self.townMember] != nil
            model.stored.members[Self.townMember] = nil
            (drawing, plan) = (.map(model), nil)
        case .canvas(var model):
            let crs = model.stored.members["crs"] ?? loader.reference?.crs
            model.stored.members["crs"] = crs
            plan = picture.map(Plan.init) ?? Plan(around: model.box, isYUp: crs != nil || isPlanar)
            (drawing, wasOnTown) = (.canvas(model), false)
        }
    }
}
