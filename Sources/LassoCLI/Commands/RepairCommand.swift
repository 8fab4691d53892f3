import LassoFormats
import LassoKit

struct RepairCommand: Command {
    static let name: String = "repair"
    static let operands: String = "[FILE…]"
    static let summary: String =
        "Make polygons valid, and convert them: GeoJSON, WKT, hex WKB, a table, KML, GPX or a trace."
    static let formats: [Format] = StoredDestination.formats + [.svg, .png]

    private static let check: Option = Option(
        "--check", help: "only list the faults, as text or as GeoJSON points, and exit with 1 if there are any")
    private static let closeLines: Option = Option("--close-lines", help: "take lines as the boundaries of polygons")
    private static let openTracks: Option = Option(
        "--open-tracks", help: "take every GPX track as the line that was walked")
    private static let cleanTracks: Option = Option(
        "--clean-tracks", help: "take every GPX track as a walked boundary, even if its ends lie far apart")
    static let options: [Option] =
        [.output, Format.option(formats, default: "the input's"), check] + Option.reading + [
            closeLines, openTracks, cleanTracks,
        ]
        + Option.budget + [.scale]
    static let examples: [String] = [
        "lasso repair Examples/fields.geojson -o valid.geojson",
        "lasso repair Examples/fields.geojson -o fields.kml",
        "lasso repair Examples/fields.geojson -o before-after.svg",
        "echo 'POLYGON ((0 0, 2 2, 2 0, 0 2))' | lasso repair",
        "lasso repair Examples/fields.geojson --max-vertices 30 --precision 5 --cover",
    ]

    private let arguments: Arguments
    private let options: RepairJob.Options
    /// `nil` where a list of faults or a picture is written.
    private let destination: StoredDestination?
    private let listsPoints: Bool
    private let overrides: TraceOverrides
    private let scale: Double?

    init(_ arguments: Arguments) throws {
        try arguments.forbid(Self.cleanTracks, with: Self.openTracks)
        self.arguments = arguments
        let isCheck = arguments.has(Self.check)
        let format = try Format.chosen(by: arguments, among: isCheck ? FaultPoint.formats : Self.formats)
        listsPoints = isCheck && format == .geojson
        options = RepairJob.Options(
            repairer: try arguments.repairer(), budget: try arguments.budget(),
            closesLines: arguments.has(Self.closeLines),
            report: isCheck ? .text : format?.isPicture == true ? format : nil)
        destination =
            options.report == nil
            ? StoredDestination(format, arguments: arguments, inputCount: arguments.inputs.count) : nil
        overrides = try TraceOverrides(arguments)
        scale = try arguments.number(.scale)
    }

    var worksInPlace: Bool { destination != nil }

    func run(console: Console) throws {
        let run = Run(outputPath: arguments.text(.output), console: console)
        run.isCheck = options.report == .text
        var points: [JSONValue] = []
        if listsPoints { run.observer = { product, input in points += product.faults.map { $0.feature(in: input) } } }

        // Neighbours may be anywhere in the inputs, so a budget of vertices needs them all read first.
        let needsBorders = options.budget.maximumVertices != nil && !options.budget.coversOriginal
        var sources = AnySequence(arguments.inputs.lazy.compactMap { open($0, in: run, holding: needsBorders) })
        var borders: SharedBorders?
        if needsBorders {
            let all = Array(sources)
            let surveys = try all.flatMap { try RepairJob(options, for: $0).survey($0.hold()) }
            borders = SharedBorders(among: surveys.flatMap { (try? $0.get().polygons) ?? [] }.compactMap(\.area))
            sources = AnySequence(all)
        }
        for source in sources { try repair(source, keeping: borders, in: run) }

        if listsPoints { try run.write(FaultPoint.collection(of: points)) }
        if console.hasFailed, run.tallies.isEmpty { run.discard() }
        try run.finish(format: options.report ?? .geojson, scale: scale)
        if !run.tallies.isEmpty || !console.hasFailed {
            console.report(RepairAccount.summary(of: run, isCheck: run.isCheck))
        }
    }

    private func open(_ input: Input, in run: Run, holding: Bool) -> StoredInput? {
        let tracks: TrackRule =
            arguments.has(Self.openTracks) ? .lines : arguments.has(Self.cleanTracks) ? .boundaries : .judged
        do {
            let source = try StoredInput(input, for: destination, columns: .forRepair, tracks: tracks)
            if source?.conversion == nil, source?.table?.geometryColumns.isEmpty == true {
                throw LassoError("no column holds WKT, hex WKB or GeoJSON, so there is nothing to repair")
            }
            if holding { _ = try source?.hold() }
            return source
        } catch {
            run.abandon(input, because: error)
            return nil
        }
    }

    private func repair(_ source: StoredInput, keeping borders: SharedBorders?, in run: Run) throws {
        let job = RepairJob(options, for: source)
        let traces = TraceRepair(options: options, overrides: overrides, conversion: source.conversion)
        if destination != nil { try run.begin(source) }
        try run.process(source.input, next: source.next) { record, product in
            job.pass(record, into: &product)
        } work: { record, place in
            var product: Product
            do {
                product =
                    try record.isTrace
                    ? traces.product(of: record, at: place)
                    : job.product(of: record) {
                        try options.repairer.repair($0).fitted(to: options.budget, keeping: borders)
                    }
            } catch {
                product = job.product(refusing: record, because: error)
            }
            if !listsPoints { product.append(product.faults.map(\.line).joined()) }
            return product
        }
    }
}

extension CoordinateColumns.Names {
    /// A table whose geometry is all null has nothing to repair, and goes through.
    static var forRepair: Self {
        var names = usual(on: .map)
        names.acceptsOnlyNulls = true
        return names
    }
}
