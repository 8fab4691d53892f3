extension DrawingTool {
    /// A tap selects an editable overlay. A drag moves the selection or one of its handles, and a double tap deletes a
    /// corner.
    public static let edit: DrawingTool = DrawingTool(name: "edit", behaviour: EditTool())
}

private struct EditTool: Tool {
    /// What a finger took hold of as it landed, so that a drag never jumps to another vertex or overlay.
    private var held: (id: OverlayID, grip: Grip)?
    /// With what was selected before it.
    private var lastTap: EarlierTap?

    /// Of a dense outline's corners, only those this many points apart are shown.
    private static let handleSpacing: Double = 9

    var showsInk: Bool { false }

    mutating func begin<P>(at point: Point, in workspace: Workspace<P>) -> Bool {
        held = nil
        guard let controls = workspace.selection.map(workspace.controls), var grip = try? controls.grip(at: point)
        else { return false }
        // A rectangle cannot stay one if its corner is to take a neighbour's along.
        if workspace.combiner.keepsNeighboursFitting, case .resize(let side) = grip.action, side.dx * side.dy != 0,
            let corner = controls.corner(at: point), (try? workspace.isShared(corner, by: controls)) == true
        {
            grip = Grip(action: .moveCorner, position: corner)
        }
        held = (controls.overlay.id, grip)
        return true
    }

    mutating func read<P>(_ ink: Ink, in workspace: Workspace<P>) throws -> Proposal<P> {
        guard !ink.isTap else { return try read(tap: ink, in: workspace) }
        guard let drag = try drag(from: ink.first, to: ink.last, in: workspace) else {
            return .nothing(workspace.selection == nil ? .noSelection : .missedSelection)
        }
        if let change = try drag.vertexChange() {
            return try workspace.proposal(making: change, to: drag.controls).of(.reshape)
        }
        let overlay = drag.controls.overlay
        guard let moved = try overlay.taking(drag.result(), by: drag.wholeChange()), moved.geometry != overlay.geometry
        else { return .nothing(.unchanged) }
        let proposal =
            workspace.combiner.keepsNeighboursFitting
            ? try workspace.avoiding(moved, bridgesGaps: false, in: drag.controls.plane) : Proposal(placed: [moved])
        return proposal.of(drag.grip.action == .moveWhole ? .move : drag.grip.action == .turn ? .turn : .resize)
    }

    func saved() -> [Mark] { lastTap.map { [$0.mark] } ?? [] }

    mutating func restore(_ marks: [Mark]) { lastTap = EarlierTap(marks) }

    func show<P>(_ stroke: Stroke?, in workspace: Workspace<P>, on feedback: inout Feedback) throws {
        guard let stroke, !stroke.isTap, let drag = try drag(from: stroke.first, to: stroke.last, in: workspace) else {
            feedback.handles =
                workspace.selection.map { Self.handles(of: workspace.controls(of: $0), in: workspace.viewport) } ?? []
            return
        }
        let result = try drag.result()
        feedback.draft = result.linework.map { workspace.view.viewPoints(for: $0, middle: drag.controls.plane.origin) }
        feedback.measure = result.measure
        guard let kind = drag.grip.action.handleKind, let point = drag.controls.viewPoint(of: drag.target) else {
            return
        }
        feedback.handles = [Feedback.Handle(kind: kind, point: point)]
    }

    private func drag<P>(from first: Point, to last: Point, in workspace: Workspace<P>) throws -> Drag<P>? {
        guard let (id, grip) = held, let overlay = workspace.model.correctable(id) else { return nil }
        var drag = try Drag(grip, of: workspace.controls(of: overlay), by: last - first)
        if grip.action == .moveCorner || grip.action == .addCorner {
            drag.target = workspace.snapped(GroundPoint(planar: drag.target), except: [overlay.id]).planar
        }
        return drag
    }

    private mutating func read<P>(tap: Ink, in workspace: Workspace<P>) throws -> Proposal<P> {
        if let first = lastTap.take(), tap.isSecondTap(after: first.time),
            let proposal = try deletion(by: tap, after: first, in: workspace)
        {
            return proposal
        }
        lastTap = EarlierTap(tap, in: workspace, id: workspace.selection?.id)
        let hits = try workspace.model.hits(at: tap.first, through: workspace.view, tolerance: workspace.reach).filter {
            workspace.model.isEditable($0.overlay)
        }
        let holder = hits.first { $0.distance <= ($0.overlay.geometry.footprint == nil ? workspace.reach / 2 : 0) }
        let chosen = (holder ?? hits.min { $0.distance < $1.distance })?.overlay.id
        return Proposal(outcome: Outcome(reason: chosen == nil ? .deselected : .selected), selection: .some(chosen))
    }

    /// The first of the two taps may have selected a neighbour, but the corner is that of what was selected before.
    private func deletion<P>(by tap: Ink, after first: EarlierTap, in workspace: Workspace<P>) throws -> Proposal<P>? {
        guard let overlay = first.id.flatMap({ workspace.model[$0] }) ?? workspace.selection,
            workspace.model.isEditable(overlay)
        else { return nil }
        let controls = workspace.controls(of: overlay)
        guard let corner = controls.corner(at: tap.first),
            first.distance(to: tap, in: workspace.viewport) <= workspace.reach
        else { return nil }
        let fewest = overlay.kind == .polyline ? 2 : 4
        let isSpare = controls.linework.allSatisfy { path in
            !path.contains(corner) || path.indices.count { !path.isFiller(at: $0, on: P.surface) } > fewest
        }
        var proposal =
            isSpare
            ? try workspace.proposal(making: VertexChange(moves: [corner: nil]), to: controls).of(.reshape)
            : .nothing(.tooFewCorners)
        proposal.selection = overlay.id
        return proposal
    }

    private static func handles<P>(of controls: Controls<P>, in viewport: Viewport?) -> [Feedback.Handle] {
        let window = viewport?.frame.expanded(by: Touch.reach)
        return controls.grips().reduce(into: []) { handles, grip in
            guard let kind = grip.action.handleKind, let point = controls.viewPoint(of: grip.position),
                window?.contains(point) ?? true,
                handles.last?.point.distance(to: point) ?? .infinity >= handleSpacing
            else { return }
            handles.append(Feedback.Handle(kind: kind, point: point))
        }
    }
}

extension Grip.Action {
    fileprivate var handleKind: Feedback.Handle.Kind? {
        switch self {
        case .moveCorner, .pull: .corner
        case .addCorner: .side
        case .resize, .changeRadius: .resize
        case .turn: .turn
        case .moveWhole: nil
        }
    }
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
