extension DrawingTool {
    /// A tap selects an editable overlay, and a second one what lies beneath it. A drag moves the selection or one of
    /// its handles, and a double tap deletes a corner.
    public static let edit: DrawingTool = DrawingTool(name: "edit", behaviour: EditTool())
}

private struct EditTool: Tool {
    /// What a finger took hold of as it landed, so that a drag never jumps to another vertex or overlay.
    private struct Hold {
        let id: OverlayID
        let grip: Grip
        /// The neighbours whose edges go with it, and so are nothing to snap to.
        let sharers: [OverlayID]
        /// A `DragPreview` for the sketchpad's positions.
        var preview: (any Sendable)?
    }

    private var hold: Hold?
    /// In place of that, if the finger holds the selection as a whole.
    private var frameHold: (hold: SelectionHold, middle: Point)?
    /// With what was selected before it.
    private var lastTap: EarlierTap?

    /// Of a dense outline's corners, only those this many points apart are shown.
    private static let handleSpacing: Double = 9
    /// A side's length is shown if it is this many points long, and the selection has no more than so many vertices.
    private static let labelledSides: (leastLength: Double, mostVertices: Int) = (70, 200)
    /// A tap that slid this many points was a try at moving a corner, and is no half of a double tap.
    private static let leastSlide: Double = 3

    var showsInk: Bool { false }

    mutating func begin<P>(at point: Point, in workspace: Workspace<P>) -> Bool {
        hold = nil
        frameHold = Self.holdOfFrame(at: point, in: workspace).map { ($0, workspace.frame.middle) }
        if frameHold != nil { return true }
        guard let controls = workspace.selection.map(workspace.controls),
            var grip = try? controls.grip(at: point, allowsMoving: workspace.settings.allowsMoving)
        else { return false }
        func sharers(of corner: Point) -> [OverlayID] {
            (try? workspace.sharers(of: corner, in: controls.overlay, plane: controls.plane)) ?? []
        }
        // A rectangle cannot stay one if its corner is to take a neighbour's along.
        if case .resize(let side) = grip.action, side.dx * side.dy != 0, let corner = controls.corner(at: point),
            !sharers(of: corner).isEmpty
        {
            grip = Grip(action: .moveCorner, position: corner)
        }
        hold = Hold(
            id: controls.overlay.id, grip: grip, sharers: grip.action.changesVertices ? sharers(of: grip.position) : [])
        viewDidChange(in: workspace)
        return true
    }

    mutating func viewDidChange<P>(in workspace: Workspace<P>) {
        let preview = try? preview(in: workspace)
        hold?.preview = preview
    }

    mutating func read<P>(_ ink: Ink, in workspace: Workspace<P>) throws -> Proposal<P> {
        defer { (hold, frameHold) = (nil, nil) }
        guard !ink.isTap || isNudgingCorner(ink.isNudge) else { return try read(tap: ink, in: workspace) }
        lastTap = nil
        if let (held, middle) = frameHold, !workspace.selected.isEmpty {
            let change = try workspace.frame.change(by: held, from: ink.first, to: ink.last, about: middle)
            return try workspace.proposal(
                changingSelectionBy: change, as: held == .move ? .move : held == .turn ? .turn : .resize)
        }
        guard let overlay = hold.flatMap({ workspace.model.correctable($0.id) }),
            let drag = try drag(overlay, by: ink.last - ink.first, snaps: !ink.isTap, in: workspace)?.drag
        else { return .nothing(workspace.selected.isEmpty ? .noSelection : .missedSelection) }
        return try workspace.proposal(ending: drag)
    }

    func saved() -> [Mark] { lastTap.map { [$0.mark] } ?? [] }

    mutating func restore(_ marks: [Mark]) { lastTap = EarlierTap(marks) }

    func show<P>(_ stroke: Stroke?, in workspace: Workspace<P>, on feedback: inout Feedback) throws {
        if let stroke, !stroke.isTap, let (held, middle) = frameHold {
            feedback.draft = try workspace.frame.draft(
                after: workspace.frame.change(by: held, from: stroke.first, to: stroke.last, about: middle))
            return
        }
        guard let stroke, !stroke.isTap || isNudgingCorner(stroke.isNudge), let preview = try preview(in: workspace),
            let (drag, lines) = try drag(
                preview.overlay, by: stroke.last - stroke.first, snaps: !stroke.isTap, in: workspace)
        else {
            feedback.handles =
                (workspace.selection.map { Self.handles(of: workspace.controls(of: $0), in: workspace.viewport) } ?? [])
                + (workspace.settings.allowsMoving ? workspace.frame.handles : [])
            feedback.sides = Self.sidesOfSelection(in: workspace)
            return
        }
        try preview.show(drag, on: &feedback)
        feedback.guideLines = lines
    }

