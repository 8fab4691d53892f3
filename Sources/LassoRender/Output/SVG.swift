import LassoFormats
import LassoKit

extension Scene {
    /// The scene as an SVG document.
    package var svg: String {
        let width = size.width.svg
        let height = size.height.svg
        return """
            <svg xmlns="http://www.w3.org/2000/svg" width="\(width)" height="\(height)" \
            viewBox="0 0 \(width) \(height)" \(Self.svgDefaults)>
            \(steps.map(\.svg).joined(separator: "\n"))
            </svg>

            """
    }

    static let svgDefaults: String =
        #"fill-rule="evenodd" stroke-linecap="round" stroke-linejoin="round" text-anchor="middle" "#
        + #"font-family="Helvetica, Arial, sans-serif""#
}

extension DrawingStep {
    package var svg: String {
        switch self {
        case .path(let paths, let closed, let style, let title):
            let fill = closed ? style.fill.svg("fill") : OverlayColor.clear.svg("fill")
            let stroke =
                style.stroke.opacity > 0 ? " \(style.stroke.svg("stroke")) stroke-width=\"\(style.lineWidth.svg)\"" : ""
            let ending = title.map { "><title>\($0.escapedForMarkup)</title></path>" } ?? "/>"
            return "<path d=\"\(svgPathData(paths, closed: closed))\" \(fill)\(stroke)\(ending)"
        case .label(let label):
            let start =
                "<text x=\"\(label.anchor.x.svg)\" y=\"\(label.anchor.y.svg)\" font-size=\"\(label.size.svg)\""
                + (label.isBold ? " font-weight=\"bold\"" : "")
            let end = ">\(label.text.escapedForMarkup)</text>"
            // Not every renderer has `paint-order`, so the halo is a text of its own.
            let halo =
                label.hasHalo
                ? "\(start) fill=\"none\" stroke=\"#ffffff\" stroke-width=\"3\" aria-hidden=\"true\"\(end)" : ""
            return "\(halo)\(start) \(label.color.svg("fill"))\(end)"
        case .image(let image, let origin, let across, let down):
            let matrix = [across.dx, across.dy, down.dx, down.dy, origin.x, origin.y].map(\.svg).joined(separator: " ")
            return #"<image width="1" height="1" preserveAspectRatio="none" "#
                + #"transform="matrix(\#(matrix))" href="\#(image.dataURL)"/>"#
        }
    }
}

package func svgPathData(_ paths: [[Point]], closed: Bool = false) -> String {
    paths.filter { !$0.isEmpty }.map { path in
        "M" + path.simplified(tolerance: 0.05).map { "\($0.x.svg) \($0.y.svg)" }.joined(separator: "L")
            + (closed ? "Z" : "")
    }.joined()
}

extension Double {
    var svg: String { isFinite ? text(decimals: 2) : "0" }
}

extension OverlayColor {
    fileprivate func svg(_ attribute: String) -> String {
        guard opacity > 0 else { return "\(attribute)=\"none\"" }
        return "\(attribute)=\"\(hex)\"" + (opacity < 1 ? " \(attribute)-opacity=\"\(opacity.svg)\"" : "")
    }
}
