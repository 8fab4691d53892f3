import Foundation
import LassoKit
import LassoTiles

/// The guides that `--guides` names, indexed once for all of a run's traces.
enum GuideFile: Sendable {
    case none
    case map(Guides<Coordinate>)
    case canvas(Guides<Point>)

    static let option: Option = Option(
        "--guides", "FILE", help: "what strokes follow: stored geometry, a PMTiles archive, or tiles/{z}/{x}/{y}.pbf")
    static let kindsOption: Option = Option(
        "--guide-kinds", "LIST", help: "what to take from tiles: roads (the default), rivers, coasts, railways, borders"
    )

    init(_ arguments: Arguments, console: Console) throws {
        try arguments.require(Self.option, for: Self.kindsOption)
        if let source = try arguments.text(Self.option).flatMap(Self.tiles) {
            let names = arguments.text(Self.kindsOption)?.split(separator: ",") ?? ["roads"]
            var guides = Guides.streets(from: source, kinds: Set(try names.map { try .parse(String($0), as: "kind") }))
            guides.refusesFaultyTiles = true
            self = .map(guides)
            return
        }
        let input = arguments.files(Self.option).first
        var loader = DrawingLoader(console: console)
        loader.tracks = .lines
        try input.map { try loader.load($0) }
        switch loader.drawing {
        case nil: self = .none
        case .map(let model): self = .map(try Self.guides(in: model))
        case .canvas(let model): self = .canvas(try Self.guides(in: model))
        }
    }

    /// Returns the tiles that a path names, or `nil` if it is of stored geometry.
    static func tiles(at path: String) throws -> StreetSource? {
        if path.contains("{z}") { return try .folder(template: path) }
        return path.lowercased().hasSuffix(".pmtiles") ? try .archive(at: URL(fileURLWithPath: path)) : nil
    }

    func guides<P>() throws -> Guides<P> {
        let guides: Guides<P>? =
            switch self {
            case .none: Guides()
            case .map(let guides): guides as? Guides<P>
            case .canvas(let guides): guides as? Guides<P>
            }
        guard let guides else { throw Drawing.mixedSurfaces }
        return guides
    }

    private static func guides<P>(in model: OverlayModel<P>) throws -> Guides<P> {
        let overlays = model.visibleOverlays
        return try overlays.filter { $0.kind == .annotation }.reduce(into: Guides(overlays)) {
            try $0.add(point: $1.geometry.center)
        }
    }
}
