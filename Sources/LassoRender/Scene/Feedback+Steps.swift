import LassoKit

extension Feedback {
    /// Near black, on a white casing, so that it is no overlay's colour and shows on any map.
    private static let accent: OverlayColor = OverlayColor(rgb: 0x1B1F24)

    /// How every picture, page and map view paints it.
    package var steps: [DrawingStep] {
        let pins = (selectionOutline + draft).filter { $0.count == 1 }.map {
            Ellipse(center: $0[0], radius: 15).outline.closed
        }
        let crosshairs =
            crosshair.map { middle in
                (0..<4).map { quarter in [5, 18].map { middle + Vector(angle: Double(quarter) * .pi / 2) * $0 } }
            } ?? []
        let lines: [(paths: [[Point]], color: OverlayColor, width: Double)] = [
            (followed, OverlayColor(rgb: 0x0CA678, opacity: 0.75), 6), (guideLines, OverlayColor(rgb: 0xD6336C), 1.5),
            (selectionOutline + pins, .white, 5), (selectionOutline + pins, Self.accent, 2),
            (draft, Self.accent.withOpacity(0.8), 2),
            ([openOutline], .blue, 2), (crosshairs, .white, 4), (crosshairs, Palette.text, 1.5),
        ]
        let predicted = prediction.map { prediction -> DrawingStep in
            .path(
                prediction.outline, closed: prediction.measure?.area != nil,
                style: OverlayStyle(stroke: Self.accent.withOpacity(0.7), fill: Self.accent.withOpacity(0.12)))
        }
        return [predicted].compactMap { $0 }
            + lines.filter { !$0.paths.joined().isEmpty }.map { .line($0.paths, $0.color, width: $0.width) }
            + Handle.Kind.allCases.compactMap { kind in
                let outlines = handles.filter { $0.kind == kind }.map(\.outline)
                let fill = kind == .turn || kind == .close ? Self.accent : .white
                return outlines.isEmpty
                    ? nil
                    : .path(outlines, closed: true, style: OverlayStyle(stroke: Self.accent, lineWidth: 2, fill: fill))
            }
    }
}

extension Feedback.Handle {
    fileprivate var outline: [Point] {
        if kind == .resize || kind == .scale { return Box([point]).expanded(by: 5).corners }
        return (0..<16).map { point + Vector(angle: Double($0) * .pi / 8) * (kind == .side ? 3.5 : 6) }
    }
}
