import LassoKit

/// Reads the tracks, routes and waypoints of GPX 1.0 and 1.1.
struct GPXReader: XMLConsumer {
    private typealias Vertex = StoredGeometry.Vertex

    /// Whether a track is the one boundary that its segments make together, and not those segments.
    private let closesTracks: Bool
    private var list: FeatureList = FeatureList()
    /// The fixes of the track or route being read.
    private var segments: [[Vertex]] = [[]]
    private var omitted: Set<String> = []

    /// An edge that nobody walked is long from this many metres, if it is also this share of the walk.
    private static let longEdge: (meters: Double, share: Double) = (25, 0.05)

    init(closesTracks: Bool) { self.closesTracks = closesTracks }

    var records: [StoredRecord] {
        var complete = list
        complete.noteOmitted(omitted)
        return complete.records
    }

    mutating func take(_ element: XMLTree, within ancestors: [XMLTree]) -> Bool {
        guard !ancestors.contains(where: { $0.name == "extensions" }) else { return false }
        switch element.name {
        case "trkpt", "rtept":
            if let fix = vertex(of: element) { segments[segments.count - 1].append(fix) }
            for child in element.children where child.name != "ele" { omitted.insert(child.name) }
        case "trkseg":
            segments.append([])
            omitted.formUnion(element.children.map(\.name))
        case "trk", "rte":
            add(element, segments: segments.filter { !$0.isEmpty })
            segments = [[]]
        case "wpt":
            if let fix = vertex(of: element) { add(element, segments: [[fix]]) }
        default: return false
        }
        return true
    }

    private mutating func vertex(of fix: XMLTree) -> Vertex? {
        do {
            let altitude = fix["ele"].map { [$0.text] } ?? []
            let vertex = try Vertex(ordinates: [fix[attribute: "lon"] ?? "", fix[attribute: "lat"] ?? ""] + altitude)
            try Surface.map.validate(vertex.point)
            return vertex
        } catch {
            list.warn("a \(fix.name) with no position that can be read was skipped: \(error)", line: fix.line)
            return nil
        }
    }

    private mutating func add(_ element: XMLTree, segments: [[Vertex]]) {
        var feature = StoredFeature(line: element.line)
        feature.properties.append(
            fields: element.children.filter { $0.name != "ele" }.flatMap { child in
                child.name == "extensions"
                    ? child.children.flatMap { $0.fields(named: $0.name) }
                    : child.fields(named: child.name == "desc" ? "description" : child.name)
            })
        let fixes = Array(segments.joined())
        if element.name == "trk", closesTracks, fixes.count > 2 {
            feature.geometry = StoredGeometry(kind: .lineString, parts: [[fixes]]).closingLines
            feature.isWalk = true
            feature.unwalkedEdge = Self.longestUnwalkedEdge(closing: segments.map { $0.map(\.point) })
        } else if !fixes.isEmpty {
            // A segment of one fix is no line, and nothing was walked from it.
            let lines = segments.filter { $0.count > 1 }
            feature.geometry =
                lines.isEmpty
                ? StoredGeometry(kind: fixes.count == 1 ? .point : .multiPoint, parts: fixes.map { [[$0]] })
                : StoredGeometry(kind: lines.count == 1 ? .lineString : .multiLineString, parts: lines.map { [$0] })
            if !lines.isEmpty, lines.count < segments.count {
                list.warn("a segment of only one fix was left out of the track", line: element.line)
            }
        }
        list.append(feature)
    }

    private static func longestUnwalkedEdge(closing segments: [[Point]]) -> Double? {
        func length(_ path: [Point]) -> Double { Surface.map.length(of: Antimeridian.unwrapped(path)) }
        let gaps = zip(segments, segments.dropFirst() + segments.prefix(1)).map { length($0.suffix(1) + $1.prefix(1)) }
        let least = max(longEdge.meters, longEdge.share * segments.sum(of: length))
        return gaps.filter { $0 > least }.max()
    }
}
