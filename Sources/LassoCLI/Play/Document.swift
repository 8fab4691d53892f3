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
    let source: SourceFile?
    let wasOnTown: Bool

    /// The member of a saved drawing which says that it lies on the generated town.
    static let townMember: String = "onGeneratedTown"

    /// The member of a saved drawing which names the file that it came from.
    static let sourceMember: String = "openedFrom"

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
        let saved = Input(file.path)
        let isResumed = Workshelf.content(of: saved)?.isEmpty == false
        if isResumed {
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
        func takeSource<P>(of model: inout OverlayModel<P>) -> SourceFile? {
            let reference = model.stored.members.take(Self.sourceMember) { $0 }
            let candidates = (stored.count == 1 ? stored : []) + [reference.flatMap(Workshelf.kept)].compactMap { $0 }
            return candidates.lazy.filter { $0.isRegularFile && !$0.isSameFile(as: saved.path) }.compactMap { input in
                (try? Data(contentsOf: URL(fileURLWithPath: input.path))).flatMap { SourceFile(input, content: $0) }
            }.first { !isResumed || $0.fingerprint == reference?["content"]?.string }
        }

        switch loader.drawing?.allEditable ?? .map(OverlayModel()) {
        case .map(var model):
            wasOnTown = model.stored.members[Self.townMember] != nil
            model.stored.members[Self.townMember] = nil
            source = takeSource(of: &model)
            (drawing, plan) = (.map(model), nil)
        case .canvas(var model):
            let crs = model.stored.members["crs"] ?? loader.reference?.crs
            model.stored.members["crs"] = crs
            plan = picture.map(Plan.init) ?? Plan(around: model.box, isYUp: crs != nil || isPlanar)
            source = takeSource(of: &model)
            (drawing, wasOnTown) = (.canvas(model), false)
        }
    }
}
