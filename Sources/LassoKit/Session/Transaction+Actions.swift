/// What each action does.
extension Transaction {
    mutating func take(_ action: SketchAction) throws {
        switch action.kind {
        case .select(let tool, let combine):
            session.tool = tool ?? session.tool
            session.combine = combine ?? session.combine
        case .viewport(let viewport): try show(viewport)
        case .undo: undo()
        case .redo: redo()
        case .clear:
            let drawn = session.model.store.members(of: .drawn).bottomFirst().map(\.id)
            guard carryOut(Proposal(removed: drawn, kind: .delete)) != nil else { return }
            session.discardOutlines(inHand: true, setAside: true, asPartOfLastStep: !drawn.isEmpty)
        case .finish:
            try finishUnendedStroke()
            closeOutline()
        case .choose(let reading): try choose(reading)
        case .command(let command): try take(command)
        case .selection(let ids): session.selectedIDs = ids
        case .delete:
            let ids = session.selected.map(\.id)
            carryOut(ids.isEmpty ? .nothing(.noSelection) : Proposal(removed: ids, kind: .delete, selection: []))
        case .cancel:
            abandonStroke(.cancelled)
            session.gesture = Gesture()
        case .settings(let new, let fields):
            session.settings.take(fields, from: new)
            try session.settings.validate()
        case .patch(let patch):
            guard let patch: ModelPatch<P> = patch.value() else { throw LassoError.mixedSurfaces }
            report(
                Update(
                    changes: session.script.mergesPatches ? session.model.merge(patch) : try session.model.apply(patch))
            )
        case .ledger(let ledger):
            guard let ledger: SyncLedger<P> = ledger.value() else { throw LassoError.mixedSurfaces }
            session.model.ledger = ledger
            session.model.log.note([])
        case .verdict(let verdict):
            guard let verdict: Verdict<P> = verdict.value() else { throw LassoError.mixedSurfaces }
            session.script.verdicts.append(verdict)
        case .shape(let shape): session.script.shape = shape
        case .marks(let marks, nil): session.hand.tool.restore(marks)
        case .marks(let marks, let tool?):
            var hand = ToolInHand(tool, combine: session.combine)
            hand.tool.restore(marks)
            session.setAside = session.setAside.filter { $0.name != tool } + [hand]
        case .guides(let paths):
            for point in paths.flatMap(\.positions) { try P.surface.validate(point) }
            session.script.guides = paths.reduce(into: Guides()) { $0.add(planar: $1.positions, rank: $1.rank) }
        }
    }

    private mutating func undo() {
        if session.hasOpenOutline { return session.hand.outline?.undo() ?? () }
        if session.canRestoreOutline, !session.restoreOutlines() { return }
        if session.hand.outline?.canRedo == true, !session.hasOpenOutline, session.model.canUndo {
            session.hand.forget()
        }
        report(Update(changes: session.model.undo()))
    }

    private mutating func redo() {
        if session.hand.outline?.canRedo == true {
            session.hand.outline?.redo()
        } else if !session.hasOpenOutline {
            report(Update(changes: session.model.redo()))
        }
    }

    private mutating func show(_ next: Viewport) throws {
        guard next.surface == P.surface else { throw LassoError.mixedSurfaces }
        guard next != session.viewport else { return }
        try session.gesture.carry(from: Projection(session.viewport), to: Projection(next))
        session.viewport = next
        if session.isDrawing, case let workspace = session.workspace { session.hand.tool.viewDidChange(in: workspace) }
        report(Update(preview: session.wholePreview))
    }
}
