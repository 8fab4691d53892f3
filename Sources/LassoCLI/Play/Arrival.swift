import LassoFormats
import LassoKit
import LassoRender

/// What a person should know of a file that has just been opened: how its areas lie, and what was repaired.
struct Arrival: Sendable {
    /// Whether its areas share their edges and do not overlap, as fields and districts do.
    let isTiling: Bool
    /// The list for the page, or `nil` if there is nothing to tell.
    let repairs: JSONValue?

    private static let longestList: Int = 500
    /// So many neighbours show how a layer lies, however large it is.
    private static let sampleSize: Int = 400
    /// A tiling shares more than this part of its edges, and covers less than this part of its area twice.
    private static let tilingShare: Double = 0.02

    /// - Parameter placeless: The features that gave no overlay.
    init<P>(_ overlays: [Overlay<P>], placeless: [JSONValue], warnings: [String] = [], painter: Painter) {
        isTiling = Self.tile(overlays.compactMap(\.area))
        let repaired = overlays.filter { $0.stored.source?.wasRepaired == true && !$0.repairs.allSatisfy(\.isCosmetic) }
        let (large, small) = (repaired.filter(Self.isLargeChange), repaired.filter { !Self.isLargeChange($0) })
        let empty = placeless.compactMap { Self.entry(forPlaceless: $0, painter: painter) }
        let entries = (empty + (large + small).prefix(Self.longestList).map { Self.entry(for: $0, painter: painter) })
            .prefix(Self.longestList)
        let count = empty.count + repaired.count
        repairs =
            count + warnings.count == 0
            ? nil
            : [
                "heading": .string(count == 0 ? "About this file" : "\(count.counting("shape")) needed repair"),
                "entries": .array(Array(entries)),
                "notes": .array(
                    ((count > entries.count ? ["The first \(entries.count) are listed."] : [])
                        + warnings.prefix(Self.longestList)).map(JSONValue.string)),
            ]
    }

    private static func isLargeChange<P>(_ overlay: Overlay<P>) -> Bool {
        overlay.repairReport?.isLargeChange == true
    }

    private static func tile<P>(_ areas: [Area<P>]) -> Bool {
        guard areas.count > 1, case let middle = areas[areas.count / 2].box.center else { return false }
        let sample = areas.map { (area: $0, distance: $0.box.center.distance(to: middle)) }
            .sorted { $0.distance < $1.distance }.prefix(sampleSize).map(\.area)
        guard let union = try? Area.union(of: sample) else { return false }
        return union.size > (1 - tilingShare) * sample.sum(of: \.size)
            && union.perimeter < (1 - tilingShare) * sample.sum(of: \.perimeter)
    }

    private static func entry<P>(for overlay: Overlay<P>, painter: Painter) -> JSONValue {
        let faults = (overlay.repairReport?.entries ?? []).filter { !$0.kind.isCosmetic }.map(\.location.planar)
        let warning = isLargeChange(overlay) ? ["That changed its area by over 2%, so have a look."] : []
        return entry(
            title: overlay.displayTitle ?? overlay.id.description,
            words: Narration.account(of: overlay.repairs) + warning, rings: rings(of: overlay.stored.source?.json),
            faults: faults, painter: painter)
    }

    private static func entry(forPlaceless feature: JSONValue, painter: Painter) -> JSONValue? {
        guard case let rings = rings(of: feature), !rings.isEmpty else { return nil }
        return entry(
            title: feature["properties"]?["name"]?.string ?? feature["id"]?.scalarText ?? "A shape with no name",
            words: ["It has no area, so it cannot be edited. It is saved as it came."], rings: rings, faults: [],
            painter: painter)
    }

    private static func entry(title: String, words: [String], rings given: [[Point]], faults: [Point], painter: Painter)
        -> JSONValue
    {
        let rings = painter.plan == nil ? given.map { Antimeridian.unwrapped($0) } : given
        return [
            "title": .string(title), "words": .string(words.joined(separator: " ")),
            "rings": .array(rings.map(painter.places)), "faults": painter.places(faults),
            "bounds": painter.bounds(Box(rings.joined())) ?? .null,
        ]
    }

    /// A feature's outlines as the file had them.
    private static func rings(of feature: JSONValue?) -> [[Point]] {
        let stored = feature?["geometry"].flatMap { try? StoredGeometry(geoJSON: $0) }
        return (stored?.polygons(of: Point.self) ?? []).joined().filter { !$0.isEmpty }
    }
}
