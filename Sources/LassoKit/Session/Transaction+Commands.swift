/// What each command does.
extension Transaction {
    mutating func take(_ command: Command) throws {
        try session.settings.validate()
        switch command {
        case .corner(let position):
            try P.surface.validate(position)
            try ask { (tool: inout PolygonTool, workspace) in
                try tool.addCorner(byCommandAt: GroundPoint(planar: position), in: workspace)
            }
        case .outline(let positions):
            for position in positions { try P.surface.validate(position) }
            let ring = P.surface.isMap ? Antimeridian.unwrapped(ring: positions.asRing) : positions.asRing
            try carryOut(asking: ()) { try $1.proposal(onGround: Box(ring)) { try $0.proposal(outlining: ring) } }
        case .fix(let fix):
            try fix.validate(on: P.surface)
            try ask { (tool: inout WalkTool, _) in try tool.add(fix) }
        case .side(let length, let heading):
            try ask { (tool: inout PolygonTool, workspace) in
                try tool.addSide(length: length, heading: heading, in: workspace)
            }
        case .duplicate: try changeSelection { $0.proposalToDuplicate() }
        case .square: try changeSelection { try $0.proposalToSquare() }
        case .turn(let degrees):
            try degrees.require("degrees", in: -3_600...3_600)
            try changeSelection {
                try $0.proposal(
                    changingSelectionBy: Similarity(about: $0.frame.middle, radians: degrees.radians, on: P.surface),
                    as: .turn)
            }
        case .scale(let factor):
            try factor.require("factor", in: 0.001...1_000)
            try changeSelection {
                try $0.proposal(
                    changingSelectionBy: Similarity(about: $0.frame.middle, factor: factor, on: P.surface), as: .resize)
            }
        case .radius(let length):
            try length.require("length", in: Disc.smallestRadius...Disc.largestGeodesicRadius)
            try changeSelection { try $0.proposal(settingRadius: length) }
        case .discard:
            session.discardOutlines(inHand: true, setAside: session.hand.outline == nil)
        case .moveCorner(let start, let end):
            try editSelection(at: [start, end]) { controls, positions, workspace in
                try controls.corner(nearest: positions[0]).map {
                    try workspace.proposal(making: VertexChange(moves: [$0: positions[1]]), to: controls)
                } ?? .nothing(.missedSelection)
            }
        case .moveHandle(let start, let end):
            try editSelection(at: [start, end]) { controls, positions, workspace in
                let seen = positions.compactMap(controls.viewPoint)
                let grip = controls.grip(nearest: positions[0])
                guard seen.count == 2, grip.action != .moveWhole || workspace.settings.allowsMoving else {
                    return .nothing(.missedSelection)
                }
                return try workspace.proposal(ending: Drag(grip, of: controls, by: seen[1] - seen[0]))
            }
        case .removeCorner(let position):
            try editSelection(at: [position]) { controls, positions, workspace in
                try controls.corner(nearest: positions[0]).map {
                    try workspace.proposal(removingCorner: $0, of: controls)
                } ?? .nothing(.missedSelection)
            }
        case .removePart(let position):
            try editSelection(at: [position]) { controls, positions, workspace in
                let line = controls.overlay.line(at: positions[0], reach: workspace.reach, in: controls.plane)
                return try line.flatMap { try workspace.proposal(removingLineAt: $0, of: controls) }
                    ?? .nothing(.nothingToRemove)
            }
        }
    }

    /// Has the tool in hand propose something, if it is of the kind that can.
    private mutating func ask<Asked: Tool>(_ propose: (inout Asked, Workspace<P>) throws -> Proposal<P>) throws {
        guard let tool = session.hand.tool as? Asked else { return report(Update(ending: Outcome(reason: .wrongTool))) }
        try carryOut(asking: tool, propose)
    }

    private mutating func changeSelection(_ propose: (Workspace<P>) throws -> Proposal<P>) throws {
        try carryOut(asking: ()) { _, workspace in
            guard !workspace.selected.isEmpty else { return .nothing(.noSelection) }
            return try workspace.proposal(
                onGround: P.surface.box(enclosing: workspace.selected.map(\.geometry.box)), propose)
        }
    }

    /// `propose` gets the positions in the selection's copy of the world.
    private mutating func editSelection(
        at positions: [Point], _ propose: (Controls<P>, [Point], Workspace<P>) throws -> Proposal<P>
    ) throws {
        for position in positions { try P.surface.validate(position) }
        try carryOut(asking: ()) { _, workspace in
            guard let selection = workspace.selection else { return .nothing(.noSelection) }
            return try workspace.proposal(onGround: selection.geometry.box) { ground in
                let controls = ground.controls(of: selection)
                return try propose(
                    controls, positions.map { P.surface.nearestCopy(of: $0, to: controls.plane.origin) }, ground)
            }
        }
    }
}
