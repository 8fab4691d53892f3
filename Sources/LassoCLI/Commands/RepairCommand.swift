import LassoFormats
import LassoKit
import LassoRender

struct RepairCommand: Command {
    static let name: String = "repair"

    static let operands: String = "[FILE…]"
    static let summary: String =
        "Make polygons valid: GeoJSON, WKT, hex WKB, a table with a geometry column, KML, GPX or a trace."
    static let formats: [Format] = [.geojson, .wkt, .table, .svg, .png]
    private static let check: Option = Option(
        "--check", help: "only list the faults, as text or as GeoJSON points, and exit with 1 if there are any")
    static let planar: Option = Option("--planar", help: "the coordinates are not degrees")
    static let longEdges: Option = Option(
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
        let listsPoints = run.isCheck && FaultPoint.areWanted(by: arguments)
        var points: [JSONValue] = []
        if listsPoints { run.observer = { product, input in points += product.faults.map { $0.feature(in: input) } } }
        for input in arguments.inputs {
            let opened = Result {
                try RepairInput(
                    input, job: job, format: format, outputPath: arguments.text(.output),
                    closesTracks: !arguments.has(Self.openTracks))
            }
            guard case .success(let records?) = opened else {
                if case .failure(let error) = opened { run.abandon(input, because: error) }
                continue
            }
            try run.write(records.opening)
            try run.process(input, next: records.next) { work, product in
                work.shared.job.pass(work.record, into: &product)
            } work: { work, place in
                var product = try work.shared.job.repair(work.record, at: place)
                if listsPoints { product.bytes = [] }
                return product
            }
        }
        if listsPoints { try run.write(FaultPoint.collection(of: points)) }
        try run.finish(format: format ?? .geojson, scale: scale)
        if !run.tallies.isEmpty || !console.hasFailed {
            console.report(RepairAccount.summary(of: run, isCheck: format == .text))
        }
    }

}
