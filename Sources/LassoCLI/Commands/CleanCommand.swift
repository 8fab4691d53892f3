import LassoFormats
import LassoKit
import LassoRender

struct CleanCommand: Command {
    static let name: String = "clean"
    static let operands: String = "[FILE]"
    static let summary: String = "Make a layer of polygons tile: repair each, and remove overlaps and narrow gaps."
    private static let gap: Option = Option(
        "--gap", "DISTANCE",
        help: "close enclosed gaps narrower than this, in metres (default: 1% of a typical area's width, up to 2)")
    private static let guides: Option = Option(
        GuideFile.option.name, "FILE", help: "lines, such as streets, to lay edges on")
    private static let within: Option = Option("--within", "DISTANCE", help: "how far from a guide an edge may run")
    private static let simplify: Option = Option(
        "--simplify", "DISTANCE", help: "simplify each shared edge once, straying no further than this")
    private static let check: Option = Option(
        "--check",
        help:
            "only list the overlaps and gaps, as text or as GeoJSON points, and exit with 1 if there are any or a polygon is invalid"
    )
    static let options: [Option] =
        [
            .output, Format.option(RepairCommand.formats, default: "the input's"), gap, guides, GuideFile.kindsOption,
            within, simplify, check,
            .scale,
        ] + Option.reading
    static let examples: [String] = [
        "lasso clean Examples/zones.geojson --gap 30 -o clean.geojson",
        "lasso clean Examples/zones.geojson --gap 30 -o before-after.svg",
        "lasso clean Examples/zones.geojson --guides Examples/town.geojson --within 25 --simplify 1",
    ]

    private let arguments: Arguments
    /// `nil` answers in the input's own format.
    private let format: Format?
    private let isCheck: Bool
    private let repairer: StoredRepairer
    private let scale: Double?

    init(_ arguments: Arguments) throws {
        guard arguments.operands.count <= 1 else {
            throw UsageError("clean takes one FILE, which holds the whole layer")
        }
        try arguments.require(Self.guides, for: Self.within)
        try arguments.require(Self.within, for: Self.guides)
        if arguments.has(Self.check), arguments.has(Self.guides) || arguments.has(Self.simplify) {
            throw UsageError("--check looks at the layer as it is, so it takes neither --guides nor --simplify")
        }
        self.arguments = arguments
        scale = try arguments.number(.scale)
        isCheck = arguments.has(Self.check)
        format = try Format.chosen(by: arguments, among: isCheck ? FaultPoint.formats : RepairCommand.formats)
        repairer = try arguments.repairer()
        try (cleaner() as LayerCleaner<Point>).validate()
    }

    var worksInPlace: Bool { !isCheck && format?.isPicture != true }

    func run(console: Console) throws {
        let input = arguments.inputs[0]
        try Output.require(arguments.text(.output), spares: arguments.files(Self.guides))
        let guides = try GuideFile(arguments, console: console)
        let read = try locating(input.name) {
            let destination = worksInPlace ? StoredDestination(format, arguments: arguments) : nil
            return try StoredInput(input, for: destination, columns: .forRepair).flatMap {
                try StoredLayer($0, repairer: repairer, console: console)
            }
        }
        guard let layer = read else { return console.report("nothing was cleaned", evenIfQuiet: console.hasFailed) }
        if layer.surface == .canvas {
            try clean(layer, along: guides.guides() as Guides<Point>, from: input, console: console)
        } else {
            try clean(layer, along: guides.guides() as Guides<Coordinate>, from: input, console: console)
        }
    }

    private func cleaner<P>() throws -> LayerCleaner<P> {
        var cleaner = LayerCleaner<P>()
        cleaner.gapWidth = try arguments.number(Self.gap)
        cleaner.guideDistance = try arguments.number(Self.within) ?? 0
        cleaner.simplifyTolerance = try arguments.number(Self.simplify) ?? 0
        return cleaner
    }

    private func clean<P>(_ layer: StoredLayer, along guides: Guides<P>, from input: Input, console: Console) throws {
        let areas = try layer.members.map { try Area<P>($0.area) }
        var account = CleaningAccount(
            input: input, names: layer.members.map(\.name), given: areas, invalidCount: layer.invalidCount)
        var cleaner: LayerCleaner<P> = try cleaner()
        cleaner.guides = guides
        let run = Run(outputPath: arguments.text(.output), console: console)
        guard !isCheck else {
            let circles: [(name: String, area: Area<P>)] = try layer.circles()
            account.circleNames = circles.map(\.name)
            let faults = try locating(input.name) {
                try cleaner.faults(in: areas) + cleaner.overlaps(ofCircles: circles.map(\.area), among: areas)
            }
            try run.write(account.list(of: faults, asPoints: format == .geojson))
            try run.commit()
            if faults.contains(where: { $0.kind != .meantOverlap }) || account.invalidCount > 0 { console.fail() }
            return console.report(account.summary(of: faults))
        }
        let results = try locating(input.name) {
            try cleaner.clean(areas) { if areas.count >= Self.longLayer { console.progress($0) } }
        }
        if let format, format.isPicture {
            let sheet = try ContactSheet(layer: areas, faults: cleaner.faults(in: areas), cleaned: results)
            try sheet.write(as: format, scale: scale, to: arguments.text(.output))
        } else {
            try layer.write(with: results.map(\.area.cut), in: run)
            try run.finish()
        }
        for warning in account.warnings(of: results) { console.report(warning) }
        console.report(account.summary(of: results))
    }

    /// From this many areas on, the stages last long enough to read.
    private static let longLayer: Int = 500
}
