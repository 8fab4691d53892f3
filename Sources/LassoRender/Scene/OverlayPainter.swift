import LassoKit

/// Turns overlays into drawing steps.
struct OverlayPainter {
    let framing: Framing
    var images: [String: SnapshotImage] = [:]

    /// Shapes bottom first, then markers, then the labels that there is room for.
    func steps<P>(for overlays: [Overlay<P>]) -> [DrawingStep] {
        let shapes = overlays.filter { $0.kind != .annotation }
        let markers = Marker.clustering(overlays.filter { $0.kind == .annotation }, in: framing)
        var labels = LabelLayout(size: framing.size, obstacles: markers.map(\.box))
        for marker in markers { labels.place(marker.label) }
        for shape in shapes.reversed() { labels.place(label(for: shape)) }
        return shapes.flatMap(steps) + markers.flatMap(\.steps) + labels.placed.map(DrawingStep.label)
    }

    private func steps<P>(forShape overlay: Overlay<P>) -> [DrawingStep] {
        var style = overlay.appearance
        var picture: [DrawingStep] = []
        if case .image(let source, let corners, _) = overlay.geometry.form {
            let quad = framing.placed(framing.projection.viewPoints(for: corners))
            if let image = images[source], quad.count == 4 {
                picture = [.image(image, origin: quad[0], across: quad[1] - quad[0], down: quad[3] - quad[0])]
            } else {
                style = OverlayStyle(stroke: Palette.ink, lineWidth: 1, fill: Palette.ink.withOpacity(0.08))
            }
        }
        let paths = framing.paths(for: overlay.geometry.linework)
        return picture + [.path(paths, closed: overlay.kind != .polyline, style: style, title: overlay.displayTitle)]
    }

    private func label<P>(for overlay: Overlay<P>) -> Label? {
        guard let title = overlay.displayTitle, overlay.kind != .image else { return nil }
        let spot: Point?
        if let area = overlay.area {
            spot = framing.point(for: (overlay.kind == .circle ? overlay.geometry.center : area.labelPosition).planar)
        } else {
            spot = framing.paths(for: overlay.geometry.linework).first.map { MeasuredPath($0).point(at: $0.length / 2) }
        }
        return spot.map {
            Label(text: title, anchor: $0 + Vector(dx: 0, dy: 4), color: overlay.appearance.stroke.asText, isBold: true)
        }
    }
}

/// Places labels first come, first served, and leaves out those that would cover something.
private struct LabelLayout {
    let size: ViewSize
    var obstacles: [Box]
    var placed: [Label] = []

    private static let widest: Double = 220
    private static let nudges: [Double] = [0, 16, -16, 32, -32]

    mutating func place(_ wanted: Label?) {
        let picture = Box(x: 0, y: 0, width: size.width, height: size.height)
        guard let wanted = wanted?.fitted(to: min(Self.widest, size.width)), picture.contains(wanted.anchor) else {
            return
        }
        // A marker's label belongs right under it; a shape's, which is bold, may move a little.
        for nudge in wanted.isBold ? Self.nudges : [0] {
            var label = wanted
            let inwards = max(2 - label.box.minX, 0) - max(label.box.maxX + 2 - size.width, 0)
            label.anchor = label.anchor + Vector(dx: inwards, dy: nudge)
            guard !obstacles.contains(where: label.box.intersects) else { continue }
            obstacles.append(label.box)
            return placed.append(label)
        }
    }
}

extension OverlayColor {
    /// This hue, made dark enough to read on a white halo.
    fileprivate var asText: OverlayColor {
        let isLight = 0.3 * red + 0.59 * green + 0.11 * blue > 0.55
        return OverlayColor(rgb: isLight ? rgb >> 1 & 0x7F_7F7F : rgb)
    }
}
