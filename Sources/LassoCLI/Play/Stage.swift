import GeneratedTown
import LassoFormats
import LassoKit
import LassoRender

/// What every tab of the playground starts with.
struct Stage: Sendable {
    let model: OverlayModel<Coordinate>
    /// What the files on the command line held.
    let arrival: Arrival
    let guides: Guides<Coordinate>
    let tiles: TileSource?
    /// What lies under the drawings, and where to look first.
    let opening: JSONValue

    /// With no file, guides or tiles to go by, it is the generated town.
    init(model: OverlayModel<Coordinate>, guideFile: Input?, tiles: TileSource?, view: Viewport?, console: Console)
        throws
    {
        var loader = DrawingLoader(console: console)
        loader.tracks = .lines
        try guideFile.map { try loader.load($0) }
        var ground: OverlayModel<Coordinate> = try loader.model()
        let isTown = model.count == 0 && guideFile == nil && tiles == nil && view == nil
        if isTown { ground = try Town(reach: 9).model() }
        for layer in ground.layers where !isTown { ground.setStyle(Town.streetStyle, layer: layer.name) }
        self.model = model
        self.tiles = tiles
        arrival = Arrival(model.overlays, placeless: model.stored.placelessFeatures)
        guides = Guides(ground.visibleOverlays.filter { !isTown || $0.kind == .polyline })
        let shown =
            try view
            ?? (isTown ? Viewport(size: ViewSize(width: 390, height: 520), center: Town.center, zoom: 15) : nil)
        opening = .object([
            "ground": .array(ground.visibleOverlays.map { JSONValue(painting: $0, isLabelled: false) }),
            "bounds": (shown?.visibleMapRect ?? model.boundingMapRect ?? ground.boundingMapRect).map {
                JSONValue(corners: $0.bounds.box)
            },
            "tiles": tiles?.json,
        ])
    }
}
