import LassoKit
import LassoRender

struct RecordCommand: Command {
    static let name: String = "record"
    static let operands: String = "[FILE…]"
    static let summary: String = "Write a page that records touches as a trace, over a grid or a snapshot of FILEs."
    private static let base: Option = Option(
        "--base", "IMAGE", help: "a picture of the map at that centre and zoom, --size points large")
    static let options: [Option] = [.output, .center, .zoom, base, Pictures.option, .size]
    static let examples: [String] = [
        "lasso record --center 52.37,4.89 --zoom 15 -o recorder.html",
        "lasso record Examples/park.geojson --zoom 16 -o recorder.html",
    ]

    /// Where the grid is when nothing says otherwise.
    private static let greenwich: Coordinate = Coordinate(latitude: 51.4779, longitude: 0)

    private let arguments: Arguments
    private let center: Coordinate?
    private let zoom: Double
    private let size: ViewSize

    init(_ arguments: Arguments) throws {
        if arguments.has(Self.base), ![.center, .zoom, .size].allSatisfy(arguments.has) {
            throw UsageError("--base needs --center, --zoom and --size, to say what the picture shows")
        }
        _ = try Format.chosen(by: arguments, among: [.html])
        self.arguments = arguments
        center = try arguments.center()
        zoom = try arguments.number(.zoom) ?? 15
        size = try arguments.size(.size) ?? ViewSize(width: 2_600, height: 1_600)
        _ = try Viewport(size: size, center: center ?? Self.greenwich, zoom: zoom)
    }

    func run(console: Console) throws {
        var loader = DrawingLoader(console: console)
        loader.pictures.extraFolder = arguments.text(Pictures.option)
        for path in arguments.operands { try loader.load(Input(path)) }
        try Output.require(arguments.text(.output), spares: loader.pictures.inputs + arguments.files(Self.base))
        let model: OverlayModel<Coordinate> = try loader.model()
        let middle = center ?? model.region?.center ?? Self.greenwich
        var snapshot = Snapshot(viewport: try Viewport(size: size, center: middle, zoom: zoom))
        snapshot.showsScaleBar = false
        let hasBackdrop = model.count > 0 || arguments.has(Self.base)
        let backdrop =
            hasBackdrop ? try snapshot.scene(of: model, loader: loader, base: arguments.text(Self.base)) : nil
        try Output.write(
            RecorderPage.html(center: middle, zoom: zoom, backdrop: backdrop).utf8, to: arguments.text(.output))
    }
}
