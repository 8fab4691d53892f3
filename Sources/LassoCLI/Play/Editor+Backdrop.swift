import Foundation
import GeneratedTown
import LassoFormats
import LassoKit
import LassoTiles

/// What lies under the drawing, beside what the command line gave.
enum Backdrop {
    case plain, town
    case map(BaseMap)
}

extension Editor {
    var openingBounds: JSONValue? {
        let drawn = controller.model.box
        guard P.surface.isMap else { return host.painter.plan?.picture == nil ? host.painter.bounds(drawn) : nil }
        let townView = try? Viewport(size: ViewSize(width: 390, height: 520), center: Town.center, zoom: 15)
        let view = if case .town = backdrop { townView } else { stage.view }
        let choices = [view?.visibleMapRect.bounds.box, drawn, stage.ground.box, stage.streets?.bounds]
        return choices.lazy.compactMap { $0.flatMap(self.host.painter.bounds) }.first
    }

    func layGuides() {
        let guides: Guides<Coordinate> =
            switch backdrop {
            case .plain: Guides(stage.ground.visibleOverlays)
            case .town: Guides(ground.filter { $0.kind == .polyline })
            case .map(let map): .streets(from: map.source)
            }
        controller.guides = guides as? Guides<P> ?? Guides()
    }

    func showBackdrop() {
        var shown: JSONObject = ["figures": .array(ground.map { host.painter.figure(of: $0, isLabelled: false) })]
        if let plan = host.painter.plan {
            shown["plan"] = .object([
                "picture": plan.picture.map { .string($0.dataURL) },
                "origin": JSONValue(mapPoint: plan.mapPoint(for: .zero)),
                "scale": JSONValue(plan.scale),
            ])
        } else {
            shown["tiles"] = stage.tiles?.json
        }
        if case .town = backdrop { shown["isTown"] = true }
        if case .map(let map) = backdrop { shown["streets"] = map.json }
        host.order("backdrop", .object(shown))
    }

    /// The town goes for good once there is anything real.
    func leaveTown(for real: Backdrop? = nil) {
        if case .town = backdrop { backdrop = real ?? .plain } else if let real { backdrop = real } else { return }
        layGuides()
        showBackdrop()
        save()
    }

    func changeBackdrop(as message: JSONValue) throws {
        if P.surface.isMap, let zooms = message["realMap"]?.array?.compactMap(\.count), let least = zooms.min(),
            let most = zooms.max()
        {
            leaveTown(for: .map(BaseMap(fetchedByPageAt: (least...most).clamped(to: 0...TileID.deepestZoom))))
        }
        guard case .map(let map) = backdrop, let numbers = message["tile"]?.array?.compactMap(\.count),
            numbers.count == 3,
            let tile = TileID(zoom: numbers[0], x: numbers[1], y: numbers[2])
        else { return }
        if let bytes = message["base64"]?.string.flatMap({ Data(base64Encoded: $0) }) {
            map.take(Array(bytes), for: tile)
        }
        Task { [host] in
            switch await Task.detached(operation: { try map.picture(of: tile) }).result {
            case .success(let picture): host.order("tile", picture)
            case .failure(let error): host.order("status", .string("The map cannot be read: \(error)."))
            }
        }
    }

    private var ground: [Overlay<Coordinate>] {
        guard case .town = backdrop else { return P.surface.isMap ? stage.ground.visibleOverlays : [] }
        return (try? Town(reach: 9).model().visibleOverlays) ?? []
    }
}
