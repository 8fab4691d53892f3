extension DrawingTool {
    /// The on-screen box from the first point to the last.
    public static let rectangle: DrawingTool = DrawingTool(
        name: "rectangle", behaviour: DragTool(shape: .rectangle) { .polygon(Box([$0, $1]).corners) })

    /// The circle from its centre, the first point, to its edge, the last.
    public static let circle: DrawingTool = DrawingTool(
        name: "circle",
        behaviour: DragTool(shape: .circle) { .ellipse(Ellipse(center: $0, radius: $0.distance(to: $1))) })

    /// The circle through the first and the last point.
    public static let diameter: DrawingTool = DrawingTool(
        name: "diameter",
        behaviour: DragTool(shape: .circle) {
            .ellipse(Ellipse(center: $0.interpolated(to: $1, at: 0.5), radius: $0.distance(to: $1) / 2))
        })
}

/// Makes the figure that a drag's two ends define.
private struct DragTool: Tool {
    let shape: ShapeKind
    let figure: @Sendable (_ first: Point, _ last: Point) -> Figure

    var showsInk: Bool { false }

    func rubberBand(from first: Point, to last: Point) -> Ring? { figure(first, last).outline }

    func show<P>(_ stroke: Stroke?, in workspace: Workspace<P>, on feedback: inout Feedback) throws {
        guard let stroke, !stroke.isTap else { return }
        let ring = try workspace.view.path(under: figure(stroke.first, stroke.last).drawnPath)
        feedback.measure = Feedback.Measure(area: P.surface.area(of: [[ring]]), length: P.surface.length(of: ring))
        if shape == .rectangle {
            feedback.sides = ring.sides(on: P.surface).prefix(2).compactMap { Feedback.Side($0, in: workspace.view) }
        }
    }

    func read<P>(_ ink: Ink, in workspace: Workspace<P>) throws -> Proposal<P> {
        guard !ink.isTap else { return .nothing(.tap) }
        let figure = figure(ink.first, ink.last)
        let box = Box(figure.outline)
        guard min(box.width, box.height) >= Interpreter.thinnestFigure else { return .nothing(.noArea) }
        return try workspace.proposal(for: Reading(form: .figure(figure), shape: shape))
    }
}