    /// A lone overlay is moved by its own grip, which knows its neighbours.
    private static func holdOfFrame<P>(at point: Point, in workspace: Workspace<P>) -> SelectionHold? {
        guard workspace.settings.allowsMoving else { return nil }
        if let handle = workspace.frame.hold(at: point, reach: min(workspace.reach, Touch.reach)) { return handle }
        guard workspace.selected.count > 1,
            let hits = try? workspace.model.hits(at: point, through: workspace.view, tolerance: workspace.reach)
        else { return nil }
        return hits.contains { hit in workspace.selected.contains { $0.id == hit.overlay.id } } ? .move : nil
    }

    private static func sidesOfSelection<P>(in workspace: Workspace<P>) -> [Feedback.Side] {
        let paths = workspace.selected.filter { !$0.isCurved }.flatMap(\.geometry.linework)
        guard paths.joined().count <= labelledSides.mostVertices else { return [] }
        return paths.flatMap { $0.startingAtCorner(on: P.surface).sides(on: P.surface) }
            .filter { workspace.view.viewPoints(for: $0).length >= labelledSides.leastLength }
            .compactMap { Feedback.Side($0, in: workspace.view) }
    }

    func ignores(tapSoFar stroke: Stroke) -> Bool { !isNudgingCorner(stroke.isNudge) }

    private func isNudgingCorner(_ isNudge: Bool) -> Bool {
        isNudge && hold.map { $0.grip.action != .moveWhole && $0.grip.action != .addCorner } == true
    }

    private func preview<P>(in workspace: Workspace<P>) throws -> DragPreview<P>? {
        guard let hold, let overlay = workspace.model.correctable(hold.id) else { return nil }
        if let known = hold.preview as? DragPreview<P>, known.holds(in: workspace) { return known }
        return try DragPreview(of: overlay, heldBy: hold.grip, in: workspace)
    }

    private func drag<P>(_ overlay: Overlay<P>, by travel: Vector, snaps: Bool, in workspace: Workspace<P>) throws
        -> (drag: Drag<P>, guideLines: [[Point]])?
    {
        guard let hold else { return nil }
        var drag = try Drag(hold.grip, of: workspace.controls(of: overlay), by: travel)
        guard snaps, hold.grip.action == .moveCorner || hold.grip.action == .addCorner else { return (drag, []) }
        let anchors = workspace.settings.snapsToRightAngles ? drag.controls.anchors(of: hold.grip.position) : []
        let aim = workspace.aim(
            at: GroundPoint(planar: drag.target), from: anchors, except: [overlay.id] + hold.sharers)
        drag.target = aim.position.planar
        return (drag, aim.guideLines)
    }

    private mutating func read<P>(tap: Ink, in workspace: Workspace<P>) throws -> Proposal<P> {
        let earlier = lastTap.take()
        let hasSlid = tap.first.distance(to: tap.last) >= Self.leastSlide
        if let earlier, !hasSlid, tap.isSecondTap(after: earlier.time),
            let proposal = try deletion(by: tap, after: earlier, in: workspace)
        {
            return proposal
        }
        if hasSlid, hold?.grip.action == .moveCorner { return .nothing(.unchanged) }
        lastTap = EarlierTap(tap, in: workspace, id: workspace.selection?.id)
        let hits = try workspace.model.hits(at: tap.first, through: workspace.view, tolerance: workspace.reach).filter {
            workspace.model.isEditable($0.overlay)
        }
        let stack = hits.filter { $0.distance <= ($0.overlay.geometry.footprint == nil ? workspace.reach / 2 : 0) }.map(
            \.overlay.id)
        let isRepeated = earlier.map { $0.distance(to: tap, in: workspace.viewport) < Touch.tapTravel } ?? false
        let beneath = isRepeated ? stack.drop { $0 != workspace.selection?.id }.dropFirst().first : nil
        let chosen = beneath ?? stack.first ?? hits.min { $0.distance < $1.distance }?.overlay.id
        return Proposal(
            outcome: Outcome(reason: chosen == nil ? .deselected : .selected), selection: chosen.map { [$0] } ?? [])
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
        return try workspace.proposal(removingCorner: corner, of: controls)
    }

    private static func handles<P>(of controls: Controls<P>, in viewport: Viewport?) -> [Feedback.Handle] {
        let window = viewport?.frame.expanded(by: Touch.reach)
        let near = viewport.flatMap { controls.view.window(around: $0.frame, near: controls.plane.origin) }
        return controls.grips(within: near).reduce(into: []) { handles, grip in
            guard let kind = grip.action.handleKind, let point = controls.viewPoint(of: grip.position),
                window?.contains(point) ?? true, handles.last?.point.distance(to: point) ?? .infinity >= handleSpacing
            else { return }
            handles.append(Feedback.Handle(kind: kind, point: point))
        }
    }
}
