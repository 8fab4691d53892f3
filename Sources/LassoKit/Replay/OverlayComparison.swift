/// Compares a result with the expected one, for tests that pin what a trace gives.
///
/// ```swift
/// let differences = try OverlayComparison(viewport: trace.viewport).differences(between: model, and: expected)
/// ```
public struct OverlayComparison: Sendable {
    /// One way in which a result differs from the expected one.
    public struct Difference: Sendable, Hashable, CustomStringConvertible {
        /// What differs, and by how much, in words.
        public let description: String
        /// The overlay that differs, if it is one overlay.
        public let id: OverlayID?
        /// How far its outline is from the expected one, in view points, if that is what differs.
        public let distance: Double?
        /// Where that distance is greatest, as documents have it: on a map, x is the longitude and y the latitude.
        public internal(set) var location: Point?
    }

    /// Something beside the geometry that a comparison can cover.
    public enum Detail: String, NamedChoice {

        /// The overlays' ids.
        case ids
        /// Their titles and subtitles.
        case titles
        /// Their properties, in any order.
        case properties
    }

    /// What else must be the same. By default, nothing.
    public var details: Set<Detail> = []
    /// The view in which distances are judged, or `nil` for a canvas.
    public var viewport: Viewport?
    /// How far an outline may lie from the expected one, in view points.
    public var tolerance: Double = 1

    /// Creates a comparison that judges in a view: usually the trace's.
    public init(viewport: Viewport?) { self.viewport = viewport }

    /// How the overlays differ in number, kind, shape and geometry, in order from the bottom. Empty if they agree.
    ///
    /// - Throws: A ``LassoError`` if the tolerance is out of range, or if GEOS cannot measure a distance.
    public func differences<P>(between actual: OverlayModel<P>, and expected: OverlayModel<P>) throws -> [Difference] {
        try tolerance.require("tolerance", in: 0...1e9)
        guard P.surface == Projection(viewport).surface else {
            throw LassoError(
                "a map is compared in a view of a map, and a canvas in one of a canvas or in none", code: .mixedSurfaces
            )
        }
        let found = actual.overlays
        let wanted = expected.overlays
        let counts = "\(found.count.counting("overlay")), expected \(wanted.count)"
        return try (found.count == wanted.count ? [] : [Difference(description: counts, id: nil, distance: nil)])
            + zip(found, wanted).flatMap(differences)
    }

    private func differences<P>(_ actual: Overlay<P>, _ expected: Overlay<P>) throws -> [Difference] {
        var differences: [Difference] = []
        func note(_ words: String, distance: Double? = nil, at location: Point? = nil) {
            differences.append(
                Difference(
                    description: "\(actual.id.description.printable): \(words)", id: actual.id, distance: distance,
                    location: location))
        }
        if actual.kind != expected.kind { note("kind is \(actual.kind), expected \(expected.kind)") }
        if let shape = expected.shape, actual.shape != shape {
            note("shape is \(actual.shape?.name ?? "none"), expected \(shape)")
        }
        if details.contains(.ids), actual.id != expected.id {
            note("expected the id \(expected.id.description.quoted)")
        }
        for (found, wanted) in [(actual.title, expected.title), (actual.subtitle, expected.subtitle)]
        where details.contains(.titles) && found != wanted {
            note("titled \(found?.quoted ?? "nothing"), expected \(wanted?.quoted ?? "nothing")")
        }
        if details.contains(.properties), !actual.properties.isEquivalent(to: expected.properties) {
            let keys = (actual.properties.members + expected.properties.members).map(\.key).uniqued()
            note(
                "properties differ: "
                    + keys.filter { actual.properties[$0] != expected.properties[$0] }.map(\.quoted).joined(
                        separator: ", "))
        }
        let lines = [actual.geometry, expected.geometry].map(Projection(viewport).viewPaths)
        let (distance, place) = try Deviation.greatest(between: lines[0], and: lines[1])
        if distance > tolerance + 1e-6 {
            let location = (try? Projection(viewport).position(at: place)).map(P.surface.tidied)
            note(
                "geometry is \(distance.text(decimals: 2)) points off\(location.map { " at " + $0.text } ?? ""), and \(tolerance.text()) is allowed",
                distance: distance, at: location)
        }
        return differences
    }
}
