/// One change to a model's overlays, visible or not, as an app needs it to keep a server in step.
public struct ModelChange<P: Position>: Sendable {
    /// One overlay's part in a change.
    public struct Entry: Sendable, Hashable {
        /// The overlay's id.
        public let id: OverlayID
        /// What it was, or `nil` if it was added.
        public let before: Overlay<P>?
        /// What it became, or `nil` if it was removed.
        public let after: Overlay<P>?
    }

    /// What made the change.
    public let cause: ChangeCause
    let edits: [Edit<P>]
    /// The number of the step to undo that it made or repeated.
    let step: Int?

    /// The overlays that changed, which belong together: a split or a shared edge changes several.
    public var entries: [Entry] { edits.map { Entry(id: $0.id, before: $0.before, after: $0.after) } }
}

/// What made a change to a model.
public struct ChangeCause: Sendable, Hashable, CustomStringConvertible {
    /// A name that stays the same in every release.
    public let name: String
    /// The name of the tool, if a gesture or a command made the change.
    public private(set) var toolName: String?

    /// The user's doing, by way of the app: a rename, a deletion, `clear` or a `transaction`. It can be undone.
    public static let edit: ChangeCause = ChangeCause(name: "edit")
    /// A step was taken back.
    public static let undo: ChangeCause = ChangeCause(name: "undo")
    /// A step was repeated.
    public static let redo: ChangeCause = ChangeCause(name: "redo")
    /// The app's own doing, which is no step to undo: loading, writing back, or reverting what a server rejected.
    public static let app: ChangeCause = ChangeCause(name: "app")

    static func tool(named name: String) -> ChangeCause { ChangeCause(name: "tool", toolName: name) }

    /// The tool's name, or else the cause's.
    public var description: String { toolName ?? name }
}

/// Tells of each change to a model once, in order.
///
/// ```swift
/// var pad = Sketchpad(viewport: viewport)
/// var feed = ChangeFeed(startingAt: pad.model)
/// for touch in touches {
///     try pad.handle(touch)
///     for change in feed.changes(in: pad.model) { print(change.cause, change.entries.map(\.id)) }
/// }
/// ```
public struct ChangeFeed<P: Position>: Sendable {
    private var known: OverlayModel<P>

    /// A feed of all that happens to a model from now on.
    public init(startingAt model: OverlayModel<P> = OverlayModel()) { known = model }

    /// The changes since the last call, oldest first.
    ///
    /// A model remembers its last 32 changes at least. If it has made more since, or is another model altogether, the
    /// whole difference comes as one change of the app's.
    public mutating func changes(in model: OverlayModel<P>) -> [ModelChange<P>] {
        guard model.revision != known.revision else { return [] }
        defer { known = model }
        if let changes = model.log.changes(since: known.revision) { return changes }
        let edits = known.edits(leadingTo: model, among: (known.overlays + model.overlays).map(\.id).uniqued())
        return edits.isEmpty ? [] : [ModelChange(cause: .app, edits: edits, step: nil)]
    }
}
