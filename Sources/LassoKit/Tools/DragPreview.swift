/// What a drag shows while it is under way. It keeps only what lies near the view, so that a `moved` costs the same
/// however long the outlines are.
struct DragPreview<P: Position>: Sendable {
    /// The part of the dragged overlay that is near the view.
    let overlay: Overlay<P>
    /// The edges of the areas that may move with it, with the dragged one last.
    private let edges: SharedEdges?
    /// What the rest of the overlay adds to its measure.
    private let unseen: (area: Double, length: Double)
    private let window: Box
    private let revision: Revision

    /// An outline of up to this many vertices is quicker to keep than to clip.
    private static var mostUnclipped: Int { 500 }

    init(of whole: Overlay<P>, heldBy grip: Grip, in workspace: Workspace<P>) throws {
        let plane = workspace.controls(of: whole).plane
        let window = Self.window(of: workspace, near: grip.position, viewsBeyond: 1)
        func clipped(_ area: PlanarArea) throws -> PlanarArea {
            guard area.positionCount > Self.mostUnclipped, !window.isEmpty else { return area }
            // An edge that reaches into the window stays whole, since moving one end turns all of it.
            let edges = area.outlines.flatMap { $0.runs { Box([$0, $1]).intersects(window) } }
            return try area.intersection(PlanarArea(mending: [[window.union(Box(edges.joined())).corners]]))
        }
        var part = whole
        var edges: SharedEdges?
        if var parcel = try Parcel(whole, in: plane),
            grip.action.changesVertices || grip.action == .moveWhole && whole.kind == .polygon
        {
            if case let area = try clipped(parcel.area), area != parcel.area, !area.isEmpty {
                parcel.area = area
                part.stored.altitudes = nil
                try part.replaceGeometry(with: .polygon(Area(area)), by: .refinement)
            }
            if grip.action.changesVertices {
                edges = try workspace.sharedEdges(of: parcel, near: grip.position, in: plane, prepare: clipped)?.edges
            }
        } else if whole.kind == .polyline, whole.geometry.linework.joined().count > Self.mostUnclipped {
            let runs = whole.geometry.linework.flatMap { plane.nearby($0).runs { Box([$0, $1]).intersects(window) } }
            if !runs.isEmpty { part.geometry = try .polyline(paths: runs) }
        }
        overlay = part
        self.edges = edges
        self.window = window
        revision = workspace.model.revision
        unseen =
            part.geometry == whole.geometry
            ? (0, 0)
            : (
                (whole.area?.size ?? 0) - (part.area?.size ?? 0),
                (whole.geometry.length ?? 0) - (part.geometry.length ?? 0)
            )
    }

    /// Whether it still has all that the view shows.
    func holds(in workspace: Workspace<P>) -> Bool {
        revision == workspace.model.revision
            && window.union(Self.window(of: workspace, near: window.center, viewsBeyond: 0)) == window
    }

    func show(_ drag: Drag<P>, on feedback: inout Feedback) throws {
        var target = drag.target
        var neighbours: [[Point]] = []
        let result: Drag<P>.Result
        if let edges, let change = try drag.vertexChange() {
            let move = try edges.farthest(change) { $0 }
            let own = edges.areas.count - 1
            target = move?.change.moves[drag.grip.position].flatMap { $0 } ?? drag.grip.position
            neighbours = move?.areas.filter { $0.key != own }.sorted { $0.key < $1.key }.flatMap(\.value.outlines) ?? []
            result = .polygons((move?.areas[own] ?? edges.areas[own]).polygons.map { $0.map(\.closed) })
        } else {
            result = try drag.result()
        }
        feedback.draft = (result.linework + neighbours).map {
            drag.controls.view.viewPoints(for: $0, middle: drag.controls.plane.origin)
        }
        feedback.measure = result.measure.map {
            Feedback.Measure(area: $0.area.map { $0 + unseen.area }, length: $0.length + unseen.length)
        }
        var sides: [[Point]] { result.linework.flatMap { $0.sides(on: P.surface) } }
        let changing: [[Point]] =
            switch drag.grip.action {
            case .moveCorner, .addCorner: result.linework.flatMap { $0.sides(meetingAt: target, on: P.surface) }
            case .resize where overlay.shape == .rectangle: Array(sides.prefix(2))
            default: []
            }
        feedback.sides = changing.compactMap { Feedback.Side($0, in: drag.controls.view) }
        guard let kind = drag.grip.action.handleKind, let point = drag.controls.viewPoint(of: target) else { return }
        feedback.handles = [Feedback.Handle(kind: kind, point: point)]
    }

    /// The positions in view, and within so many more views' sizes of it. It is empty on a canvas of no known size.
    private static func window(of workspace: Workspace<P>, near position: Point, viewsBeyond: Double) -> Box {
        guard let frame = workspace.viewport?.frame else { return .empty }
        let seen = workspace.view.box(around: frame.corners, margin: viewsBeyond * max(frame.width, frame.height))
        guard !seen.isEmpty else { return seen }
        let shift = P.surface.nearestCopy(of: seen.center, to: position) - seen.center
        return Box(seen.corners.map { $0 + shift })
    }
}

extension Grip.Action {
    var handleKind: Feedback.Handle.Kind? {
        switch self {
        case .moveCorner, .pull: .corner
        case .addCorner: .side
        case .resize, .changeRadius: .resize
        case .turn: .turn
        case .moveWhole: nil
        }
    }

    var changesVertices: Bool { [.moveCorner, .addCorner, .pull].contains(self) }
}

extension Drag.Result {
    fileprivate var linework: [[Point]] {
        switch self {
        case .polygons(let polygons): Array(polygons.joined())
        case .paths(let paths): paths
        case .geometry(let geometry): geometry.linework
        }
    }

    fileprivate var measure: Feedback.Measure? {
        switch self {
        case .polygons(let polygons):
            Feedback.Measure(area: P.surface.area(of: polygons), length: linework.sum(of: P.surface.length))
        case .paths(let paths): Feedback.Measure(area: nil, length: paths.sum(of: P.surface.length))
        case .geometry(let geometry): Feedback.Measure(of: geometry)
        }
    }
}
