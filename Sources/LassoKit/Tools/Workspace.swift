/// All that a tool may read.
struct Workspace<P: Position> {
    let model: OverlayModel<P>
    var settings: SketchSettings
    var combiner: any Combiner
    let viewport: Viewport?
    /// The view in which tolerances count: the viewport's, unless a tool has a scale of its own.
    var view: Projection
    let selected: [Overlay<P>]
    /// How far the finger, pen or mouse reaches, in points.
    let reach: Double
    let guides: GuideFinder<P>
    /// What an app's own tool made of this stroke when it was recorded.
    let recordedShape: SketchedShape?
    /// How the person has chosen to have the stroke taken.
    private(set) var reading: StrokeReading?

    /// The selected overlay, if there is just one.
    var selection: Overlay<P>? { selected.count == 1 ? selected[0] : nil }
    var interpreter: Interpreter { Interpreter(settings: settings, projection: view) }

    func plane(around position: GroundPoint) -> LocalPlane { LocalPlane(around: position.planar, in: view) }

    func plane(around area: Area<P>) -> LocalPlane { LocalPlane(around: area.box.center, in: view) }

    func controls(of overlay: Overlay<P>) -> Controls<P> { Controls(of: overlay, in: view, reach: reach) }

    /// Returns what is proposed in another view than the present one, with its outcome's points in the present one.
    func proposal(judgedIn other: Projection, _ propose: (Workspace) throws -> Proposal<P>) throws -> Proposal<P> {
        var workspace = self
        workspace.view = other
        var proposal = try propose(workspace)
        func seen(_ points: [Point]) throws -> [Point] { view.viewPoints(for: try points.map(other.position)) }
        proposal.outcome.simplifiedStroke = try seen(proposal.outcome.simplifiedStroke)
        proposal.outcome.followed = try proposal.outcome.followed.map(seen)
        return proposal
    }

    /// Returns what a command about some positions proposes. It is judged in a view that they fill, whatever is on show.
    func proposal(onGround box: Box, _ propose: (Workspace) throws -> Proposal<P>) throws -> Proposal<P> {
        let (viewWidth, finestPointSize) = (1_000.0, P.surface.isMap ? 0.1 : 0.01)
        let unit = P.surface.unitLengths(near: box.center)
        let pointSize = max(max(box.width * unit.dx, box.height * unit.dy) / viewWidth, finestPointSize)
        return try proposal(judgedIn: Projection(around: box.center, pointSize: pointSize, on: P.surface), propose)
    }

    /// Returns a workspace in which a tool takes its stroke in one way only.
    func choosing(_ reading: StrokeReading) -> Workspace {
        var chosen = self
        chosen.reading = reading
        chosen.settings.repair.policy = reading.policy ?? settings.repair.policy
        if reading != .followed { chosen.settings.followDistance = 0 }
        return chosen
    }
}
