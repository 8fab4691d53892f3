/// How prominent a guide is. A finger means what the map shows: main roads from afar, streets nearer, paths close up.
///
/// A guide with no rank counts at every zoom, and its vertices are taken to be exact.
public enum GuideRank: String, NamedChoice {
    /// Motorways down to tertiary roads, and what is as plain to see, such as a river.
    case main
    /// Residential and unclassified streets.
    case street
    /// Service roads, tracks, pavements and footpaths.
    case path

    /// The rank of an OpenStreetMap `highway` value, or `nil` if it is no way on the ground, such as `proposed`.
    public init?(highway: String) {
        switch highway.hasSuffix("_link") ? String(highway.dropLast(5)) : highway {
        case "motorway", "trunk", "primary", "secondary", "tertiary": self = .main
        case "residential", "unclassified", "living_street", "road": self = .street
        case "service", "pedestrian", "busway", "track", "footway", "path", "cycleway", "bridleway", "steps", "raceway":
            self = .path
        default: return nil
        }
    }

    /// What lying on such a guide costs a sample, where a view point covers so many metres.
    ///
    /// - Parameters:
    ///   - street: The distance from the sample to the nearest guide of a higher rank than a path, in points.
    ///   - links: How many guides a sample of the stroke has in reach, on average.
    func cost(pointSize: Double, besideStreetAt street: Double, among links: Double) -> Double {
        func ramp(_ value: Double, from start: Double, to end: Double) -> Double {
            ((value - start) / (end - start)).clamped(to: 0...1)
        }
        // Among a whole town's streets some way fits any ink, so even a main road costs something.
        let least = 0.2
        // A lone village street is plain to see from as far off as a main road is.
        let crowding = ramp(links, from: 2, to: 4)
        switch self {
        case .main: return least
        case .street: return least + 1.2 * crowding * ramp(pointSize, from: 1.6, to: 3)
        case .path:
            let isPavement = street < Self.pavementReach(pointSize: pointSize)
            return isPavement ? 3 : 2 * least + 1.1 * crowding * ramp(pointSize, from: 0.4, to: 2)
        }
    }

    /// Within this many points of a street, a path is taken for its pavement. Close up, a finger can mean either.
    static func pavementReach(pointSize: Double) -> Double { min(40, 150 * pointSize) }
}
