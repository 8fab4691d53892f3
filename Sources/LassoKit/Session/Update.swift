/// All that one touch or action did.
///
/// ```swift
/// var pad = Sketchpad(viewport: viewport)
/// for touch in touches {
///     let update = try pad.handle(touch)
///     if let overlay = update.finished { search(in: overlay) }
/// }
/// ```
public struct Update<P: Position>: Sendable {
    /// All but the preview. It is boxed, so that the update of a moving finger is small and quick to return.
    private final class Rest: Sendable {
        let changes: OverlayChanges<P>
        let outcome: Outcome<P>?
        let warnings: [SketchWarning]
        let feedback: Feedback?

        init(
            changes: OverlayChanges<P>, outcome: Outcome<P>? = nil, warnings: [SketchWarning] = [],
            feedback: Feedback? = nil
        ) {
            self.changes = changes
            self.outcome = outcome
            self.warnings = warnings
            self.feedback = feedback
        }
    }

    /// How the preview changes, or `nil` if it stays as it is.
    public internal(set) var preview: StrokePreview?
    private var rest: Rest?

    init(preview: StrokePreview? = nil) { self.preview = preview }

    init(changes: OverlayChanges<P>) { rest = Rest(changes: changes) }

    /// The end of a gesture, which takes its preview away.
    init(ending outcome: Outcome<P>, changes: OverlayChanges<P> = OverlayChanges()) {
        preview = .removed
        rest = Rest(changes: changes, outcome: outcome)
    }

    func adding(_ warning: SketchWarning) -> Update {
        var update = self
        update.rest = Rest(changes: changes, outcome: outcome, warnings: warnings + [warning], feedback: feedback)
        return update
    }

    func showing(_ feedback: Feedback?) -> Update {
        guard let feedback else { return self }
        var update = self
        update.rest = Rest(changes: changes, outcome: outcome, warnings: warnings, feedback: feedback)
        return update
    }

    /// Returns this update with an outcome that can say what else its stroke might have been.
    func offering(_ alternatives: @escaping @Sendable () -> [Alternative]) -> Update {
        guard var outcome else { return self }
        outcome.findAlternatives = alternatives
        var update = self
        update.rest = Rest(changes: changes, outcome: outcome, warnings: warnings, feedback: feedback)
        return update
    }

    /// This and a later update as one. The later one's preview and outcome stand, where it has them.
    func followed(by later: Update) -> Update {
        if isPreviewOnly, preview == nil { return later }
        if later.isPreviewOnly, later.preview == nil { return self }
        var update = later.isPreviewOnly ? self : later
        update.preview = later.preview ?? preview
        guard !isPreviewOnly, !later.isPreviewOnly else { return update }
        update.rest = Rest(
            changes: changes.followed(by: later.changes), outcome: later.outcome ?? outcome,
            warnings: warnings + later.warnings, feedback: later.feedback ?? feedback)
        return update
    }

    /// Whether nothing but the preview changed, as for most touches.
    package var isPreviewOnly: Bool { rest == nil }

    /// What to add to, update on and remove from the map.
    public var changes: OverlayChanges<P> { rest?.changes ?? OverlayChanges() }

    /// The selection, the handles and all else to show above the overlays, or `nil` if that stays as it is.
    public var feedback: Feedback? { rest?.feedback }

    /// How the gesture ended, if it did.
    public var outcome: Outcome<P>? {
        @_specialize(where P == Coordinate)
        @_specialize(where P == Point)
        get { rest?.outcome }
    }

    /// What was untidy about the touches.
    public var warnings: [SketchWarning] { rest?.warnings ?? [] }

    /// The overlay that a gesture has just made, or has changed.
    public var finished: Overlay<P>? { outcome?.overlay }
}
