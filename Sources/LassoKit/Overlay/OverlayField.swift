/// A part of an overlay that is merged by itself when two people have changed that overlay.
public enum OverlayField: Sendable, Hashable {
    /// Whether the overlay is there at all: one side has deleted it.
    case existence
    /// Its geometry, with its altitudes and how it was drawn.
    case geometry
    /// Its title.
    case title
    /// Its subtitle.
    case subtitle
    /// Its marker.
    case marker
    /// Its own style.
    case style
    /// Its layer.
    case layer
    /// Its level.
    case level
    /// Its origin.
    case origin
    /// The property with this key.
    case property(String)

    /// Every field but the properties.
    package static let fixed: [OverlayField] = [
        .existence, .geometry, .title, .subtitle, .marker, .style, .layer, .level, .origin,
    ]
}

extension Overlay {
    /// Returns the fields in which two versions of an overlay differ. `nil` stands for one that is not there.
    static func differences(_ first: Overlay?, _ second: Overlay?) -> [OverlayField] {
        guard let first, let second else { return (first == nil) == (second == nil) ? [] : [.existence] }
        let keys =
            first.properties == second.properties
            ? [] : (first.properties.members + second.properties.members).map(\.key).uniqued()
        return (OverlayField.fixed + keys.map(OverlayField.property)).filter { !first.agrees(with: second, on: $0) }
    }

    /// Returns this overlay with some of another's fields.
    func taking(_ fields: some Sequence<OverlayField>, from other: Overlay) -> Overlay {
        fields.reduce(into: self) { result, field in
            switch field {
            case .existence: break
            case .geometry:
                result.geometry = other.geometry
                (result.shape, result.repairReport, result.sketch) = (other.shape, other.repairReport, other.sketch)
                (result.stored.geometry, result.stored.altitudes) = (other.stored.geometry, other.stored.altitudes)
                result.stored.hasCorners = other.stored.hasCorners
            case .title: result.title = other.title
            case .subtitle: result.subtitle = other.subtitle
            case .marker: result.marker = other.marker
            case .style: result.style = other.style
            case .layer: result.layer = other.layer
            case .level: result.level = other.level
            case .origin: result.origin = other.origin
            case .property(let key): result.properties[key] = other.properties[key]
            }
        }
    }

    /// Returns this overlay with whatever differs between two others, geometry apart.
    func taking(differenceFrom old: Overlay, to new: Overlay) -> Overlay {
        taking(Self.differences(old, new).filter { $0 != .geometry }, from: new)
    }

    private func agrees(with other: Overlay, on field: OverlayField) -> Bool {
        switch field {
        case .existence: true
        case .geometry: geometry == other.geometry
        case .title: title == other.title
        case .subtitle: subtitle == other.subtitle
        case .marker: marker == other.marker
        case .style: style == other.style
        case .layer: layer == other.layer
        case .level: level == other.level
        case .origin: origin == other.origin
        case .property(let key):
            JSONObject(dictionaryLiteral: (key, properties[key])).isEquivalent(to: [key: other.properties[key]])
        }
    }
}
