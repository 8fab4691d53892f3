extension DrawingTool {
    /// An outline of GPS fixes, from ``SketchAction/fix(at:accuracy:time:)``. ``SketchAction/finish`` closes it. Its
    /// tolerances come from the fixes and not from the view, and a finger is left to move the map.
    public static let walk: DrawingTool = DrawingTool(name: "walk", behaviour: WalkTool())
}

struct WalkTool: OutlineTool {
    private var fixes: [Fix] = []
    /// The one that was taken back last comes last.
    private var undone: [Fix] = []

    var showsInk: Bool { false }
    var isOpen: Bool { !fixes.isEmpty }
    var canRedo: Bool { !undone.isEmpty }

    mutating func undo() { if let fix = fixes.popLast() { undone.append(fix) } }

    mutating func redo() { if let fix = undone.popLast() { fixes.append(fix) } }

    func begin<P>(at point: Point, in workspace: Workspace<P>) -> Bool { false }

    func read<P>(_ ink: Ink, in workspace: Workspace<P>) -> Proposal<P> { .nothing(isOpen ? .outlineOpen : .tap) }

    mutating func add<P>(_ fix: Fix) throws -> Proposal<P> {
        guard fixes.count < Limits.walkFixes else { throw LassoError.limit("the walk", Limits.walkFixes, "fixes") }
        fixes.append(fix)
        undone = []
        return .nothing(.outlineOpen)
    }

    mutating func close<P>(in given: Workspace<P>) throws -> Proposal<P> {
        guard let walk = Walk(fixes, on: P.surface), walk.stroke.count >= 3 else { return .nothing(.tooFewCorners) }
        for point in walk.stroke { try point.validateInView() }
        var workspace = given
        workspace.view = walk.view
        var proposal = try workspace.proposal(lassoing: walk.stroke)
        func seen(_ points: [Point]) throws -> [Point] {
            given.view.viewPoints(for: try points.map(walk.view.position))
        }
        proposal.outcome.simplifiedStroke = try seen(proposal.outcome.simplifiedStroke)
        proposal.outcome.followed = try proposal.outcome.followed.map(seen)
        if proposal.changesModel { self = WalkTool() }
        return proposal
    }

    func show<P>(_ stroke: Stroke?, in workspace: Workspace<P>, on feedback: inout Feedback) throws {
        guard let walk = Walk(fixes, on: P.surface) else { return }
        let outline = try walk.stroke.map(walk.view.position)
        feedback.openOutline = workspace.view.viewPoints(for: outline)
        feedback.measure = Feedback.Measure(
            area: outline.count < 3 ? nil : P.surface.area(of: [[outline]]), length: P.surface.length(of: outline))
    }

    /// A fix's accuracy and time are each the x of a point, or no point if it has none. Its clock is not the touches'.
    func saved() -> [Mark] {
        (fixes + undone.reversed()).enumerated().map { index, fix in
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
        fixes = marks.filter { !$0.isUndone }.compactMap(fix)
        undone = marks.filter(\.isUndone).compactMap(fix).reversed()
    }
}
