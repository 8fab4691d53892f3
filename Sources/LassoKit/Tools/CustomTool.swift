/// What an app's own tool makes of a stroke, in view points.
public struct SketchedShape: Sendable, Hashable {
    package enum Form: String, Sendable {
        case area, route, nothing
        /// The taps so far, of a shape that is not finished.
        case taps
    }

    package let form: Form
    package let points: [Point]

    package init(_ form: Form, points: [Point]) {
        self.form = form
        self.points = points
    }

    /// The area within an outline, which is repaired if it crosses itself.
    public static func area(_ outline: [Point]) -> SketchedShape { SketchedShape(.area, points: outline) }

    /// A route through some points.
    public static func route(_ path: [Point]) -> SketchedShape { SketchedShape(.route, points: path) }
}

extension DrawingTool {
    /// A tool of the app's own. Its result is combined, reviewed, undone and recorded like any other.
    ///
    /// ```swift
    /// let triangle = DrawingTool(name: "triangle") { stroke in
    ///     guard let first = stroke.first, let last = stroke.last else { return nil }
    ///     return .area([first, last, Point(x: first.x, y: last.y)])
    /// }
    /// print(Sketchpad(tool: triangle).tool)
    /// ```
    ///
    /// - Parameters:
    ///   - name: What tells it from the app's other tools.
    ///   - shape: Gets a stroke that is no tap, in view points, and gives its shape or `nil`. It may be called while the
    ///     finger is still moving, so it should have no side effect.
    public init(name: String, shape: @escaping @Sendable (_ stroke: [Point]) -> SketchedShape?) {
        self.init(name: name, behaviour: CustomTool(shape: shape))
    }

    /// A tool of the app's own that takes several taps. Each is a handle to drag, and undo takes them back one by one.
    ///
    /// ```swift
    /// let parallelogram = DrawingTool(name: "parallelogram", taps: 3) { taps in
    ///     guard taps.count == 3 else { return .route(taps) }
    ///     return .area(taps + [Point(x: taps[0].x + taps[2].x - taps[1].x, y: taps[0].y + taps[2].y - taps[1].y)])
    /// }
    /// print(Sketchpad(tool: parallelogram).tool)
    /// ```
    ///
    /// - Parameters:
    ///   - name: What tells it from the app's other tools.
    ///   - taps: After how many it is finished. With `nil`, it waits for ``SketchAction/finish``.
    ///   - shape: Gets the taps so far, where the present view shows them, and gives what they make or `nil`. That is
    ///     also shown on the way, so it should have no side effect.
    public init(name: String, taps: Int?, shape: @escaping @Sendable (_ taps: [Point]) -> SketchedShape?) {
        self.init(name: name, behaviour: CustomTool(shape: shape, tapCount: min(taps ?? .max, Limits.outlineCorners)))
    }

    /// An app's tool as a trace names it. It has only the shapes that the trace holds.
    package init(recordedAs name: String) { self.init(name: name, behaviour: CustomTool(shape: nil)) }

    package var isCustom: Bool { type(of: behaviour) == CustomTool.self }
}

private struct CustomTool: OutlineTool {
    /// `nil` in a replay, which has what this gave.
    let shape: (@Sendable ([Point]) -> SketchedShape?)?
    /// `nil` if it takes a stroke.
    var tapCount: Int?
    /// The taps after each gesture, and after each that was taken back.
    var states: [[GroundPoint]] = []
    var undone: [[GroundPoint]] = []

    var isOpen: Bool { !states.isEmpty }
    var canRedo: Bool { !undone.isEmpty }
    var showsInk: Bool { tapCount == nil }
    var closesWhenPutDown: Bool { false }

    mutating func undo() { if let state = states.popLast() { undone.append(state) } }

    mutating func redo() { if let state = undone.popLast() { states.append(state) } }

    func begin<P>(at point: Point, in workspace: Workspace<P>) -> Bool {
        tapCount == nil || handle(at: point, in: workspace) != nil
    }

