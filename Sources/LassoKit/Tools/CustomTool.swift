/// What an app's own tool makes of a stroke, in view points.
public struct SketchedShape: Sendable, Hashable {
    package enum Form: String, Sendable {
        case area, route, nothing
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

    /// An app's tool as a trace names it. It has only the shapes that the trace holds.
    package init(recordedAs name: String) { self.init(name: name, behaviour: CustomTool(shape: nil)) }

    package var isCustom: Bool { behaviour is CustomTool }
}

private struct CustomTool: Tool {
    let shape: (@Sendable ([Point]) -> SketchedShape?)?

    func read<P>(_ ink: Ink, in workspace: Workspace<P>) throws -> Proposal<P> {
        guard !ink.isTap else { return .nothing(.tap) }
        guard let made = shape.map({ $0(ink.points) ?? SketchedShape(.nothing, points: []) }) ?? workspace.recordedShape
        else {
            throw LassoError("the tool is an app's own, and the trace does not say what it made", code: .unknownName)
        }
        for point in made.points { try point.validateInView() }
        var proposal =
            try result(of: made, in: workspace).map { try workspace.proposal(adding: $0.overlay()) }
            ?? .nothing(.noArea)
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
