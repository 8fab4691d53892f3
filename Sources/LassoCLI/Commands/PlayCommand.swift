import Foundation
import LassoFormats
import LassoKit

struct PlayCommand: Command {
    static let name: String = "play"
    static let operands: String = "[FILE…]"
    static let summary: String =
        "Draw on a map in the browser, with every tool, and FILEs or a picture to edit. Each change is saved."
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
    private static let planar: Option = Option("--planar", help: "the FILEs are not in degrees, so show them as a plan")
    static let options: [Option] = [
        .output, planar, GuideFile.option, WebServices.mapOption, WebServices.searchOption, tiles, attribution,
        attributionURL, .center, .zoom, port, host, noOpen, .encoding,
    ]
    static let examples: [String] = [
        "lasso play", "lasso play -o zones.geojson", "lasso play Examples/fields.geojson --no-open",
    ]

    private let arguments: Arguments
    private let address: String
    private let port: Int
    private let tiles: TileSource?
    private let services: WebServices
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
        services = try WebServices(arguments)
        view = try arguments.viewport(size: ViewSize(width: 800, height: 600))
    }

    func run(console: Console) throws {
        #if LASSO_PLAY
            let stage = try Stage(
                guides: arguments.files(GuideFile.option).first, tiles: tiles, services: services, view: view,
                console: console)
            let document = try Document(
                opening: arguments.operands.isEmpty ? [] : arguments.inputs, savingTo: destination,
                isPlanar: arguments.has(Self.planar), console: console)
            let lobby = Lobby(stage: stage, document: document, isFixed: destination != nil)
            let server = try PlayServer(address: address, port: port, stage: stage, lobby: lobby)
            if let destination, !Input(destination).isRegularFile {
                try Output.write(document.drawing.documentLine(), to: destination, handlingSignals: false)
            }
            Farewell.watch { lobby.close(exitingWith: $0) }
            try Output.write((server.url + "\n").utf8, to: nil)
            if !address.hasPrefix("127.") {
                console.report(
                    "warning: the playground is open to this network, without encryption; whoever sees its address can read and change the drawings",
                    evenIfQuiet: true
                )
            }
            console.report(
                "each change is saved in \(document.file.path.printable); stop with Ctrl-C")
            if !arguments.has(Self.noOpen) { Self.openBrowser(at: server.url) }
            withExtendedLifetime(server) { dispatchMain() }
        #else
            throw LassoError(
                "this build has no playground, which needs Debian's or Ubuntu's civetweb and Leaflet: `make play` builds it there",
                code: .unsupported)
        #endif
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
