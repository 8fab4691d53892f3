import GeneratedTown
import LassoFormats
import LassoKit
import LassoRender
import LassoTiles

/// What the command line has put under the drawing, and the services that a tap may add.
struct Stage: Sendable {
    /// Stored guides, which are shown as they are.
    var ground: OverlayModel<Coordinate> = OverlayModel()
    var streets: StreetSource?
    let tiles: TileSource?
    let services: WebServices
    let view: Viewport?

    init(guides: Input?, tiles: TileSource?, services: WebServices, view: Viewport?, console: Console) throws {
        (self.tiles, self.services, self.view) = (tiles, services, view)
        streets = try guides.flatMap { try GuideFile.tiles(at: $0.path) }
        guard let guides, streets == nil else { return }
        var loader = DrawingLoader(console: console)
        loader.tracks = .lines
        try loader.load(guides)
        ground = try loader.model()
        for layer in ground.layers { ground.setStyle(Town.streetStyle, layer: layer.name) }
    }

    /// Whether nothing says where on Earth to begin, so that the generated town may stand in.
    var isBare: Bool { ground.count == 0 && streets == nil && tiles == nil && view == nil }

    /// The only other places from which the page may load anything.
    var origins: (images: [String], data: [String]) { (tiles?.origins ?? [], services.origins) }
}

/// The real map and the search for places. Only the page contacts them, and only once the person has asked.
struct WebServices: Sendable {
    let origins: [String]
    let json: JSONValue

    static let mapOption: Option = Option("--map", "URL", help: "the real map's TileJSON (default: OpenFreeMap's)")
    static let searchOption: Option = Option(
        "--search", "URL", help: "a search like Nominatim's (default: OpenStreetMap's)")

    init(_ arguments: Arguments) throws {
        let map = arguments.text(Self.mapOption) ?? "https://tiles.openfreemap.org/planet"
        let search = arguments.text(Self.searchOption) ?? "https://nominatim.openstreetmap.org/search"
        origins = [map, search].compactMap(TileSource.origin)
        guard origins.count == 2 else { throw UsageError("--map and --search need http or https addresses") }
        json = ["map": .string(map), "search": .string(search)]
    }
}
