import LassoFormats
import LassoKit

struct SelectCommand: Command {
    static let name: String = "select"

    static let operands: String = "AREA [POINTS]"
    static let summary: String =
        "Keep the points (a table, GeoJSON, WKT, KML or GPX) that lie in an area (a trace, or stored polygons)."
    private static let columns: Option = Option(
        "--columns", "LAT,LON", help: "the names of a CSV's coordinate columns, if they are not the usual ones")
    private static let tag: Option = Option(
        "--tag", "NAME", help: "add this property of the topmost area that holds it to each point")
    static let options: [Option] = [.output, tag, columns] + Option.placing
    static let examples: [String] = [
        "lasso select Examples/search.json Examples/places.csv",
        "lasso select Examples/search.json Examples/places.csv --columns lat,lon -o inside.csv",
        "lasso select Examples/park.geojson Examples/places.csv --tag title",
    ]

    private let areaInput: Input
    private let points: Input
    private let outputPath: String?
    private let tagName: String?
    private let overrides: TraceOverrides
    private let columns: (y: String, x: String)?

    init(_ arguments: Arguments) throws {
        guard (1...2).contains(arguments.operands.count) else {
            throw UsageError("select takes an AREA file and a POINTS file")
        }
        areaInput = Input(arguments.operands[0])
        points = Input(arguments.operands.dropFirst().first ?? "-")
        guard areaInput.path != "-" || points.path != "-" else {
            throw UsageError("only one of AREA and POINTS can be standard input")
        }
        outputPath = arguments.text(.output)
        tagName = arguments.text(Self.tag)
        overrides = try TraceOverrides(arguments)
        columns = try arguments.text(Self.columns).map { text in
            let names = text.split(separator: ",").map(String.init)
            guard names.count == 2 else { throw UsageError("--columns needs two names with a comma between") }
            return (names[0], names[1])
        }
    }

    var worksInPlace: Bool { true }

    func run(console: Console) throws {
        try Output.require(outputPath, spares: [areaInput])
        var loader = DrawingLoader(console: console, overrides: overrides)
        try loader.load(areaInput)
        try Output.require(outputPath, spares: loader.pictures.inputs)
        switch loader.drawing ?? .map(OverlayModel()) {
        case .map(let model): try select(in: model, reference: loader.reference, console: console)
        case .canvas(let model): try select(in: model, reference: loader.reference, console: console)
        }
    }

    /// The area is what the user drew; in a file where nothing was drawn, it is all the polygons and circles.
    private func select<P>(in model: OverlayModel<P>, reference: ReferenceSystem?, console: Console) throws {
        let drawn = model.drawnAreas
        let overlays = drawn.isEmpty ? model.visibleOverlays.filter { $0.area != nil } : drawn
        guard !overlays.isEmpty else { throw LassoError("it holds no area").within(areaInput.name) }
        let tag = try locating(areaInput.name) { try tagName.map { try PointTag($0, of: overlays, in: model) } }
        let output = Output(path: outputPath)
        var selection = PointSelection(areas: overlays.compactMap(\.area), tag: tag, in: reference)
        try locating(points.name) { try select(into: &selection, writingTo: output, console: console) }
        if !(console.hasFailed && output.replaces(anyOf: [points])) {
            try output.commit(evenIfEmpty: !console.hasFailed)
        }
        let skipped = selection.otherCount > 0 ? "; left out \(selection.otherCount.grouped) with no point" : ""
        console.report("kept \(selection.keptCount.grouped) of \(selection.pointCount.counting("point"))\(skipped)")
    }

    private func select<P>(into selection: inout PointSelection<P>, writingTo output: Output, console: Console) throws {
        var reader = try points.geometryReader(
            columns: columns.map { .given(y: $0.y, x: $0.x, on: P.surface) } ?? .usual(on: P.surface))
        // These are answered in GeoJSON, which must not take their place.
        if [.kml, .gpx, .propertyList].contains(reader.format), points.isSameFile(as: outputPath) {
            throw LassoError("the output would replace this input with another kind of thing, so nothing was written")
        }
        let (written, misleading): (String, Format) =
            switch reader.format {
            case .table: ("a table", .geojson)
            case .wkt: ("WKT", .geojson)
            default: ("GeoJSON", .table)
            }
        if let outputPath, misleading.isNamed(by: outputPath) {
            console.report("\(outputPath): warning: select does not convert, so this is \(written)")
        }
        if reader.format == .table, reader.hadByteOrderMark { try output.write("\u{FEFF}") }
        while let record = try reader.nextRecord() {
            if case .json(let piece) = record { try piece.envelope.map(selection.requireSameSurface) }
            if let warning = record.warning { console.report("\(points.name): \(warning)") }
            do { try selection.take(record) } catch {
                if case .header = record { throw error }
                console.fail("\(points.name): \(error)")
            }
            guard selection.isFull else { continue }
            try output.write(selection.output())
            output.exitIfClosed(reading: points, console: console)
            console.progress(selection.pointCount, of: "point")
        }
        try output.write(selection.output())
    }
}
