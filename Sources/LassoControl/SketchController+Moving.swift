import LassoKit

/// Moving the map while drawing holds it still: by a pinch, by a spare drag, and at the view's edge.
extension SketchController {
    /// Where the map's centre lies in the view.
    var centerPoint: Point? { view.centerPoint ?? pad.viewport?.frame.center }

    var pinch: Fingers.Pinch? { fingers.pinch(of: pad.pinchingFingers) }

    /// Zooms and pans, so that what lay between two fingers still does.
    func follow(_ new: Fingers.Pinch, from old: Fingers.Pinch) throws {
        guard new != old, let held = position(at: old.middle) else { return }
        view.zoom(by: new.spread / old.spread)
        try followMap()
        guard let seen = Projection(pad.viewport).viewPoints(for: [held.planar]).first else { return }
        try scroll(by: seen - new.middle)
    }

    /// Scrolls at the view's edge, and tells the sketchpad that the finger has been still for so many seconds.
    package func tick(after seconds: Double) {
        guard var touch = lastTouch, touch.finger == pad.drawingFinger, let frame = pad.viewport?.frame else { return }
        let interval = Heartbeat.interval / .seconds(1)
        let mayScroll = scrollsAtEdges && pad.isDragging && !hasSpareDrag
        let step = mayScroll ? edgeScrolling.step(finger: touch.location, in: frame, over: interval) : .zero
        touch.phase = .stationary
        touch.time = touch.time.map { $0 + seconds }
        do {
            let hasScrolled = try scroll(by: step)
            let heedsRest = settings.snapping.moment == .hold || settings.predicts
            if hasScrolled || heedsRest && seconds >= interval { try take(.touch(touch)) }
        } catch {
            fail(with: error)
        }
    }

    /// Says whether the host has moved the map.
    @discardableResult
    func scroll(by step: Vector) throws -> Bool {
        guard step != .zero, let centerPoint else { return false }
        let before = pad.viewport
        view.scroll(toCenter: centerPoint + step)
        try followMap()
        return pad.viewport != before
    }

    func followMap() throws {
        let viewport = try view.currentViewport()
        pad.guides.source?.prepare(for: viewport)
        if viewport != pad.viewport { try take(.action(.viewport(viewport))) }
    }
}