    mutating func read<P>(_ ink: Ink, in workspace: Workspace<P>) throws -> Proposal<P> {
        guard let shape else {
            return ink.isTap && workspace.recordedShape == nil
                ? .nothing(.tap) : try proposal(making: recorded(in: workspace), in: workspace)
        }
        guard let tapCount else {
            return ink.isTap ? .nothing(.tap) : try proposal(making: shape(ink.points), in: workspace)
        }
        guard
            let all = ink.isTap
                ? taps(in: workspace) + [ink.first] : taps(draggedFrom: ink.first, to: ink.last, in: workspace)
        else { return try proposal(making: nil, in: workspace) }
        return try proposal(
            making: all.count < tapCount ? SketchedShape(.taps, points: all) : shape(all), in: workspace)
    }

    mutating func close<P>(in workspace: Workspace<P>) throws -> Proposal<P> {
        try proposal(making: shape == nil ? recorded(in: workspace) : shape?(taps(in: workspace)), in: workspace)
    }

    func show<P>(_ stroke: Stroke?, in workspace: Workspace<P>, on feedback: inout Feedback) {
        guard isOpen else { return }
        let dragged = stroke.flatMap { $0.isTap ? nil : taps(draggedFrom: $0.first, to: $0.last, in: workspace) }
        let shown = dragged ?? taps(in: workspace)
        feedback.handles = shown.map { Feedback.Handle(kind: .corner, point: $0) }
        feedback.openOutline = shape?(shown).map { $0.form == .area ? $0.points.closed : $0.points } ?? shown
    }

    func saved() -> [Mark] {
        states.map { Mark(paths: [$0.planar]) } + undone.map { Mark(paths: [$0.planar], isUndone: true) }
    }

    mutating func restore(_ marks: [Mark]) {
        states = marks.filter { !$0.isUndone }.map { Array(planar: $0.paths.joined()) }
        undone = marks.filter(\.isUndone).map { Array(planar: $0.paths.joined()) }
    }

    private func taps<P>(in workspace: Workspace<P>) -> [Point] { workspace.view.points(for: states.last ?? []) }

    private func handle<P>(at point: Point, in workspace: Workspace<P>) -> Int? {
        let distances = taps(in: workspace).map(point.distance)
        return distances.indices.filter { distances[$0] <= workspace.reach }.min { distances[$0] < distances[$1] }
    }

    private func taps<P>(draggedFrom start: Point, to end: Point, in workspace: Workspace<P>) -> [Point]? {
        handle(at: start, in: workspace).map { held in
            taps(in: workspace).enumerated().map { $0 == held ? $1 + (end - start) : $1 }
        }
    }

    private func recorded<P>(in workspace: Workspace<P>) throws -> SketchedShape {
        guard let shape = workspace.recordedShape else {
            throw LassoError("the tool is an app's own, and the trace does not say what it made", code: .unknownName)
        }
        return shape
    }

    private mutating func proposal<P>(making given: SketchedShape?, in workspace: Workspace<P>) throws -> Proposal<P> {
        let made = given ?? SketchedShape(.nothing, points: [])
        for point in made.points { try point.validateInView() }
        var proposal = Proposal<P>.nothing(made.form == .taps ? .outlineOpen : .noArea)
        if made.form == .taps {
            (states, undone) = (states + [try made.points.map(workspace.view.ground)], [])
        } else if let result = try result(of: made, in: workspace) {
            proposal = try workspace.proposal(adding: result.overlay())
            if proposal.changesModel { restore([]) }
        }
        proposal.shape = made
        return proposal
    }

    private func result<P>(of made: SketchedShape, in workspace: Workspace<P>) throws -> Unprojected<P>? {
        let path = try workspace.view.path(under: made.form == .area ? made.points.closed : made.points)
        guard path.count > 1 else { return nil }
        guard made.form == .area else { return Unprojected(geometry: try .polyline(paths: [path])) }
        var area = try Unprojected<P>(mending: [[path]], policy: .minimal)
        area?.shape = .polygon
        return area
    }
}
