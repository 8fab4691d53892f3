/// All that a tool may read.
struct Workspace<P: Position> {
    let model: OverlayModel<P>
    let settings: SketchSettings
    let combiner: any Combiner
    let viewport: Viewport?
    let selection: Overlay<P>?
    /// How far the finger, pen or mouse reaches, in points.
    let reach: Double
    let guides: GuideFinder<P>
    /// What an app's own tool made of this stroke when it was recorded.
    let recordedShape: SketchedShape?

    var view: Projection { Projection(viewport) }
    var interpreter: Interpreter { Interpreter(settings: settings, projection: view) }

    func plane(around position: GroundPoint) -> LocalPlane { LocalPlane(around: position.planar, in: view) }

    func plane(around area: Area<P>) -> LocalPlane { LocalPlane(around: area.box.center, in: view) }

    func controls(of overlay: Overlay<P>) -> Controls<P> { Controls(of: overlay, in: view, reach: reach) }
}
