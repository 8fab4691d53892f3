/// What the app made of one gesture, which a replay takes in place of asking it.
package struct Verdict<P: Position>: Sendable, Hashable {
    /// The ids of its new overlays.
    package var ids: [OverlayID] = []
    /// What it places instead, if the app amended it.
    package var overlays: [Overlay<P>]?
    package var refusal: String?

    package init() {}
}
