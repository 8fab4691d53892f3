import HandMotion
import LassoControl
import LassoKit

/// What a correction costs among many overlays, beside what it costs among few.
@MainActor
struct EditingFigures {
    let viewport: Viewport

    private final class SilentHost: MapHost {
        let viewport: Viewport

        init(_ viewport: Viewport) { self.viewport = viewport }

        func currentViewport() -> Viewport { viewport }
        func setDrawing(_ isDrawing: Bool) {}
        func show(_ preview: StrokePreview) {}
        func insert(_ overlay: Overlay<Coordinate>, below sibling: OverlayID?) {}
        func update(_ overlay: Overlay<Coordinate>) {}
        func remove(_ id: OverlayID) {}
    }

    func rows() throws -> [Row] {
        let many = try drag(among: 10_000)
        let few = try drag(among: 10)
        return [
            Row(
                "Rename one of 5,000 pins through the controller", try rename(among: 5_000),
                against: try rename(among: 50), "one of 50"),
            Row(
                "A `moved` that drags a corner of 1,000, among 10,000 overlays", many.move, against: few.move,
                "among 10"),
            Row("Lifting from that drag", many.lift, against: few.lift, "among 10"),
        ]
    }

    private func controller(pins count: Int) throws -> DrawingController {
        let controller = DrawingController(host: SilentHost(viewport))
        var random = SeededRandom(seed: 1)
        controller.model.add(
            contentsOf: try (0..<count).map { number in
                let place = Coordinate(latitude: random.number(in: 52.3...52.4), longitude: random.number(in: 4.8...5))
                return Overlay(id: "pin-\(number)", try .annotation(at: place))
            })
        return controller
    }

    private func rename(among count: Int) throws -> Double {
        let controller = try controller(pins: count)
        return try (0..<500).map { step in try time { try controller.model.rename("pin-\(step % 50)", to: "\(step)") } }
            .percentile(0.5)
    }

    private func drag(among count: Int) throws -> (move: Double, lift: Double) {
        let controller = try controller(pins: count)
        let ring = (0..<1_000).map {
            Point.zero + Vector(angle: Double($0) * .pi / 500) * ($0.isMultiple(of: 2) ? 150 : 149)
        }.placed()
        let field = Overlay(id: "field", try .polygon(Area(shell: ring.compactMap(viewport.coordinate))))
        controller.model.add(field)
        controller.model.setEditable(true, layer: field.layer)
        controller.perform(.selectOverlay(field.id))
        controller.tool = .edit
        controller.mode = .continuous
        let drags = (0..<20).map { number in
            let corner = ring[number * 50]
            let path = MeasuredPath([corner, corner + (corner - ring.mean).direction * 30]).samples(count: 20)
            return path.touches().map { touch in time { controller.handle([touch]) } }
        }
        return (drags.flatMap { $0.dropFirst(8).dropLast() }.percentile(0.5), drags.compactMap(\.last).percentile(0.5))
    }
}
