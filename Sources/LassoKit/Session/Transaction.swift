/// All that one event does, worked out on a copy of the session. To commit it is to take that copy, which cannot fail.
struct Transaction<P: Position> {
    /// The session as the event leaves it.
    var session: Session<P>
    var update: Update<P> = Update()
    var consulted: Consulted<P> = Consulted()
    private let ids: OverlayIDSource
    private let review: ((inout Draft<P>) -> Void)?

    @_specialize(where P == Coordinate)
    @_specialize(where P == Point)
    init(_ event: TraceEvent, in session: Session<P>, ids: OverlayIDSource, review: ((inout Draft<P>) -> Void)?) throws
    {
        guard Projection(session.viewport).surface == P.surface else { throw LassoError.mixedSurfaces }
        self.session = session
        self.ids = ids
        self.review = review
        takeUpChosenTool()
        switch event {
        case .touch(let touch): try take(touch)
        case .action(let action): try take(action)
        }
        takeUpChosenTool()
    }

    mutating func report(_ later: Update<P>) { update = update.followed(by: later) }

    /// Has a copy of a tool propose something, and does that unless the app refuses it.
    mutating func carryOut<Asked>(asking given: Asked, _ ask: (inout Asked, Workspace<P>) throws -> Proposal<P>) throws
    {
        let workspace = session.workspace
        var tool = given
        var proposal: Proposal<P>
        do {
            proposal = try ask(&tool, workspace)
            if workspace.combiner.forbidsOverlaps, try workspace.makesOverlap(proposal) {
                (tool, proposal) = (given, .nothing(.noRoom))
            }
        } catch let error as LassoError where error.code == .topologyFailure {
            (tool, proposal) = (given, .nothing(.tooTangled))
        }
        try workspace.guides.requireSoundTiles()
        proposal.outcome.guideProblem = workspace.guides.problem
        consulted.guides = (consulted.guides ?? []) + (workspace.guides.consulted ?? [])
        consulted.shape = proposal.shape
        session.script.shape = nil
        if let outcome = carryOut(proposal), let tool = tool as? any Tool {
            session.hand.tool = tool
            session.hand.tool.committed(outcome.overlay)
        }
        if let problem = workspace.guides.problem {
            update = update.adding(problem == .tooDense ? .guidesTooDense : .guidesMissing)
        }
    }

    /// Makes a proposal one step, and gives its outcome; or `nil` if the app refused it.
    @discardableResult
    mutating func carryOut(_ proposal: Proposal<P>) -> Outcome<P>? {
        session.lastStroke = nil
        var outcome = proposal.outcome
        var placed = proposal.placed
        if proposal.changesModel, let refusal = judge(proposal, placing: &placed) {
            outcome.reason = .refused(refusal)
            report(Update(ending: outcome))
            return nil
        }
        let isDeletion = proposal.kind == .delete
        let step =
            proposal.removed.compactMap { session.model[$0] }.map(session.model.removing)
            + placed.map { session.model.placing($0) }
        let changes =
            proposal.retractsLastStep
            ? session.model.retractLastStep()
            : session.model.commit(step)
        outcome.overlay = placed.last.flatMap { session.model[$0.id] }
        let isNewDrawing = proposal.kind == .draw && proposal.changesModel
        session.selectedIDs =
            proposal.selectsPlaced ? placed.map(\.id) : proposal.selection ?? (isNewDrawing ? [] : session.selectedIDs)
        report(isDeletion ? Update(changes: changes) : Update(ending: outcome, changes: changes))
        return outcome
    }

    /// Gives new overlays their ids, and lets the app have its say; or takes both from a verdict that was given before.
    ///
    /// - Returns: The app's words, if it refuses.
    private mutating func judge(_ proposal: Proposal<P>, placing placed: inout [Overlay<P>]) -> String? {
        let given = session.script.verdicts.popFirst()
        var verdict = given ?? Verdict()
        let unnamed = placed.indices.filter { placed[$0].id == .unassigned }
        if verdict.ids.count != unnamed.count || verdict.ids.contains(where: { session.model[$0] != nil }) {
            verdict.ids = ids.ids(count: unnamed.count, for: session.model)
        }
        for (index, id) in zip(unnamed, verdict.ids) {
            placed[index].id = id
            session.model.counters.note(issuing: id)
        }
        if let review, given == nil || session.script.yieldsToReview {
            var draft = Draft(
                tool: session.hand.name, kind: proposal.kind, model: session.model, overlays: placed,
                removed: proposal.removed)
            review(&draft)
            verdict.refusal = draft.refusal
            verdict.overlays = draft.overlays == placed ? nil : draft.overlays
        }
        placed = verdict.overlays ?? placed
        if given != nil || review != nil || !ids.isStandard { consulted.verdicts.append(verdict) }
        return verdict.refusal
    }

    /// Closes the open outline. One that cannot be closed stays open, and the outcome says why.
    mutating func closeOutline() {
        guard let outline = session.hand.outline, outline.isOpen else { return }
        do { try carryOut(asking: outline) { try $0.close(in: $1) } } catch {
            report(Update(ending: Outcome(reason: .failed("\(error)"))))
        }
    }

    /// Takes up the tool and the mode that the app has chosen, unless a stroke is under way. An open outline is closed or set aside.
    mutating func takeUpChosenTool() {
        let isSameTool = session.hand.name == session.tool
        guard !session.isDrawing, !isSameTool || session.hand.combine != session.combine else { return }
        if !isSameTool || !session.hasOpenOutline {
            if session.hand.outline?.closesWhenPutDown == true { closeOutline() }
            if session.hasOpenOutline { session.setAside.append(session.hand) }
            let index = session.setAside.firstIndex { $0.name == session.tool }
            session.hand =
                index.map { session.setAside.remove(at: $0) } ?? ToolInHand(session.tool, combine: session.combine)
        }
        session.hand.combine = session.combine
    }
}

/// What an event asked of the app, and so what its replay must be given.
struct Consulted<P: Position> {
    var verdicts: [Verdict<P>] = []
    /// `nil` unless a tool was asked for a proposal.
    var guides: [GuidePath]?
    var shape: SketchedShape?
}
