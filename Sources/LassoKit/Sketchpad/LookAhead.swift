/// What lifting the finger now would give. It is read by a copy of the tool, and so has no side effect.
struct LookAhead: Sendable {
    private(set) var followed: [[Point]] = []
    private(set) var prediction: Feedback.Prediction?
    private var match: LiveMatch = LiveMatch()
    /// The stroke's end when this was last worked out.
    private var lastLook: (tip: Point, isHeld: Bool)?

    /// A longer stroke is thinned to about this many points, which bounds the cost of each `moved`.
    private static let mostPoints: Int = 512
    /// Repair's cost grows with the crossings, so a scribble with more than these is not predicted.
    private static let mostCrossings: Int = 64
    /// A resting finger's tremor crosses itself within this many points, and does not count.
    private static let tremor: Double = 4
    /// Following costs far more than recognising, so it is done once in this many points of travel.
    private static let followingStride: Double = 8

    /// Has the next look work it out anew, however little the finger has moved.
    mutating func invalidate() { lastLook = nil }

    mutating func look<P>(at stroke: Stroke, with tool: any Tool, in workspace: Workspace<P>) {
        let isHeld = stroke.isHeld
        let stride = workspace.hasGuides ? Self.followingStride : 0
        if let lastLook, stroke.last.distance(to: lastLook.tip) <= stride, isHeld == lastLook.isHeld { return }
        lastLook = (stroke.last, isHeld)
        followed = []
        prediction = nil

        let settings = workspace.settings
        guard (try? settings.validate()) != nil else { return }
        if settings.predicts || settings.snapping.moment == .hold && isHeld {
            guard let ink = try? stroke.ink(in: workspace.view, limit: Self.mostPoints), !Self.isScribble(ink) else {
                return
            }
            var (tool, trial) = (tool, workspace)
            // Fitting among neighbours takes many times as long as all the rest, so it waits until the finger rests.
            if workspace.combiner.forbidsOverlaps, !isHeld { trial.combiner = Separating() }
            let proposal = try? tool.read(ink, in: trial)
            followed = proposal?.outcome.followed ?? []
            prediction = proposal?.placed.last.map { Feedback.Prediction(of: $0, in: workspace.view) }
        } else if workspace.hasGuides {
            followed = (try? match.stretches(of: stroke, in: workspace)) ?? []
        }
    }

    private static func isScribble(_ ink: Ink) -> Bool {
        (try? Crossings.detailed(in: [ink.points.simplified(tolerance: tremor)], limit: mostCrossings)) == nil
    }
}
