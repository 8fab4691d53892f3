/// One item of a tool's memory, as traces spell it. Only the tool that wrote it knows what its paths are.
package struct Mark: Sendable, Hashable {
    /// Points in `viewport`, or with none, positions.
    package var paths: [[Point]]
    package var viewport: Viewport?
    package var time: Double?
    package var id: OverlayID?
    package var linework: [[Point]]
    package var isUndone: Bool
    package var isCommand: Bool

    package init(
        paths: [[Point]], viewport: Viewport? = nil, time: Double? = nil, id: OverlayID? = nil,
        linework: [[Point]] = [], isUndone: Bool = false, isCommand: Bool = false
    ) {
        self.paths = paths
        self.viewport = viewport
        self.time = time
        self.id = id
        self.linework = linework
        self.isUndone = isUndone
        self.isCommand = isCommand
    }
}

/// A tap that a second one may follow.
struct EarlierTap: Sendable {
    let point: Point
    let viewport: Viewport?
    let time: Double?
    /// The overlay that it concerned.
    var id: OverlayID?

    /// How far a later tap is from it, in points, even if the map has moved in between.
    func distance(to tap: Ink, in view: Viewport?) -> Double {
        [point].carried(from: viewport, to: view).first?.distance(to: tap.first) ?? .infinity
    }

    var mark: Mark { Mark(paths: [[point]], viewport: viewport, time: time, id: id) }
}

extension EarlierTap {
    init<P>(_ tap: Ink, in workspace: Workspace<P>, id: OverlayID? = nil) {
        self.init(point: tap.first, viewport: workspace.viewport, time: tap.endTime, id: id)
    }

    init?(_ marks: [Mark]) {
        guard let mark = marks.last, let point = mark.paths.first?.first else { return nil }
        self.init(point: point, viewport: mark.viewport, time: mark.time, id: mark.id)
    }
}

extension [Point] {
    /// Points of one view as another shows them.
    func carried(from old: Viewport?, to new: Viewport?) -> [Point] {
        old == new ? self : Projection(new).points(for: compactMap { try? Projection(old).ground(at: $0) })
    }
}
