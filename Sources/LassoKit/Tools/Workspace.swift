/// All that a tool may read.
struct Workspace<P: Position> {
    let model: OverlayModel<P>
    var settings: SketchSettings
    var combiner: any Combiner
    let viewport: Viewport?
    /// The view in which tolerances count: the viewport's, unless a tool has a scale of its own.
    var view: Projection
    let selection: Overlay<P>?
    /// How far the finger, pen or mouse reaches, in points.
    let reach: Double
    let guides: GuideFinder<P>
    /// What an app's own tool made of this stroke when it was recorded.
    let recordedShape: SketchedShape?
    /// How the person has chosen to have the stroke taken.
    private(set) var reading: StrokeReading?

    var interpreter: Interpreter { Interpreter(settings: settings, projection: view) }

    func plane(around position: GroundPoint) -> LocalPlane { LocalPlane(around: position.planar, in: view) }

    func plane(around area: Area<P>) -> LocalPlane { LocalPlane(around: area.box.center, in: view) }

    func controls(of overlay: Overlay<P>) -> Controls<P> { Controls(of: overlay, in: view, reach: reach) }

    /// The same, for a tool to take its stroke in one way only.
    func choosing(_ reading: StrokeReading) -> Workspace {
        var chosen = self
        chosen.reading = reading
        chosen.settings.repair.policy = reading.policy ?? settings.repair.policy
        if reading != .followed { chosen.settings.followDistance = 0 }
        return chosen
    }
}
