import Foundation
import GeneratedTown
import LassoFormats
import LassoKit
import LassoRender

/// A base map of square tiles.
struct TileSource: Sendable {
    let template: String
    let attribution: String
    /// The only other place from which the page may load anything.
    let origin: String

    init(template: String, attribution: String?) throws {
        let parts = URLComponents(string: template.replacing("{s}.", with: "a.").filter { $0 != "{" && $0 != "}" })
        guard let scheme = parts?.scheme, ["http", "https"].contains(scheme), let host = parts?.host,
            host.utf8.allSatisfy({
                $0 == 0x2D || $0 == 0x2E || Character(Unicode.Scalar($0)).isHexDigit
                    || Character(Unicode.Scalar($0)).isLetter
            }), template.contains("{z}")
        else {
            throw UsageError("--tiles needs an http or https address with {z}, {x} and {y} in it")
        }
        self.template = template
        self.attribution = attribution ?? host
        origin =
            "\(scheme)://" + (template.contains("://{s}.") ? "*" + host.dropFirst() : host)
            + (parts?.port.map { ":\($0)" } ?? "")
    }
}

/// What every tab of the playground starts with.
struct Stage: Sendable {
    let model: OverlayModel<Coordinate>
    let guides: Guides<Coordinate>
    let tiles: TileSource?
    /// What lies under the drawings, and where to look first.
    let opening: JSONValue

    /// With no file, guides or tiles to go by, it is the generated town.
    init(model: OverlayModel<Coordinate>, guideFile: Input?, tiles: TileSource?, view: Viewport?, console: Console)
        throws
    {
        var loader = DrawingLoader(console: console)
        loader.closesTracks = false
        try guideFile.map { try loader.load($0) }
        var ground: OverlayModel<Coordinate> = try loader.model()
        let isTown = model.count == 0 && guideFile == nil && tiles == nil && view == nil
        if isTown { ground = try Town(reach: 9).model() }
        for layer in ground.layers where !isTown { ground.setStyle(Town.streetStyle, layer: layer.name) }
        self.model = model
        self.tiles = tiles
        guides = Guides(ground.visibleOverlays.filter { !isTown || $0.kind == .polyline })
        let shown =
            try view
            ?? (isTown ? Viewport(size: ViewSize(width: 390, height: 520), center: Town.center, zoom: 15) : nil)
        opening = .object([
            "ground": .array(ground.visibleOverlays.map(BrowserHost.feature)),
            "bounds": (shown?.visibleMapRect ?? model.boundingMapRect ?? ground.boundingMapRect).map(JSONValue.init),
            "tiles": tiles.map { ["template": .string($0.template), "attribution": .string($0.attribution)] },
        ])
    }
}

extension JSONValue {
    /// Leaflet's bounds: the south-west and the north-east corner, latitude first.
    init(_ rect: MapRect) {
        let box = rect.bounds.box
        self.init([Point(x: box.minY, y: box.minX), Point(x: box.maxY, y: box.maxX)])
    }
}
