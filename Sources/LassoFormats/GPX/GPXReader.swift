import LassoKit

/// Which GPX tracks are walked boundaries. The others are lines.
package enum TrackRule: Sendable {
    case lines
    /// All but those whose ends lie far apart for their length.
    case judged
    case boundaries
}

/// Reads the tracks, routes and waypoints of GPX 1.0 and 1.1.
struct GPXReader: XMLConsumer {
    private let tracks: TrackRule
    private var list: FeatureList = FeatureList()
    /// The fixes of the track or route being read.
    private var segments: [[StoredVertex]] = [[]]
    private var omitted: Set<String> = []

    /// A track whose ends lie further apart than this share of its length went somewhere, and not round something.
    private static let oneWayShare: Double = 0.5
    /// An edge that nobody walked is long from this many metres, if it is also this share of the walk.
    private static let longEdge: (meters: Double, share: Double) = (25, 0.05)

    init(tracks: TrackRule) { self.tracks = tracks }

    func finish() -> FeatureList {
        var complete = list
        complete.noteOmitted(omitted)
        return complete
    }

    mutating func take(_ element: XMLTree, within ancestors: [XMLTree]) -> Bool {
        guard !ancestors.contains(where: { $0.name == "extensions" }) else { return false }
        switch element.name {
        case "trkpt", "rtept":
            do {
                segments[segments.count - 1].append(try Self.vertex(of: element))
            } catch {
                list.warn(
                    "a \(element.name) with no position that can be read was skipped: \(error)", line: element.line)
            }
            for child in element.children where child.name != "ele" { omitted.insert(child.name) }
        case "trkseg":
            segments.append([])
            omitted.formUnion(element.children.map(\.name))
        case "trk", "rte":
            add(path: element, segments: segments.filter { !$0.isEmpty })
            segments = [[]]
        case "wpt": add(element) { StoredGeometry(.point, parts: [[[try Self.vertex(of: element)]]]) }
        default: return false
        }
        return true
    }

    private static func vertex(of fix: XMLTree) throws -> StoredVertex {
        let altitude = fix["ele"].map { [$0.text] } ?? []
        let vertex = try StoredVertex(ordinates: [fix[attribute: "lon"] ?? "", fix[attribute: "lat"] ?? ""] + altitude)
        try Surface.map.validate(vertex.position)
        return vertex
    }

    private mutating func add(_ element: XMLTree, geometry: () throws -> StoredGeometry?) {
        var properties: JSONObject = [:]
        properties.append(
            fields: element.children.filter { $0.name != "ele" }.flatMap { child in
                guard child.name == "extensions" else {
                    return child.fields(named: child.name == "desc" ? "description" : child.name)
                }
                return child.children.flatMap { field in
                    // `lasso select --tag` writes these.
                    guard field.name == "tag", let name = field[attribute: "name"] else {
                        return field.fields(named: field.name)
                    }
                    return [(name, field.text)]
                }
            })
        list.features.append(
            XMLRecord(element, .gpx) {
                StoredFeature(properties: properties, geometry: try geometry(), line: element.line)
            })
    }

    private mutating func add(path element: XMLTree, segments: [[StoredVertex]]) {
        let fixes = Array(segments.joined())
        let positions = fixes.map(\.position)
        let isRound =
            Self.length(positions.prefix(1) + positions.suffix(1)) <= Self.oneWayShare * Self.length(positions)
        let isBoundary = element.name == "trk" && (tracks == .boundaries || tracks == .judged && isRound)
        add(element) {
            if isBoundary, let area = try Area(walkedAlong: positions.map(Coordinate.init(planar:))) {
                return StoredGeometry(area, drapedOver: Relief([fixes + fixes.prefix(1)]))
            }
            return StoredGeometry(
                gathering: segments.map { StoredGeometry($0.count > 1 ? .lineString : .point, parts: [[$0]]) })
        }
        guard isBoundary, let edge = Self.longestUnwalkedEdge(closing: segments.map { $0.map(\.position) }) else {
            return
        }
        list.features[list.features.count - 1].warnings = [
            "warning: the track was closed by an edge of \(Int(edge).grouped) m that nobody walked; give --open-tracks if it is no boundary"
        ]
    }

    private static func length(_ path: some Sequence<Point>) -> Double {
        Surface.map.length(of: Antimeridian.unwrapped(Array(path)))
    }

    private static func longestUnwalkedEdge(closing segments: [[Point]]) -> Double? {
        let gaps = zip(segments, segments.dropFirst() + segments.prefix(1)).map { length($0.suffix(1) + $1.prefix(1)) }
        let least = max(longEdge.meters, longEdge.share * segments.sum { length($0) })
        return gaps.filter { $0 > least }.max()
    }
}
