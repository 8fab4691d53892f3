import LassoFormats
import LassoKit

struct SelectCommand: Command {
    static let name: String = "select"

    static let operands: String = "AREA [POINTS]"
    static let summary: String =
        "Keep the points (a table, GeoJSON, WKT, KML or GPX) that lie in an area (a trace, or stored polygons)."
    private static let columns: Option = Option(
        "--columns", "LAT,LON",
        help: "a table's coordinate columns, if they are not the usual ones; or the one column or key with the points")
    private static let tag: Option = Option(
        "--tag", "NAME",
        help: "add this property of the area that holds it to each point: an inner one, or else the topmost")
    private static let all: Option = Option("--all", help: "keep the points outside too, with an empty tag")
    private static let formats: [Format] = StoredDestination.formats + [.gpx]
    static let options: [Option] =
        [.output, Format.option(formats, default: "the points'"), tag, all, columns, .encoding] + Option.placing
    static let examples: [String] = [
        "lasso select Examples/search.json Examples/places.csv",
        "lasso select Examples/search.json Examples/places.csv --columns lat,lon -o inside.csv",
        "lasso select Examples/park.geojson Examples/places.csv --tag title",
    ]

    private let areaInput: Input
    private let points: Input
    private let outputPath: String?
    private let destination: StoredDestination
    private let tagName: String?
    private let keepsAll: Bool
    private let overrides: TraceOverrides
    private let columns: [String]

    init(_ arguments: Arguments) throws {
        guard (1...2).contains(arguments.operands.count) else {
            throw UsageError("select takes an AREA file and a POINTS file")
        }
        areaInput = Input(arguments.operands[0])
        points = Input(arguments.operands.dropFirst().first ?? "-", encoding: arguments.text(.encoding))
        guard areaInput.path != "-" || points.path != "-" else {
            throw UsageError("only one of AREA and POINTS can be standard input")
        }
        outputPath = arguments.text(.output)
        destination = StoredDestination(try Format.chosen(by: arguments, among: Self.formats), arguments: arguments)
        try arguments.require(Self.tag, for: Self.all)
        tagName = arguments.text(Self.tag)
        keepsAll = arguments.has(Self.all)
        overrides = try TraceOverrides(arguments)
        columns = arguments.text(Self.columns)?.split(separator: ",").map(String.init) ?? []
        guard !arguments.has(Self.columns) || (1...2).contains(columns.count) else {
            throw UsageError("--columns needs one name, or two with a comma between")
        }
    }

    var worksInPlace: Bool { true }

    func run(console: Console) throws {
        try Output.require(outputPath, spares: [areaInput])
        guard keepsAll || !points.isSameFile(as: outputPath) else {
            throw LassoError(
                "the rows outside the area would be erased, so nothing was written; name another output, or give --tag and --all"
            ).within(points.name)
        }
        var loader = DrawingLoader(console: console, overrides: overrides)
        try loader.load(areaInput)
        try Output.require(outputPath, spares: loader.pictures.inputs)
        switch loader.drawing ?? .map(OverlayModel()) {
        case .map(let model): try select(in: model, reference: loader.reference, console: console)
        case .canvas(let model): try select(in: model, reference: loader.reference, console: console)
        }
    }

    /// The area is what the user drew or may edit; in a file with none of that, it is all the polygons and circles.
    private func select<P>(in model: OverlayModel<P>, reference: ReferenceSystem?, console: Console) throws {
        let areas = model.visibleOverlays.filter { $0.area != nil }
        let own = areas.filter { $0.origin == .drawn || model.isEditable($0) }
        guard !areas.isEmpty else { throw LassoError("it holds no area").within(areaInput.name) }
        let selection = try locating(areaInput.name) {
            try PointSelection(own.isEmpty ? areas : own, of: model, tagName: tagName, in: reference)
        }
        let names: CoordinateColumns.Names =
            columns.count == 2 ? .given(y: columns[0], x: columns[1], on: P.surface) : .usual(on: P.surface)
        let run = Run(outputPath: outputPath, console: console)
        var job = SelectionJob(selection: selection, keepsAll: keepsAll, field: columns.count == 1 ? columns[0] : nil)
        if let source = try locating(points.name, { try StoredInput(points, for: destination, columns: names) }) {
            try job.select(from: source, in: run)
        }
        if console.hasFailed, job.pointCount == 0 { run.discard() }
        try run.finish()
        let skipped =
            job.otherCount > 0 ? "; \(keepsAll ? "passed on" : "left out") \(job.otherCount.grouped) with no point" : ""
        console.report(
            "\(keepsAll ? "tagged" : "kept") \(job.insideCount.grouped) of \(job.pointCount.counting("point"))\(skipped)"
        )
    }
}
