/// What turns the model that a replay has into the one that the app had. Each part is `nil` or empty if it is the same.
package struct ModelPatch<P: Position>: Sendable, Hashable {
    /// A stretch of the undo history: steps that the replay has, by their places, or a new one.
    package enum Steps: Sendable, Hashable {
        case known(Range<Int>)
        case new([Edit<P>])
    }

    /// Each with its rank.
    package var placed: [Overlay<P>] = []
    package var removed: [OverlayID] = []
    package var layers: [OverlayLayer]?
    package var styles: StyleSheet?
    package var counters: Counters?
    package var history: [Steps]?
    package var undoneCount: Int = 0
    package var remains: StoredDocumentData?

    package init() {}
}

/// What a loaded document had beside its overlays, kept so that saving loses nothing.
package struct StoredDocumentData: Sendable, Hashable {
    package var members: JSONObject = [:]
    package var placelessFeatures: [JSONValue] = []

    package init() {}
}

extension OverlayModel {
    mutating func apply(_ patch: ModelPatch<P>) throws -> OverlayChanges<P> {
        if let stretches = patch.history {
            let steps = try stretches.reduce(into: [Step<P>]()) { steps, stretch in
                switch stretch {
                case .new(let edits): steps.append(Step(edits))
                case .known(let range) where range.lowerBound >= 0 && range.upperBound <= history.steps.count:
                    steps += history.steps[range]
                case .known: throw LassoError("it names steps that the history does not have")
                }
                guard steps.count <= Limits.undoSteps else {
                    throw LassoError.limit("the history", Limits.undoSteps, "steps")
                }
            }
            history = History(steps: steps, undoneCount: patch.undoneCount)
        }
        counters = patch.counters ?? counters
        stored = patch.remains ?? stored
        let restyled = setLook(layers: patch.layers, styles: patch.styles)
        let edits =
            patch.removed.compactMap { self[$0] }.map(removing)
            + patch.placed.map { Edit(id: $0.id, before: self[$0.id], after: $0) }
        return restyled.followed(by: apply(edits, by: .app))
    }

    /// Makes a patch's changes as the app would, in a model that has more than the recording knew of.
    mutating func merge(_ patch: ModelPatch<P>) -> OverlayChanges<P> {
        let restyled = setLook(layers: patch.layers.map { layers + $0 }, styles: patch.styles)
        return restyled.followed(by: withdraw(patch.removed)).followed(by: add(contentsOf: patch.placed))
    }
}
