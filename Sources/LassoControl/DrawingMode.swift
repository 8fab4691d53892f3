/// Whether a finger draws on the map, or moves it.
public enum DrawingMode: Sendable, Hashable {

    /// A finger moves the map.
    case off
    /// The map is held still for one stroke. A slip, such as a tap or a pinch, does not count as that stroke.
    case oneStroke
    /// The map is held still until drawing is switched off. A cancelled touch, such as a palm, drops only its stroke.
    case continuous
}
