import LassoFormats
import LassoKit
import LassoRender

struct ReplayCommand: Command {
    static let name: String = "replay"
    static let operands: String = "[TRACE…]"
    static let summary: String = "Play touch traces into overlays."
    private static let formats: [Format] = [.text, .geojson, .wkt, .kml, .polyline, .svg, .png, .html]

    private static let units: Option = Option(
        "--units", "SYSTEM", help: "for text: metric (the default), or imperial for acres, feet and miles",
        choices: UnitSystem.allCases.map(\.name))
    static let options: [Option] = [
        [.output, Format.option(formats, default: "text"), .tool, .combine, .onto, .editable],
        [GuideFile.option, GuideFile.kindsOption], Expectation.options, Option.snapping, [.simplify, .policy],
        Option.budget, Option.placing, [units, .size, .scale, .encoding],
    ].flatMap { $0 }
    static let examples: [String] = [
        "lasso replay Traces/figure-eight.json",
        "lasso replay Traces/circle.json --format geojson --max-vertices 20 --precision 5",
        "lasso replay Traces/union.json -o replay.html",
        "lasso replay --expect Traces",
    ]

    private let inputs: [Input]
    private let outputPath: String?
    /// `nil` when the run only checks.
    private let format: Format?
    private let overrides: TraceOverrides
    private let budget: GeometryBudget
    private let base: Input?
    private let isBaseEditable: Bool
    private let arguments: Arguments
    private let guideInput: Input?
    private let expectation: Expectation?
    private let reportRequest: TestReport.Request
    private let units: UnitSystem
    private let size: ViewSize
    private let scale: Double?

    init(_ arguments: Arguments) throws {
        expectation = try Expectation(arguments)
        reportRequest = try TestReport.Request(arguments)
        try arguments.require(.onto, for: .editable)
        isBaseEditable = arguments.has(.editable)
        self.arguments = arguments
        guideInput = arguments.files(GuideFile.option).first
        inputs = arguments.inputs
        outputPath = arguments.text(.output)
        base = arguments.files(.onto).first
        format =
            try Format.chosen(by: arguments, among: Self.formats)
            ?? (expectation == nil || outputPath != nil ? .text : nil)
        overrides = try TraceOverrides(arguments)
        budget = try arguments.budget()
        units = try arguments.choice(Self.units) ?? .metric
        scale = try arguments.number(.scale)
        size = try arguments.size(.size) ?? ViewSize(width: 360, height: 360)
    }

    func run(console: Console) throws {
        let base = try loadBase(console: console)
        try Output.require(outputPath, spares: [guideInput].compactMap { $0 })
        let guides = try GuideFile(arguments, console: console)
        let envelope =
            format == .kml
            ? (KML.opening, KML.closing) : format == .html ? (Page.replayOpening, Page.replayClosing) : ("", "")
        let run = Run(outputPath: outputPath, console: console, opening: envelope.0)
        let groups =
            try expectation?.groups(of: inputs, console: console) ?? [Expectation.Group(traces: inputs, document: nil)]
        run.isCheck = expectation != nil
        let sources = groups.flatMap(\.traces) + groups.compactMap(\.document)
        try Output.require(outputPath, spares: sources)
        for path in reportRequest.paths {
            try Output.require(path, spares: sources + [self.base, guideInput].compactMap { $0 })
        }
        let report = TestReport(reportRequest, watching: run)
        for group in groups {
            var check = expectation?.check(for: group, console: console)
            check?.drawsDifferences = reportRequest.drawsDifferences
            for input in group.traces {
                let expected = check
                let first = run.recordCount
                try run.processTraces(in: [input], with: overrides) { trace, place in
                    let judged = expected.map { ($0, place.index) }
                    guard format != .html || first + place.index < ContactSheet.mostPanels else {
                        throw LassoError.limit("the page", ContactSheet.mostPanels, "traces")
                    }
                    if trace.surface == .canvas {
                        return try replay(
                            trace, onto: base?.model() ?? OverlayModel<Point>(), guides: guides.guides(), at: place,
                            judged: judged)
                    }
                    return try replay(
                        trace, onto: base?.model() ?? OverlayModel<Coordinate>(), guides: guides.guides(), at: place,
                        judged: judged)
                }
                check?.playedCount += run.recordCount - first
            }
            try check?.conclude(console: console)
            report.endGroup(of: group.traces)
        }
        try report.write(scale: scale)
        if let document = self.base, run.recordCount > 1, document.isSameFile(as: outputPath) {
            throw LassoError("each trace gives a document of its own, so several cannot replace it").within(
                document.name)
        }
        if run.recordCount > 1, Format.ending(of: outputPath) == "geojson" {
            throw LassoError("each trace gives a document of its own, so the output of several must be .geojsonl")
        }
        try run.finish(format: format ?? .text, scale: scale, closing: envelope.1)
        expectation?.sumUp(run)
    }

