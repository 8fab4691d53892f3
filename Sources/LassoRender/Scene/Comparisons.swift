import LassoKit

/// The pictures that set two states beside or over each other.
extension ContactSheet {
    private static let layerColors: [OverlayColor] = [0x0A84FF, 0xFF9F0A, 0x30B158, 0xAF52DE, 0x8E8E93].map {
        OverlayColor(rgb: $0)
    }

    /// A layer with its faults marked, beside the same after cleaning.
    package init<P>(layer given: [Area<P>], faults: [LayerCleaner<P>.Fault], cleaned: [LayerCleaner<P>.Result]) {
        let size = ViewSize(width: 520, height: 520)
        let box = P.surface.box(enclosing: given.flatMap(\.joined.shellBoxes))
        let framing = Framing(fitting: box, on: P.surface, in: size, margin: 30)
        func panel(_ areas: [Area<P>], marks: [Point], captions: [String]) -> Panel {
            let shapes = areas.enumerated().map { index, area -> DrawingStep in
                let color = Self.layerColors[index % Self.layerColors.count]
                return .path(
                    framing.paths(for: area.joined.rings.map(\.closed)), closed: true,
                    style: OverlayStyle(stroke: Palette.text, lineWidth: 0.75, fill: color.withOpacity(0.3)))
            }
            let dots = DrawingStep.dots(marks.compactMap(framing.point), Palette.fault)
            return Panel(
                scene: Scene(size: size, steps: [.background(size)] + shapes + [dots] + framing.scaleBar),
                captions: captions)
        }
        let gaps = faults.count { $0.kind == .gap || $0.kind == .hairline }
        let largest = faults.sorted { $0.size > $1.size }.prefix(Panel.mostFaultMarks)
        let changed = zip(given, cleaned).count { $0 != $1.area }
        self.init()
        add([
            panel(
                given, marks: largest.map(\.location.planar),
                captions: ["Before", "\((faults.count - gaps).counting("overlap")), \(gaps.counting("narrow gap"))"]),
            panel(
                cleaned.map(\.area), marks: [],
                captions: ["After", "\(changed.grouped) of \(given.count.counting("area")) changed"]),
        ])
    }
}

extension ContactSheet.Panel {
    private static let comparisonSize: ViewSize = ViewSize(width: 360, height: 300)

    /// Only words, where there is nothing to draw.
    package init(caption: String) {
        self.init(scene: Scene(size: ViewSize(width: 360, height: 10), steps: []), captions: [caption])
    }

    /// What was expected, under what came, with a mark where each difference is greatest.
    package init<P>(
        expected: OverlayModel<P>, actual: OverlayModel<P>, differences: [OverlayComparison.Difference], title: String
    ) {
        let size = Self.comparisonSize
        let boxes = [expected.box, actual.box].filter { !$0.isEmpty }
        let framing = Framing(fitting: P.surface.box(enclosing: boxes), on: P.surface, in: size, margin: 30)
        func outlines(of model: OverlayModel<P>, _ color: OverlayColor, width: Double) -> [DrawingStep] {
            let lines = model.overlays.flatMap(\.geometry.linework)
            return [
                .line(framing.paths(for: lines.filter { $0.count > 1 }), color, width: width),
                .dots(lines.filter { $0.count == 1 }.joined().compactMap(framing.point), color),
            ]
        }
        let steps =
            [.background(size)] + outlines(of: expected, OverlayColor(rgb: 0x30B158, opacity: 0.45), width: 6)
            + outlines(of: actual, .blue, width: 1.5)
            + [.dots(differences.compactMap(\.location).compactMap(framing.point), Palette.fault)] + framing.scaleBar
        self.init(
            scene: Scene(size: size, steps: steps),
            captions: [title, "expected in green, came in blue"] + differences.prefix(2).map(\.description))
    }
}
