import Foundation
import LassoFormats
import LassoKit

struct PlayCommand: Command {
    static let name: String = "play"
    static let operands: String = "[FILE…]"
    static let summary: String =
        "Draw on a map in the browser, with every tool, and FILEs to edit. With -o, each change is saved."
    private static let port: Option = Option("--port", "N", help: "the port to listen on (default 0, a free one)")
    private static let host: Option = Option(
        "--host", "ADDRESS", help: "this machine's IPv4 address on a network, to let a phone in (default 127.0.0.1)")
    private static let noOpen: Option = Option("--no-open", help: "only print the address, and open no browser")
    private static let tiles: Option = Option(
        "--tiles", "URL", help: "a base map, with {z}, {x} and {y} in its address")
    private static let attribution: Option = Option(
        "--attribution", "TEXT", help: "the credit that the base map asks for")
    private static let attributionURL: Option = Option(
        "--attribution-url", "URL", help: "the page that the credit links to")
    static let options: [Option] = [
        .output, GuideFile.option, tiles, attribution, attributionURL, .center, .zoom, port, host, noOpen, .encoding,
    ]
    static let examples: [String] = [
        "lasso play", "lasso play -o zones.geojson", "lasso play Examples/fields.geojson --no-open",
    ]

    private let arguments: Arguments
    private let address: String
    private let port: Int
    private let tiles: TileSource?
    private let view: Viewport?
    private let destination: String?

    init(_ arguments: Arguments) throws {
        try arguments.require(Self.tiles, for: Self.attribution)
        try arguments.require(Self.tiles, for: Self.attributionURL)
        try arguments.require(.center, for: .zoom)
        destination = arguments.text(.output)
        if let destination,
            destination == "-"
                || !["", "geojson", "json"].contains(URL(fileURLWithPath: destination).pathExtension.lowercased())
        {
            throw UsageError("-o needs a file for GeoJSON, such as zones.geojson")
        }
        self.arguments = arguments
        address = arguments.text(Self.host) ?? Gate.loopback
        guard Gate.isIPv4(address) else { throw UsageError("--host needs an IPv4 address, such as 192.168.1.20") }
        port = try arguments.integer(Self.port) ?? 0
        try Double(port).require("--port", in: 0...65_535)
        tiles = try arguments.text(Self.tiles).map {
            try TileSource(
                template: $0, attribution: arguments.text(Self.attribution),
                attributionLink: arguments.text(Self.attributionURL))
        }
        view = try arguments.viewport(size: ViewSize(width: 800, height: 600))
    }

    func run(console: Console) throws {
        #if LASSO_PLAY
            let file = try destination.map(DrawingFile.init)
            let stage = try Stage(
                model: startingModel(console: console),
                guideFile: arguments.files(GuideFile.option).first, tiles: tiles, view: view, console: console)
            let server = try PlayServer(address: address, port: port, stage: stage, file: file)
            if let destination, savedWork == nil { try DrawingFile.write(stage.model, to: destination) }
            DispatchQueue.main.async { file?.finishBeforeExit() }
            try Output.write((server.url + "\n").utf8, to: nil)
            if !address.hasPrefix("127.") {
                console.report(
                    "warning: the playground is open to this network, without encryption; whoever sees its address can read and change the drawings",
                    evenIfQuiet: true
                )
            }
            console.report(
                destination.map { "each change is saved in \($0.printable); stop with Ctrl-C" }
                    ?? "drawings last until this is stopped with Ctrl-C, so download them, or start with -o FILE")
            if !arguments.has(Self.noOpen) { Self.openBrowser(at: server.url) }
            withExtendedLifetime(server) { dispatchMain() }
        #else
            throw LassoError(
                "this build has no playground, which needs Debian's or Ubuntu's civetweb and Leaflet: `make play` builds it there",
                code: .unsupported)
        #endif
    }

    /// The file that `-o` names, if it holds anything yet.
    private var savedWork: Input? {
        guard let input = destination.map({ Input($0) }), input.isRegularFile, (try? input.bytes().isEmpty) != true
        else { return nil }
        return input
    }

    /// Work that was saved before goes on, so the same command can be given again and loses nothing.
    private func startingModel(console: Console) throws -> OverlayModel<Coordinate> {
        var loader = DrawingLoader(console: console)
        loader.keepsSources = true
        loader.reportsOmissions = destination != nil
        loader.pictures.origin = destination.map { Input($0).folder }
        let operands = arguments.operands.isEmpty ? [] : arguments.inputs
        if let savedWork {
            try loader.load(savedWork)
            guard loader.isAllGeoJSON else {
                throw LassoError("it is not GeoJSON, and saving would replace it").within(savedWork.name)
            }
            for input in operands where !input.isSameFile(as: destination) {
                console.report(
                    "warning: going on from \(savedWork.name), so \(input.name) was not opened; drop it on the page to add it",
                    evenIfQuiet: true)
            }
        } else {
            for input in operands { try loader.load(input) }
        }
        return try loader.drawing?.allEditable.model() ?? OverlayModel()
    }

    /// Where there is no browser to open, the printed address has to do.
    private static func openBrowser(at url: String) {
        let process = Process()
        process.executableURL = ["/usr/bin/xdg-open", "/usr/bin/open"].first(
            where: FileManager.default.isExecutableFile
        ).map { URL(fileURLWithPath: $0) }
        process.arguments = [url]
        process.standardOutput = FileHandle.nullDevice
        process.standardError = FileHandle.nullDevice
        if process.executableURL != nil { try? process.run() }
    }
}
