/// What tells one overlay from another, for as long as it lives and through saving and loading.
public struct OverlayID: Sendable, Hashable, ExpressibleByStringInterpolation, CustomStringConvertible {
    /// The id's text.
    public let description: String

    /// Creates an id.
    public init(_ text: String) { description = text }

    /// Creates an id from a literal.
    public init(stringLiteral text: String) { self.init(text) }
}

/// The kind of map object that shows an overlay.
public enum OverlayKind: String, NamedChoice {

    /// An area of one or more polygons, with holes.
    case polygon
    /// An area given by a centre and a radius.
    case circle
    /// A route.
    case polyline
    /// A picture laid on the ground.
    case image
    /// A marker at one place.
    case annotation
}

/// Who made an overlay. Only drawn ones are combined, cleared and searched.
public enum OverlayOrigin: String, NamedChoice {

    /// The user, with a finger.
    case drawn
    /// The app, or a file.
    case received
}

/// Where an overlay lies among the map's own features. Annotations lie above both levels.
public enum OverlayLevel: String, NamedChoice {

    /// Over roads, and under the map's labels.
    case aboveRoads
    /// Over the map's labels too.
    case aboveLabels
}

/// What an annotation marks, which picks its marker. An app may make its own kinds.
public struct MarkerKind: Sendable, Hashable, ExpressibleByStringLiteral {
    /// The spelling in documents, as `marker-symbol`.
    public let name: String

    /// Creates a kind of the app's own.
    public init(_ name: String) { self.name = name }

    /// Creates a kind from a literal.
    public init(stringLiteral name: String) { self.init(name) }

    /// Any place.
    public static let misc: MarkerKind = "misc"
    /// A ride or an attraction.
    public static let ride: MarkerKind = "ride"
    /// Somewhere to eat.
    public static let food: MarkerKind = "food"
    /// A first aid post.
    public static let firstAid: MarkerKind = "first-aid"
}

extension OverlayID: Codable {
    /// Decodes an id from a string.
    ///
    /// - Throws: The decoder's error.
    public init(from decoder: any Decoder) throws { self.init(try String(from: decoder)) }

    /// Encodes the id as a string.
    ///
    /// - Throws: The encoder's error.
    public func encode(to encoder: any Encoder) throws { try description.encode(to: encoder) }
}
