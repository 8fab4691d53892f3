import LassoFormats
import LassoKit

extension Option {
    static let tool: Option = Option("--tool", "NAME", help: "the opening tool", among: DrawingTool.self)
    static let combine: Option = Option("--combine", "MODE", help: "the opening combine mode", among: CombineMode.self)
    static let onto: Option = Option("--onto", "DOCUMENT", help: "start from saved overlays, or other stored geometry")
    static let editable: Option = Option(
        "--editable", help: "let all of --onto's overlays be corrected, and not only those that were drawn")
    static let snap: Option = Option("--snap", "SHAPES", help: "the shapes that may snap, with commas between, or none")
    static let minimumConfidence: Option = Option(
        "--min-confidence", "P", help: "how sure a snap must be, from 0 to 1 (default 0.6)")
    static let expects: Option = Option("--expects", "WHAT", help: "what people draw", among: SnapExpectation.self)
    static let level: Option = Option(
        "--level", "DEGREES",
        help: "level shapes that are this near level (default \(JSONValue(SnapOptions().levelingAngle).json))")
    static let simplify: Option = Option(
        "--simplify", "POINTS", help: "how far an outline may stray from its stroke (default 1)")
    static let policy: Option = Option(
        "--policy", "NAME", help: "for outlines that cross themselves", among: RepairPolicy.self)

    static let encoding: Option = Option(
        "--encoding", "NAME", help: "the input's encoding, such as windows-1252 (default UTF-8)")
    static let planar: Option = Option("--planar", help: "the coordinates are not degrees")
    static let longEdges: Option = Option("--long-edges", help: "an edge of over 180° goes the long way, as written")
    static let shortEdges: Option = Option("--short-edges", help: "an edge of over 180° crosses the antimeridian")

    static let center: Option = Option("--center", "LAT,LON", help: "the middle of the view")
    static let zoom: Option = Option("--zoom", "Z", help: "the view's zoom (default 15)")
    static let heading: Option = Option(
        "--heading", "DEGREES", help: "where the top of the view faces, clockwise from north")
    static let view: Option = Option(
        "--view", "WxH", help: "the view's size in points, for a trace with no viewport (default 390x844)")

    static let maximumVertices: Option = Option(
        "--max-vertices", "N",
        help: "the most positions in a feature, closing ones included; for areas that tile, use clean --simplify")
    static let precision: Option = Option(
        "--precision", "DECIMALS", help: "round positions, and keep the geometry valid")
    static let cover: Option = Option("--cover", help: "make a simplified area cover the original")

    static let spherical: Option = Option(
        "--spherical", help: "keep areas valid and the same with great-circle edges, for MongoDB and BigQuery")
    static let size: Option = Option("--size", "WxH", help: "the picture's size in points")
    static let scale: Option = Option("--scale", "N", help: "pixels to a point in PNG (default 2)")

    static let reading: [Option] = [encoding, planar, longEdges, shortEdges, policy]
    static let snapping: [Option] = [snap, expects, minimumConfidence, level]
    static let placing: [Option] = [center, zoom, heading, view]
    static let budget: [Option] = [maximumVertices, precision, cover, spherical]
}

/// What the command line changes in each trace before it is played.
struct TraceOverrides: Sendable {
    private let tool: DrawingTool?
    private let combine: CombineMode?
    private let shapes: Set<ShapeKind>?
    private let expectation: SnapExpectation?
    private let minimumConfidence: Double?
    private let levelingAngle: Double?
    private let simplifyTolerance: Double?
    private let policy: RepairPolicy?
    /// For traces that have none of their own.
    private let viewport: Viewport?

    init(_ arguments: Arguments) throws {
        tool = try arguments.choice(.tool)
        combine = try arguments.choice(.combine)
        policy = try arguments.choice(.policy)
        shapes = try arguments.text(.snap).map { list in
            list == "none"
                ? [] : Set(try list.split(separator: ",").map { try ShapeKind.parse(String($0), as: "shape") })
        }
        expectation = try arguments.choice(.expects)
        minimumConfidence = try arguments.number(.minimumConfidence)
        levelingAngle = try arguments.number(.level)
        simplifyTolerance = try arguments.number(.simplify)
        try arguments.require(.center, for: .zoom, .heading, .view)
        viewport = try arguments.viewport(size: arguments.size(.view) ?? ViewSize(width: 390, height: 844))
        try applied(to: Trace()).settings.validate()
    }

    func applied(to given: Trace) -> Trace {
        var trace = given
        var settings = given.settings
        settings.snapping.shapes = shapes ?? settings.snapping.shapes
        settings.snapping.expects = expectation ?? settings.snapping.expects
        settings.snapping.minimumConfidence = minimumConfidence ?? settings.snapping.minimumConfidence
        settings.snapping.levelingAngle = levelingAngle ?? settings.snapping.levelingAngle
        settings.simplifyTolerance = simplifyTolerance ?? settings.simplifyTolerance
        settings.repair.policy = policy ?? settings.repair.policy
        trace.tool = tool ?? trace.tool
        trace.combine = combine ?? trace.combine
        trace.settings = settings
        trace.viewport = trace.viewport ?? viewport
        return trace
    }
}

extension Arguments {
    func center() throws -> Coordinate? {
        try numbers(.center, count: 2...2).map { Coordinate(latitude: $0[0], longitude: $0[1]) }
    }

    func viewport(size: ViewSize) throws -> Viewport? {
        try center().map {
            try Viewport(size: size, center: $0, zoom: number(.zoom) ?? 15, heading: number(.heading) ?? 0)
        }
    }

    func size(_ option: Option) throws -> ViewSize? {
        guard let sides = try numbers(option, count: 1...2) else { return nil }
        let size = ViewSize(width: sides[0], height: sides[sides.count - 1])
        try locating(option.name) { try size.validate() }
        return size
    }

    func repairer() throws -> StoredRepairer {
        try forbid(.longEdges, with: .shortEdges)
        var repairer = StoredRepairer()
        repairer.policy = try choice(.policy) ?? .intended
        repairer.longEdges = has(.longEdges) ? .longWay : has(.shortEdges) ? .shortWay : .judged
        repairer.isPlanar = has(.planar)
        return repairer
    }

    func budget() throws -> GeometryBudget {
        var budget = GeometryBudget()
        budget.maximumVertices = try integer(.maximumVertices)
        budget.precision = try integer(.precision)
        budget.coversOriginal = has(.cover)
        if budget.coversOriginal, budget.isUnlimited { throw UsageError("--cover needs --max-vertices or --precision") }
        budget.isSpherical = has(.spherical)
        try budget.validate()
        return budget
    }
}
