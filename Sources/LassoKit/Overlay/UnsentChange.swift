/// The net effect of the user's edits on some overlays that changed together, as neighbours do along a shared edge.
///
/// A server should take all of its entries or none.
public struct UnsentChange<P: Position>: Sendable, Hashable {
    /// One overlay's part in a change.
    public struct Entry: Sendable, Hashable {
        /// The overlay's id on this device.
        public let id: OverlayID
        /// The version that the server last agreed to, or `nil` if the server does not have the overlay.
        public let before: Overlay<P>?
        /// The user's version, or `nil` if the user has deleted the overlay.
        public let after: Overlay<P>?

        package init(id: OverlayID, before: Overlay<P>?, after: Overlay<P>?) {
            (self.id, self.before, self.after) = (id, before, after)
        }
    }

    /// Tells it from this model's other changes, so that a server can answer a repeat without applying it twice.
    public let number: Int
    /// The overlays that changed.
    public internal(set) var entries: [Entry]
    /// Whether ``OverlayModel/nextToSend()`` gave it, so that it stays as it is until it is answered.
    package let isInFlight: Bool

    package init(number: Int, entries: [Entry], isInFlight: Bool) {
        (self.number, self.entries, self.isInFlight) = (number, entries, isInFlight)
    }
}

/// An overlay in which the user and the server have changed the same thing.
public struct SyncConflict<P: Position>: Sendable, Hashable, Identifiable {
    /// The overlay's id.
    public let id: OverlayID
    /// What both changed.
    public let fields: [OverlayField]
    /// The user's version, which is on the map; or `nil` if the user has deleted it.
    public let mine: Overlay<P>?
    /// The server's version, or `nil` if the server has deleted it.
    public let theirs: Overlay<P>?
}

/// Whose version settles a conflict.
public enum ConflictChoice: Sendable {
    /// The user's, which is then sent.
    case mine
    /// The server's.
    case theirs
}
