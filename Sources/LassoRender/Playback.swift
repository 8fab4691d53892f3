import LassoKit

/// A replay with all that happened on the way, seen in one view even if the map moved meanwhile.
package struct Playback<P: Position>: Sendable {
    /// One finished gesture. Its geometry is in the playback's view.
    package struct Gesture: Sendable {
        /// The number of events played when it ended.
        let moment: Int
        package let outcome: Outcome<P>
        let raw: [Point]
        let simplified: [Point]
        let fit: [Point]
        let followed: [[Point]]
    }

    /// The view at the first touch.
    private(set) var view: Projection
    package private(set) var model: OverlayModel<P>
    package private(set) var gestures: [Gesture] = []
    /// Each event's touch, or `nil` for an action.
    private(set) var touches: [Touch?] = []
    /// The events that the person did not do, and that so take no time: changes of view, and a recording's own.
    private(set) var instantEvents: Set<Int> = []
    /// What was shown above the overlays, in the playback's view, and the number of events played by then.
    private(set) var feedback: [(moment: Int, feedback: Feedback)] = []
    /// What changed on the map, and the number of events played by then.
    private(set) var changes: [(moment: Int, changes: OverlayChanges<P>)]

    package init(
        _ trace: Trace, onto base: OverlayModel<P>, guides: Guides<P> = Guides(),
        onUpdate: (Update<P>) -> Void = { _ in }
    ) throws {
        var replayer = try TraceReplayer(trace, onto: base, guides: guides)
        var firstViewport = trace.viewport
        view = Projection(trace.viewport)
        model = base
        changes = [(0, OverlayChanges(from: [], to: base.visibleOverlays))]
        var hasTouched = false
        while let update = try replayer.step() {
            onUpdate(update)
            let current = replayer.sketchpad.viewport
            if !hasTouched {
                firstViewport = current
                view = Projection(current)
            }
            let from = Projection(current)
            let to = view
            func seen(_ points: [Point]) -> [Point] {
                current == firstViewport ? points : to.viewPoints(for: points.compactMap { try? from.position(at: $0) })
            }
            if touches.count < replayer.playedCount {
                if case .action(let action) = trace.events[touches.count], action.isInstant {
                    instantEvents.insert(touches.count)
                }
                touches.append(nil)
                if case .touch(var touch) = trace.events[touches.count - 1] {
                    touch.location = seen([touch.location]).first ?? .zero
                    (touches[touches.count - 1], hasTouched) = (touch, true)
                }
            }
            if let shown = update.feedback { feedback.append((touches.count, shown.mapped(seen))) }
            if !update.changes.isEmpty { changes.append((touches.count, update.changes)) }
            guard let outcome = update.outcome else { continue }
            let fit = outcome.snap?.figure.drawnPath ?? []
            gestures.append(
                Gesture(
                    moment: touches.count, outcome: outcome, raw: seen(outcome.stroke),
                    simplified: seen(outcome.simplifiedStroke), fit: seen(fit), followed: outcome.followed.map(seen)))
        }
        model = replayer.sketchpad.model
    }

    /// Returns this playback with another final model, such as one cut to a budget.
    package func showing(_ model: OverlayModel<P>) -> Playback {
        var playback = self
        playback.changes.append(
            (touches.count, OverlayChanges(from: self.model.visibleOverlays, to: model.visibleOverlays)))
        playback.model = model
        return playback
    }

    /// The box, in the view, of all the ink and all the overlays that are left.
    var box: Box {
        let outlines = model.visibleOverlays.map { Box(view.viewPoints(for: Array($0.geometry.linework.joined()))) }
        return (outlines + gestures.map { Box($0.raw) }).reduce(Box.empty) { $0.union($1) }
    }
}

extension SketchAction {
    fileprivate var isInstant: Bool {
        switch kind {
        case .viewport, .verdict, .marks, .shape, .guides, .settings: true
        default: false
        }
    }
}
