/// What a finished gesture or a deletion is about to do, for the app to amend or refuse. An amendment is part of the same step.
///
/// ```swift
/// var pad = Sketchpad(viewport: viewport)
/// pad.review = { draft in
///     guard draft.overlay?.area?.size ?? 0 < 1e6 else { return draft.refuse("A zone must be under 1 km².") }
///     let number = draft.model.count + 1
///     draft.overlay?.title = "Zone \(number)"
/// }
/// ```
public struct Draft<P: Position>: Sendable {
    /// The tool that read the gesture.
    public let tool: DrawingTool
    /// What kind of change it is. A deletion has no ``overlays``, only those that are ``removed``.
    public let kind: ChangeKind
    /// The model as it is before the gesture.
    public let model: OverlayModel<P>
    /// The new and changed overlays, with their ids. The last is the gesture's result.
    public var overlays: [Overlay<P>]
    /// The overlays that it removes.
    public let removed: [OverlayID]
    private(set) var refusal: String?

    /// The gesture's result. Setting `nil` leaves it as it is.
    public var overlay: Overlay<P>? {
        get { overlays.last }
        set { if let newValue { overlays = overlays.dropLast() + [newValue] } }
    }

    /// Drops the gesture, which then ends with ``NoOverlayReason/refused(_:)``.
    public mutating func refuse(_ words: String) { refusal = words }
}
