/// Whether a finger draws on the map, or moves it.
public struct DrawingMode: Sendable, Hashable {
    private let name: String

    /// A finger moves the map.
    public static let off: DrawingMode = DrawingMode(name: "off")
    /// The map is held still for one stroke. A slip, such as a tap or a pinch, does not count as that stroke.
    public static let oneStroke: DrawingMode = DrawingMode(name: "oneStroke")
    /// The map is held still until drawing is switched off. A cancelled touch, such as a palm, drops only its stroke.
    public static let continuous: DrawingMode = DrawingMode(name: "continuous")
}