    private func loadBase(console: Console) throws -> Drawing? {
        guard let base else { return nil }
        var loader = DrawingLoader(console: console)
        loader.reportsOmissions = true
        // A saved document must find its images from wherever it is put.
        loader.pictures.origin = outputPath.flatMap { $0.hasPrefix("/dev/") ? nil : Input($0).folder }
        try loader.load(base)
        try Output.require(
            outputPath, spares: loader.pictures.inputs + (format == .geojson && loader.isAllGeoJSON ? [] : [base]))
        return isBaseEditable ? loader.drawing?.allEditable : loader.drawing
    }

    private func replay<P>(
        _ trace: Trace, onto base: OverlayModel<P>, guides: Guides<P>, at place: Place,
        judged: (Expectation.Check, Int)?
    ) throws -> Product {
        var notes = ReplayNotes()
        let playback =
            format?.isPicture == true || format == .html
            ? try Playback(trace, onto: base, guides: guides) { notes.take($0) } : nil
        func playUnwatched() throws -> OverlayModel<P> {
            var replayer = try TraceReplayer(trace, onto: base, guides: guides)
            return try replayer.run(showsPreviews: false) { notes.take($0) }
        }
        let fitted = try (playback?.model ?? playUnwatched()).fitted(to: budget)
        let model = fitted.value
        let deviation = fitted.deviation

        var product = Product(messages: notes.warnings)
        product.messages += budget.warnings(for: model)
        let title = trace.id ?? place.name
        product.title = title
        if format != .text, model.count == 0, let reason = notes.reasons.last {
            product.messages.append("no overlay: \(reason)")
        }
        if format != .text, format != .geojson, deviation > 0 {
            product.messages.append("deviates by up to " + P.surface.text(length: deviation))
        }
        switch (format, playback) {
        case (.text, _): product.append(try notes.text(for: model, title: title, units: units))
        case (.geojson, _): product.bytes = try model.documentLine(id: trace.id)
        case (.wkt, _): product.append(model.wkt + "\n")
        case (.kml, _): product.append(KML.folder(try onMap(model), named: trace.id))
        case (.polyline, _): product.append(try onMap(model).encodedPolylines().map { $0 + "\n" }.joined())
        case (.html, let playback?): product.append(Player.html(playback.showing(model), title: title))
        case (_, let playback?):
            let captions = [title, try ReplayNotes.caption(for: model)]
            product.panels = [ContactSheet.Panel(playback.showing(model), size: size, captions: captions)]
        default: break
        }
        if let (check, index) = judged { try check.judge(model, of: trace, index: index, into: &product) }
        return product
    }

    private func onMap<P>(_ model: OverlayModel<P>) throws -> OverlayModel<Coordinate> {
        guard let model = model as? OverlayModel<Coordinate> else {
            throw LassoError(
                "\(format?.rawValue ?? "") needs degrees, and this trace has no viewport; give --center and --zoom")
        }
        return model
    }
}

extension GeometryBudget {
    func warnings<P>(for model: OverlayModel<P>) -> [String] {
        isSpherical
            ? model.overlays.compactMap { overlay in
                warning(forAreaOf: overlay.area?.size ?? 0, on: P.surface).map {
                    "\(overlay.id.description.printable): \($0)"
                }
            } : []
    }
}
