import Foundation
import LassoFormats
import LassoKit
import LassoRender

/// The files that image overlays name. A document may come from anyone, so it reaches only into its own folder.
struct Pictures {
    static let option: Option = Option(
        "--images", "FOLDER", help: "a folder to read images from, beside each document's own")

    private struct File {
        let input: Input
        /// The real folder of the document that names it, or `nil` if the command line does.
        let home: String?
    }

    /// The folder that sources are made to count from, so that two documents' namesakes differ. `nil` leaves them.
    var origin: String? = "."
    var extraFolder: String?
    private var files: [String: File] = [:]

    var inputs: [Input] { files.values.map(\.input) }

    /// Notes the images of some GeoJSON, and gives it with their sources counting from `origin`.
    mutating func adopting(imagesOf json: JSONValue, in document: Input) -> JSONValue {
        guard let state = json["lasso"], let image = state["image"], let source = image["source"]?.string else {
            return json
        }
        return json.setting(
            "lasso", to: state.setting("image", to: image.setting("source", to: .string(adopt(source, in: document)))))
    }

    mutating func adopt(_ source: String, in document: Input) -> String {
        let home = Input.resolved(document.folder)
        let isKept =
            origin == nil || source.hasPrefix("/") || source.contains("://") || home == origin.map(Input.resolved)
        let name = isKept ? source : path(to: home + "/" + source)
        files[name] =
            files[name] ?? File(input: Input(source == "-" ? home + "/-" : document.resolving(source)), home: home)
        return name
    }

    mutating func adopt(chosen path: String) -> String {
        files[path] = File(input: Input(path), home: nil)
        return path
    }

    /// The picture for a source, or `nil`, with a warning, if it lies where its document may not reach.
    func image(for source: String, console: Console) throws -> SnapshotImage? {
        let file = files[source] ?? File(input: Input(source), home: Input.resolved("."))
        guard let home = file.home else { return try Self.image(in: file.input) }
        let real = Input.resolved(file.input.path)
        guard
            [home, extraFolder.map(Input.resolved)].compactMap({ $0 }).contains(where: {
                real.hasPrefix($0 == "/" ? $0 : $0 + "/")
            })
        else {
            console.report(
                "\(file.input.name): warning: this image lies outside its document's folder, and was left out; \(Self.option.name) FOLDER allows it"
            )
            return nil
        }
        guard file.input.isRegularFile || !FileManager.default.fileExists(atPath: real) else {
            throw LassoError("an image must be a regular file").within(file.input.name)
        }
        return try Self.image(in: file.input)
    }

    static func image(in input: Input) throws -> SnapshotImage {
        try locating(input.name) { try SnapshotImage(input.bytes()) }
    }

    private func path(to target: String) -> String {
        let start = Input.resolved(origin ?? ".").split(separator: "/")
        let end = URL(fileURLWithPath: target).standardized.path.split(separator: "/")
        let shared = zip(start, end).prefix { $0 == $1 }.count
        return (start.dropFirst(shared).map { _ in ".." } + end.dropFirst(shared)).joined(separator: "/")
    }
}

extension Snapshot {
    /// The scene, with its pictures read from their files.
    func scene(of model: OverlayModel<P>, loader: DrawingLoader, base: String?) throws -> Scene {
        var snapshot = self
        snapshot.baseImage = try base.map { try Pictures.image(in: Input($0)) }
        for source in model.visibleOverlays.compactMap(\.geometry.imageSource).uniqued() {
            snapshot.images[source] = try loader.pictures.image(for: source, console: loader.console)
        }
        return snapshot.scene(of: model)
    }
}
