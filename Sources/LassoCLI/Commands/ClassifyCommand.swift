import LassoFormats
import LassoKit
import LassoRender

struct ClassifyCommand: Command {
    static let name: String = "classify"
    static let operands: String = "[TRACE…]"
    static let summary: String = "Name the shape of each trace, with all its strokes as one drawing."
    private static let formats: [Format] = [.text, .json, .svg, .png]
    private static let confusion: Option = Option(
        "--confusion", help: "print only a table of each trace's \"label\" against its shape")
    private static let misses: Option = Option(
        "--misses", help: "keep only the traces whose shape is not their \"label\"")
    static let options: [Option] =
        [.output, Format.option(formats, default: "text"), confusion, misses] + Option.snapping + [.scale, .encoding]
    static let examples: [String] = [
        "lasso classify Traces/rectangle.json Traces/triangle.json",
        "lasso classify Traces/ellipse.json --format json --snap circle,rectangle",
        "lasso classify Traces/*.json --confusion",
        "lasso classify Traces/*.json -o sheet.svg",
    ]

    private let arguments: Arguments
    private let format: Format
    private let overrides: TraceOverrides
    private let scale: Double?

    init(_ arguments: Arguments) throws {
        self.arguments = arguments
        overrides = try TraceOverrides(arguments)
        scale = try arguments.number(.scale)
        format = try Format.chosen(by: arguments, among: Self.formats) ?? .text
        if arguments.has(Self.confusion), format != .text {
            throw UsageError("--confusion is a table of text, not \(format)")
        }
    }

    func run(console: Console) throws {
        let run = Run(outputPath: arguments.text(.output), console: console)
        try run.processTraces(in: arguments.inputs, with: overrides, work: classify)
        if arguments.has(Self.confusion) {
            if run.tallies.isEmpty {
                console.fail("no trace has a \"label\"")
            } else {
                try run.write(Self.table(run.tallies))
            }
        }
        try run.finish(format: format, scale: scale)
    }

    @Sendable
    private func classify(_ trace: Trace, at place: Place) throws -> Product {
        let strokes = try trace.strokes()
        let recognition = try ShapeRecognizer(options: trace.settings.snapping).recognize(strokes)
        let best = recognition.best
        let title = trace.id ?? place.name
        if arguments.has(Self.misses), trace.label == nil || trace.label == best.kind.name { return Product() }
        if arguments.has(Self.confusion) {
            return Product(tallies: trace.label.map { [.drawing(label: $0, shape: best.kind)] } ?? [])
        }
        if format == .json { return Product(bytes: recognition.json(id: trace.id).line) }
        let verdict =
            "\(best.isSquare ? "rectangle (square)" : best.kind.name), \(recognition.confidence.percentage) sure"
        guard format == .text else {
            let captions =
                ["\(best.kind) \(recognition.confidence.percentage)", title]
                + (trace.label.map { ["label: " + $0] } ?? [])
            return Product(panels: [ContactSheet.Panel(strokes: strokes, fit: best, captions: captions)])
        }
        let moved =
            best.kind == .freeform || best.kind == .point
            ? "" : ", moved up to " + Surface.canvas.text(length: best.displacement)
        let runnerUp = recognition.runnersUp.first.flatMap {
            $0.confidence >= 0.005 ? "; else \($0.kind), \($0.confidence.percentage)" : nil
        }
        return Product(
            bytes: Array(
                ("\(title): \(verdict)\(Self.measures(of: best))\(moved)\(runnerUp ?? "")".printable + "\n").utf8))
    }

    private static func measures(of shape: ShapeCandidate) -> String {
        func text(_ length: Double) -> String { Surface.canvas.text(length: length) }
        if let radius = shape.radius { return ", radius \(text(radius))" }
        if let length = shape.length, let width = shape.width {
            return ", \(text(length)) × \(text(width)) at \((shape.angle ?? 0).text(decimals: 0))°"
        }
        if shape.kind == .line { return ", length \(text(shape.outline.length))" }
        return shape.corners.map { ", " + $0.count.counting("corner") } ?? ""
    }

    private static func table(_ counts: [Tally: Int]) -> String {
        let labels = counts.keys.compactMap { if case .drawing(let label, _) = $0 { label } else { nil } }.uniqued()
            .sorted()
        let shapes = ShapeKind.allCases
        let rows =
            [["label"] + shapes.map(\.name)]
            + labels.map { label in
                [label.printable] + shapes.map { counts[.drawing(label: label, shape: $0)]?.grouped ?? "." }
            }
        let widths = rows[0].indices.map { column in rows.map { $0[column].count }.max() ?? 0 }
        return rows.map { row in
            row.indices.map { row[$0].padded(to: widths[$0], alignedRight: $0 > 0) }.joined(separator: "  ") + "\n"
        }.joined()
    }
}
