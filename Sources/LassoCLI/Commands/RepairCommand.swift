import LassoFormats
import LassoKit
import LassoRender

struct RepairCommand: Command {
    static let name: String = "repair"

    static let operands: String = "[FILE…]"
    static let summary: String =
        "Make polygons valid: GeoJSON, WKT, hex WKB, a table with a geometry column, KML, GPX or a trace."
    private static let formats: [Format] = [.geojson, .wkt, .table, .svg, .png]
    private static let check: Option = Option("--check", help: "only list the faults, and exit with 1 if there are any")
    private static let planar: Option = Option("--planar", help: "the coordinates are not degrees")
    private static let longEdges: Option = Option(
        "--long-edges", help: "an edge of over 180° does not cross the antimeridian")
    private static let closeLines: Option = Option("--close-lines", help: "take lines as the boundaries of polygons")
    private static let openTracks: Option = Option(
        "--open-tracks", help: "take GPX tracks as the lines that were walked")
    private static let cleanTracks: Option = Option(
        "--clean-tracks", help: "rid GPX tracks of wild fixes and rests, as the walk tool does")
    static let options: [Option] =
        [
            .output, Format.option(formats, default: "the input's"), check, planar, longEdges, closeLines, openTracks,
            cleanTracks,
            .policy,
        ]
        + Option.budget + [.scale]
    static let examples: [String] = [
        "lasso repair Examples/fields.geojson -o valid.geojson",
        "lasso repair Examples/fields.geojson -o before-after.svg",
        "echo 'POLYGON ((0 0, 2 2, 2 0, 0 2))' | lasso repair",
        "lasso repair Examples/fields.geojson --max-vertices 30 --precision 5 --cover",
    ]

    private let arguments: Arguments
    /// `nil` answers each input in its own format.
    private let format: Format?
    private let job: RepairJob
    private let scale: Double?

    init(_ arguments: Arguments) throws {
        if arguments.has(Self.cleanTracks), arguments.has(Self.openTracks) {
            throw UsageError("--clean-tracks makes boundaries, so it cannot go with --open-tracks")
        }
        self.arguments = arguments
        scale = try arguments.number(.scale)
        format = arguments.has(Self.check) ? .text : try Format.chosen(by: arguments, among: Self.formats)
        job = RepairJob(
            format: .text, isPlanar: arguments.has(Self.planar), keepsLongEdges: arguments.has(Self.longEdges),
            closesLines: arguments.has(Self.closeLines), cleansWalks: arguments.has(Self.cleanTracks),
            policy: try arguments.choice(.policy) ?? .intended, budget: try arguments.budget(),
            overrides: try TraceOverrides(arguments))
    }

    var worksInPlace: Bool { format != .text && format?.isPicture != true }

    func run(console: Console) throws {
        let run = Run(outputPath: arguments.text(.output), console: console)
        run.isCheck = format == .text
        for input in arguments.inputs {
            let opened = Result { try open(input) }
            guard case .success(var (reader, job)?) = opened else {
                if case .failure(let error) = opened { run.abandon(input, because: error) }
                continue
            }
            if job.format == .table, reader.hadByteOrderMark { try run.write("\u{FEFF}") }
            let isPlanar = job.isPlanar
            func next() throws -> ((StoredRecord, RepairJob)?, hasMore: Bool) {
                let record = try reader.nextRecord()
                if case .json(let piece) = record, case .opening = piece {
                    job.isPlanar = isPlanar || piece.declaredSurface == .canvas
                }
                // A collection's `crs` ends with it.
                defer { if case .json(.closing) = record { job.isPlanar = isPlanar } }
                return (record.map { ($0, job) }, reader.hasRecordReady)
            }
            try run.process(input, next: next) { work, place in try work.1.repair(work.0, at: place) }
        }
        try run.finish(format: format ?? .geojson, scale: scale)
        if !run.tallies.isEmpty || !console.hasFailed {
            console.report(RepairAccount.summary(of: run, isCheck: format == .text))
        }
    }

    /// An input's reader, and the job that answers it in the right format; or `nil` for a pipe with nothing in it.
    private func open(_ input: Input) throws -> (GeometryReader, RepairJob)? {
        var stream = try input.stream()
        guard try input.path != "-" || stream.firstByte() != nil else { return nil }
        var columns = CoordinateColumns.Names.usual(on: .map)
        columns.acceptsOnlyNulls = true
        let reader = try GeometryReader(stream, columns: columns, closesTracks: !arguments.has(Self.openTracks))
        let own: Format? = [.geoJSON: .geojson, .wkt: .wkt, .table: .table][reader.format]
        var job = job
        // A text file of WKT is a table of one column.
        job.format = format == .table && own == .wkt ? .wkt : format ?? own ?? .geojson
        guard job.format != .table || own == .table else {
            throw LassoError("only a table is written as a table; give --format geojson or wkt")
        }
        guard reader.holdsGeometry else {
            throw LassoError("no column holds WKT, hex WKB or GeoJSON, so there is nothing to repair")
        }
        job.isConversion = job.format != own
        if job.isConversion, input.isSameFile(as: arguments.text(.output)) {
            throw LassoError("the output would replace this input with another kind of thing, so nothing was written")
        }
        return (reader, job)
    }
}
