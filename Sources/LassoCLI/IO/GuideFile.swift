import LassoKit

/// The guides that `--guides` names, indexed once for all of a run's traces.
enum GuideFile: Sendable {
    case none
    case map(Guides<Coordinate>)
    case canvas(Guides<Point>)

    static let option: Option = Option(
        "--guides", "FILE", help: "lines and polygons' edges for strokes to follow, and points for corners")

    init(_ input: Input?, console: Console) throws {
        var loader = DrawingLoader(console: console)
        loader.tracks = .lines
        try input.map { try loader.load($0) }
        switch loader.drawing {
        case nil: self = .none
        case .map(let model): self = .map(try Self.guides(in: model))
        case .canvas(let model): self = .canvas(try Self.guides(in: model))
        }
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
