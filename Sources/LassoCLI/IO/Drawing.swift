import LassoFormats
import LassoKit

/// Overlays on a map or on a canvas, for when only a file can say which.
enum Drawing: Sendable {
    case map(OverlayModel<Coordinate>)
    case canvas(OverlayModel<Point>)

    /// The model, if its positions are of the wanted type.
    func model<P>() throws -> OverlayModel<P> {
        let model: Any =
            switch self {
            case .map(let model): model
            case .canvas(let model): model
            }
        guard let model = model as? OverlayModel<P> else { throw Self.mixedSurfaces }
        return model
    }

    func documentLine() throws -> [UInt8] {
        switch self {
        case .map(let model): try model.documentLine(id: nil)
        case .canvas(let model): try model.documentLine(id: nil)
        }
    }

    var allEditable: Drawing {
        func editable<P>(_ model: OverlayModel<P>) -> OverlayModel<P> {
            model.layers.reduce(into: model) { $0.setEditable(true, layer: $1.name) }
        }
        return switch self {
        case .map(let model): .map(editable(model))
        case .canvas(let model): .canvas(editable(model))
        }
    }

    static var mixedSurfaces: LassoError {
        LassoError(
            "a canvas and a map cannot be mixed: one input has a viewport or degrees, and another has not",
            code: .mixedSurfaces)
    }
}
