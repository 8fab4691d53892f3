extension DrawingTool {
    /// An outline of GPS fixes, from ``SketchAction/fix(at:accuracy:time:)``. ``SketchAction/finish`` closes it, and until
    /// then it outlasts a change of tool. Its tolerances come from the fixes, and a finger is left to move the map.
    public static let walk: DrawingTool = DrawingTool(name: "walk", behaviour: WalkTool())
}

struct WalkTool: OutlineTool {
    /// The fixes are kept in batches, since each event copies the tool and should not copy them all.
    private var batches: [[Fix]] = []
    private var latest: [Fix] = []
    /// The one that was taken back last comes last.
    private var undone: [Fix] = []
    /// The batches' path, as positions. It is kept short, so that showing it costs the same however long the walk is.
    private var settledPath: [Point] = []

    private static let batchSize: Int = 64
    private static let longestPreview: Int = 128

    var showsInk: Bool { false }
    var closesWhenPutDown: Bool { false }
    var isOpen: Bool { !latest.isEmpty }
    var canRedo: Bool { !undone.isEmpty }

    private var fixes: [Fix] { batches.joined() + latest }

    mutating func undo() {
        if let fix = latest.popLast() { undone.append(fix) }
        guard latest.isEmpty, let batch = batches.popLast() else { return }
        (latest, settledPath) = (batch, [])
    }

    mutating func redo() { if let fix = undone.popLast() { append(fix) } }

    func begin<P>(at point: Point, in workspace: Workspace<P>) -> Bool { false }

    func read<P>(_ ink: Ink, in workspace: Workspace<P>) -> Proposal<P> { .nothing(isOpen ? .outlineOpen : .tap) }

    mutating func add<P>(_ fix: Fix) throws -> Proposal<P> {
        guard batches.count * Self.batchSize + latest.count < Limits.walkFixes else {
            throw LassoError.limit("the walk", Limits.walkFixes, "fixes")
        }
        let (known, count) = (settledPath, batches.count)
        append(fix)
        undone = []
        if settledPath.isEmpty {
            settledPath = Self.path(
                continuing: known, with: known.isEmpty ? Array(batches.joined()) : batches[count...].flatMap { $0 },
                on: P.surface)
        }
        return .nothing(.outlineOpen)
    }

    mutating func close<P>(in given: Workspace<P>) throws -> Proposal<P> {
        let fixes = fixes
        guard let walk = try Walk<P>(fixes) else { return .nothing(fixes.count < 3 ? .tooFewCorners : .noArea) }
        var proposal = try given.proposal(judgedIn: walk.view) { workspace in
            let rings = walk.area.joined.rings
            if !walk.hasCorners, rings.count == 1, workspace.hasGuides,
                let followed = try workspace.proposal(
                    following: walk.view.viewPoints(for: rings[0].closed), isClosed: true)
            {
                return followed
            }
            let result = Unprojected(geometry: try .polygon(walk.area), shape: walk.hasCorners ? .polygon : .freeform)
            return try workspace.proposal(adding: result.overlay())
        }
        proposal.outcome.walkReport = walk.report
        if proposal.changesModel { self = WalkTool() }
        return proposal
    }

    func show<P>(_ stroke: Stroke?, in workspace: Workspace<P>, on feedback: inout Feedback) throws {
        let outline = Self.path(continuing: settledPath, with: settledPath.isEmpty ? fixes : latest, on: P.surface)
        guard !outline.isEmpty else { return }
        feedback.openOutline = workspace.view.viewPoints(for: outline)
        feedback.measure = Feedback.Measure(
            area: outline.count < 3 ? nil : P.surface.area(of: [[outline]]), length: P.surface.length(of: outline))
    }

    /// In version 1 of the saved state, a fix's accuracy and time are each the x of a point, or no point if it has none.
    func saved() -> [Mark] {
        let fixes = fixes
        return (fixes + undone.reversed()).enumerated().map { index, fix in
            let numbers = [fix.accuracy, fix.time].map { $0.map { [Point(x: $0, y: 0)] } ?? [] }
            return Mark(paths: [[fix.position]], linework: numbers, isUndone: index >= fixes.count)
        }
    }

    mutating func restore(_ marks: [Mark]) {
        func fix(_ mark: Mark) -> Fix? {
            mark.paths.first?.first.map {
                Fix(position: $0, accuracy: mark.linework.first?.first?.x, time: mark.linework.last?.first?.x)
            }
        }
        self = WalkTool()
        for each in marks.filter({ !$0.isUndone }).compactMap(fix) { append(each) }
        undone = marks.filter(\.isUndone).compactMap(fix).reversed()
    }

    /// Starting a batch outdates the settled path.
    private mutating func append(_ fix: Fix) {
        if latest.count == Self.batchSize {
            batches.append(latest)
            (latest, settledPath) = ([], [])
        }
        latest.append(fix)
    }

    /// Returns a path of positions with some more fixes, cleaned and then simplified until it is short enough.
    private static func path(continuing start: [Point], with fixes: [Fix], on surface: Surface) -> [Point] {
        guard let track = Track(fixes, on: surface) else { return start }
        let known = start.map { track.plane.point(for: surface.nearestCopy(of: $0, to: track.plane.origin)) }
        var tolerance = track.isSparse ? 0 : track.error / 3
        var path = known + track.path.simplified(tolerance: tolerance)
        while path.count > longestPreview {
            tolerance = max(1.5 * tolerance, track.error / 3)
            path = path.simplified(tolerance: tolerance)
        }
        return path.map(track.plane.position)
    }
}
