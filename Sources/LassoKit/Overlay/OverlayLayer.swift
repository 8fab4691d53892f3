/// A named group of overlays that are shown, hidden and styled together.
public struct OverlayLayer: Sendable, Hashable {
    /// The name that overlays give as their ``Overlay/layer``.
    public let name: String
    /// Whether the layer's overlays are on the map.
    public package(set) var isVisible: Bool = true
    /// Whether the user may correct the app's overlays in it. What was drawn can always be corrected.
    public package(set) var isEditable: Bool = false
    /// Whether the `avoid` mode keeps clear of its areas, even if it is hidden or cannot be edited.
    public package(set) var isAvoided: Bool = false
    /// The style of those of its overlays that have none of their own.
    public package(set) var style: OverlayStyle?

    package init(name: String) { self.name = name }

    /// The layer that drawings go to.
    public static let drawings: String = "drawings"
    /// The layer of other overlays that name none.
    public static let standard: String = "overlays"
}
