import LassoKit

/// A pin in a picture. It stands for one annotation, or for several that would cover each other.
struct Marker {
    let tip: Point
    let kind: MarkerKind
    let color: OverlayColor
    var count: Int = 1
    var titles: [String]

    private static let radius: Double = 11
    private static let headHeight: Double = 18
    /// Pins nearer than this would overlap.
    private static let spacing: Double = 2 * radius + 1

    /// - Complexity: O(*n*): each annotation looks only at the nine grid cells round it.
    static func clustering<P>(_ annotations: [Overlay<P>], in framing: Framing) -> [Marker] {
        let picture = Box(x: 0, y: 0, width: framing.size.width, height: framing.size.height).expanded(by: 2 * spacing)
        var markers = [Marker]()
        var cells = [SIMD2<Int>: [Int]]()
        for annotation in annotations {
            guard let tip = framing.point(for: annotation.geometry.center.planar), picture.contains(tip) else {
                continue
            }
            let cell = SIMD2(Int((tip.x / spacing).rounded(.down)), Int((tip.y / spacing).rounded(.down)))
            let around: [SIMD2<Int>] = (-1...1).flatMap { row in (-1...1).map { SIMD2<Int>($0, row) } }
            let neighbours: [Int] = around.flatMap { cells[cell &+ $0] ?? [] }
            let titles = annotation.displayTitle.map { [$0] } ?? []
            if let index = neighbours.filter({ markers[$0].tip.distance(to: tip) < spacing }).min() {
                markers[index].count += 1
                markers[index].titles += titles
            } else {
                cells[cell, default: []].append(markers.count)
                markers.append(
                    Marker(tip: tip, kind: annotation.marker, color: annotation.appearance.fill, titles: titles))
            }
        }
        return markers.sorted { $0.tip.y < $1.tip.y }
    }

    private var head: Point { tip + Vector(dx: 0, dy: -Self.headHeight) }

    var box: Box {
        Box(
            x: tip.x - Self.radius, y: head.y - Self.radius, width: 2 * Self.radius,
            height: Self.headHeight + Self.radius)
    }

    var label: Label? {
        titles.first.map {
            Label(text: count > 1 ? "\($0) +\(count - 1)" : $0, anchor: tip + Vector(dx: 0, dy: 13), size: 11)
        }
    }

    var steps: [DrawingStep] {
        let dome = (0...24).map { head + Vector(angle: (142 + Double($0) * 256 / 24).radians) * Self.radius }
        let style = OverlayStyle(stroke: .white, lineWidth: 1.5, fill: count > 1 ? Palette.cluster : color)
        return [
            .path(
                [dome + [tip]], closed: true, style: style, title: titles.isEmpty ? nil : titles.joined(separator: "\n")
            ), glyph,
        ]
    }

    private var glyph: DrawingStep {
        func at(_ dx: Double, _ dy: Double) -> Point { head + Vector(dx: dx, dy: dy) }
        func text(_ text: String) -> DrawingStep {
            let size = text.count > 2 ? 8.0 : 12
            return .label(
                Label(text: text, anchor: at(0, size * 0.36), size: size, color: .white, hasHalo: false, isBold: true))
        }
        guard count == 1 else { return text(count > 999 ? "1k+" : String(count)) }
        switch kind {
        case .misc:
            return .fill((0..<16).map { head + Vector(angle: Double($0) * .pi / 8) * 3.5 }, .white)
        case .ride:
            return .fill(
                (0..<10).map { head + Vector(angle: (Double($0) * 36 - 90).radians) * ($0.isMultiple(of: 2) ? 7 : 3) },
                .white)
        case .food:
            let fork = [[at(-5, -6), at(-5, -2), at(-2.5, 0), at(0, -2), at(0, -6)], [at(-2.5, -6), at(-2.5, 6)]]
            return .line(fork + [[at(4.5, 6), at(4.5, -6), at(2.8, -3), at(2.8, 1), at(4.5, 1)]], .white, width: 1.3)
        case .firstAid:
            return .line([[at(-4.5, 0), at(4.5, 0)], [at(0, -4.5), at(0, 4.5)]], .white, width: 3.4)
        default:
            return text(String(kind.name.prefix(1)).uppercased().printable)
        }
    }
}
