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
    init(_ overlays: [Overlay<Coordinate>], placeless: [JSONValue], warnings: [String] = []) {
        isTiling = Self.tile(overlays.compactMap(\.area))
        let repaired = overlays.filter { $0.stored.source?.wasRepaired == true && !$0.repairs.allSatisfy(\.isCosmetic) }
        let (large, small) = (repaired.filter(Self.isLargeChange), repaired.filter { !Self.isLargeChange($0) })
        let empty = placeless.compactMap(Self.entry(forPlaceless:))
        let entries = (empty + (large + small).prefix(Self.longestList).map(Self.entry(for:))).prefix(Self.longestList)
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

    private static func isLargeChange(_ overlay: Overlay<Coordinate>) -> Bool {
        overlay.repairReport?.isLargeChange == true
    }

    private static func tile(_ areas: [Area<Coordinate>]) -> Bool {
        guard areas.count > 1, case let middle = areas[areas.count / 2].box.center else { return false }
        let sample = areas.map { (area: $0, distance: $0.box.center.distance(to: middle)) }
            .sorted { $0.distance < $1.distance }.prefix(sampleSize).map(\.area)
        guard let union = try? Area.union(of: sample) else { return false }
        return union.size > (1 - tilingShare) * sample.sum(of: \.size)
            && union.perimeter < (1 - tilingShare) * sample.sum(of: \.perimeter)
    }

    private static func entry(for overlay: Overlay<Coordinate>) -> JSONValue {
        let faults = (overlay.repairReport?.entries ?? []).filter { !$0.kind.isCosmetic }.map(\.location)
        let warning = isLargeChange(overlay) ? ["That changed its area by over 2%, so have a look."] : []
        return entry(
            title: overlay.displayTitle ?? overlay.id.description,
            words: Narration.account(of: overlay.repairs) + warning, rings: rings(of: overlay.stored.source?.json),
            faults: faults)
    }

    private static func entry(forPlaceless feature: JSONValue) -> JSONValue? {
        guard case let rings = rings(of: feature), !rings.isEmpty else { return nil }
        return entry(
            title: feature["properties"]?["name"]?.string ?? feature["id"]?.scalarText ?? "A shape with no name",
            words: ["It has no area, so it cannot be edited. It is saved as it came."], rings: rings, faults: [])
    }

    private static func entry(title: String, words: [String], rings: [[Point]], faults: [Coordinate]) -> JSONValue {
        [
            "title": .string(title), "words": .string(words.joined(separator: " ")),
            "rings": .array(rings.map { JSONValue(mapPoints: $0.map { MapPoint(Coordinate(planar: $0)) }) }),
            "faults": JSONValue(mapPoints: faults.map(MapPoint.init)),
            "bounds": JSONValue(corners: Box(Array(rings.joined()))),
        ]
    }

    /// A feature's outlines as the file had them.
    private static func rings(of feature: JSONValue?) -> [[Point]] {
        let stored = feature?["geometry"].flatMap { try? StoredGeometry(geoJSON: $0) }
        let rings = (stored?.polygons(of: Point.self) ?? []).joined().filter { !$0.isEmpty }
        return rings.map { Antimeridian.unwrapped($0) }
    }
}
