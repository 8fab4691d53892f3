/// The model as a replay of the trace so far would have it, from which the app's changes are worked out.
struct ModelShadow<P: Position>: Sendable {
    private var overlays: [OverlayID: Overlay<P>] = [:]
    private var layers: [OverlayLayer] = []
    private var styles: StyleSheet = .standard
    private var counters: Counters = Counters()
    private var history: History<P> = History()
    private var remains: StoredDocumentData = StoredDocumentData()
    private var revision: Revision = .first
    /// The app's pins that have changed. No gesture depends on them, so only their last state is written, at the end.
    private var postponed: Set<OverlayID> = []

    /// What the app has changed since, or `nil` if there is nothing to write yet.
    mutating func patch(to model: OverlayModel<P>, isLast: Bool) -> ModelPatch<P>? {
        guard model.revision != revision || isLast else { return nil }
        let isComplete = isLast || model.layers.filter(\.isEditable) != layers.filter(\.isEditable)
        var patch = ModelPatch<P>()
        var suspects = Set(changedIDs(in: model))
        if isComplete { suspects.formUnion(postponed) }
        for id in suspects {
            postponed.remove(id)
            let now = model[id]
            guard overlays[id] != now || overlays[id]?.rank != now?.rank || overlays[id]?.stored != now?.stored else {
                continue
            }
            if !isComplete, [overlays[id], now].allSatisfy({ $0.map(model.isInert) ?? true }) {
                postponed.insert(id)
                continue
            }
            overlays[id] = now
            if let now { patch.placed.append(now) } else { patch.removed.append(id) }
        }
        patch.placed = patch.placed.bottomFirst()
        patch.removed.sort { $0.description < $1.description }
        if model.layers != layers { patch.layers = model.layers }
        if model.styles != styles { patch.styles = model.styles }
        if model.counters != counters { patch.counters = model.counters }
        if model.stored != remains { patch.remains = model.stored }
        if model.history.undoneCount != history.undoneCount
            || !model.history.steps.elementsEqual(history.steps, by: ===)
        {
            patch.history = stretches(of: model.history)
            patch.undoneCount = model.history.undoneCount
        }
        takeAllButOverlays(from: model)
        return patch == ModelPatch() ? nil : patch
    }

    /// Takes in what an event did, which the replay will do by itself.
    mutating func follow(_ model: OverlayModel<P>) {
        guard model.revision != revision else { return }
        for id in changedIDs(in: model) { overlays[id] = model[id] }
        takeAllButOverlays(from: model)
    }

    private func changedIDs(in model: OverlayModel<P>) -> [OverlayID] {
        model.ids(changedSince: revision) ?? Array(overlays.keys) + postponed + model.store.all.map(\.id)
    }

    private mutating func takeAllButOverlays(from model: OverlayModel<P>) {
        layers = model.layers
        styles = model.styles
        counters = model.counters
        history = model.history
        remains = model.stored
        revision = model.revision
    }

    private func stretches(of new: History<P>) -> [ModelPatch<P>.Steps] {
        let places = Dictionary(history.steps.enumerated().map { (ObjectIdentifier($1), $0) }) { first, _ in first }
        return new.steps.reduce(into: []) { stretches, step in
            guard let place = places[ObjectIdentifier(step)] else { return stretches.append(.new(step.edits)) }
            guard case .known(let run) = stretches.last, run.upperBound == place else {
                return stretches.append(.known(place..<place + 1))
            }
            stretches[stretches.count - 1] = .known(run.lowerBound..<place + 1)
        }
    }
}

extension OverlayModel {
    fileprivate func isInert(_ overlay: Overlay<P>) -> Bool {
        overlay.kind == .annotation && !isEditable(overlay)
    }
}
