import Foundation
import LassoFormats
import LassoKit
import LassoRender

struct RenderCommand: Command {
    static let name: String = "render"
    static let operands: String = "[FILE…]"
    static let summary: String = "Draw traces, overlay documents and other stored geometry as one snapshot."
    private static let formats: [Format] = [.svg, .png]
    private static let span: Option = Option(
        "--span", "METRES", help: "the ground to show round --center, as 250 or 400x250, in place of --zoom")
    private static let base: Option = Option("--base", "IMAGE", help: "a picture of the map, to fill the snapshot")
    private static let image: Option = Option(
        "--image", "IMAGE", help: "the picture for a plist's overlay corners (default: NAME.png beside it)")
    private static let radius: Option = Option(
        "--radius", "METRES", help: "take a plist's plain list of points as circles, not as a route")
    private static let hide: Option = Option(
        "--hide", "LAYERS", help: "layers to leave out, with commas between; a plist's layer is its name")
    static let options: [Option] = [
        .output, Format.option(formats, default: "svg"), .size, .scale, .center, span, .zoom, .heading, base, image,
        Pictures.option, radius, hide, .encoding,
    ]
    static let examples: [String] = [
        "lasso render Examples/park.geojson Examples/search.json -o park.svg",
        "lasso render Traces/circle.json --center 52.37,4.89 --span 1500 --size 400x400 -o circle.svg",
    ]

    private let arguments: Arguments
    private let format: Format
    private let size: ViewSize
    /// `nil` fits the picture to the overlays.
    private let viewport: Viewport?
    private let scale: Double?
    private let circleRadius: Double?

    init(_ arguments: Arguments) throws {
        try arguments.require(.center, for: Self.span, .zoom, .heading)
        self.arguments = arguments
        scale = try arguments.number(.scale)
        circleRadius = try arguments.number(Self.radius)
        format = try Format.chosen(by: arguments, among: Self.formats) ?? .svg
        size = try arguments.size(.size) ?? ViewSize(width: 800, height: 600)
        guard let center = try arguments.center(), let span = try arguments.numbers(Self.span, count: 1...2) else {
            viewport = try arguments.viewport(size: size)
            return
        }
        guard !arguments.has(.zoom), !arguments.has(.heading) else {
            throw UsageError("--span takes the place of --zoom and --heading")
        }
        let region = CoordinateRegion(
            center: center, latitudinalMeters: span[span.count - 1], longitudinalMeters: span[0])
        viewport = try Viewport(size: size, region: region)
    }

    func run(console: Console) throws {
        var loader = DrawingLoader(console: console)
        loader.tracks = .lines
        loader.propertyLists.circleRadius = circleRadius
        loader.propertyLists.imageSource = arguments.text(Self.image)
        loader.pictures.extraFolder = arguments.text(Pictures.option)
        for input in arguments.inputs { try loader.load(input) }
        try Output.require(
            arguments.text(.output), spares: loader.pictures.inputs + arguments.files(Self.base, Self.image))
        let scene: Scene
        if case .canvas(let model) = loader.drawing, viewport == nil {
            let shown = try hiding(in: model)
            scene = try Snapshot(fitting: shown, size: size).scene(
                of: shown, loader: loader, base: arguments.text(Self.base))
        } else {
            let shown: OverlayModel<Coordinate> = try hiding(in: loader.model())
            let snapshot = try viewport.map(Snapshot.init) ?? Snapshot(fitting: shown, size: size)
            scene = try snapshot.scene(of: shown, loader: loader, base: arguments.text(Self.base))
        }
        let path = arguments.text(.output)
        try Output.write(scene.encoded(as: format, scale: scale, toTerminal: Output(path: path).isTerminal), to: path)
    }

    private func hiding<P>(in model: OverlayModel<P>) throws -> OverlayModel<P> {
        try (arguments.text(Self.hide) ?? "").split(separator: ",").map(String.init).reduce(into: model) {
            model, layer in
            guard model.layers.contains(where: { $0.name == layer }) else {
                throw LassoError.unknown("layer", layer, among: model.layers.map(\.name))
            }
            model.setVisible(false, layer: layer)
        }
    }
}
