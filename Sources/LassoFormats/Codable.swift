import LassoKit

extension Area: Codable {
    /// Decodes a GeoJSON geometry. One that is not valid is repaired.
    ///
    /// - Throws: The decoder's error, or a `LassoError` if the value is not what this type saves.
    public init(from decoder: any Decoder) throws { try self.init(geoJSON: JSONValue(from: decoder).line) }

    /// Encodes the area as a GeoJSON geometry.
    ///
    /// - Throws: The encoder's error.
    public func encode(to encoder: any Encoder) throws { try JSONValue(self).encode(to: encoder) }
}

extension Overlay: Codable {
    /// Decodes a GeoJSON feature of one geometry.
    ///
    /// - Throws: The decoder's error, or a `LassoError` if the value is not what this type saves.
    public init(from decoder: any Decoder) throws { try self.init(standalone: JSONValue(from: decoder)) }

    /// Encodes the overlay as a feature of an overlay document.
    ///
    /// - Throws: The encoder's error.
    public func encode(to encoder: any Encoder) throws {
        let feature = standaloneJSON
        try feature.setting("lasso", to: (feature["lasso"] ?? [:]).setting("appearance", to: appearance.json)).encode(
            to: encoder)
    }
}

extension SketchSettings: Codable {
    /// Decodes a trace's `settings`. Those that are missing have their defaults.
    ///
    /// - Throws: The decoder's error, or a `LassoError` if the value is not what this type saves.
    public init(from decoder: any Decoder) throws { try self.init(JSONValue(from: decoder)) }

    /// Encodes the settings as a trace does.
    ///
    /// - Throws: The encoder's error.
    public func encode(to encoder: any Encoder) throws { try JSONValue(self).encode(to: encoder) }
}

extension SketchState: Codable {
    /// Reads what ``json`` gave.
    ///
    /// - Throws: A refusal that names the place and the cause.
    public init(json bytes: some Sequence<UInt8>) throws { self.init(try Trace(json: bytes)) }

    /// The state as text. It is a trace with no touches, and so opens in every later release.
    public var json: String { trace.json }

    /// Decodes a state from a string of its ``json``, which keeps every digit and the order of keys.
    ///
    /// - Throws: The decoder's error, or a `LassoError` if the value is not what this type saves.
    public init(from decoder: any Decoder) throws { try self.init(json: String(from: decoder).utf8) }

    /// Encodes the state as a string of its ``json``.
    ///
    /// - Throws: The encoder's error.
    public func encode(to encoder: any Encoder) throws { try json.encode(to: encoder) }
}
