import Foundation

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
    private var fixes: [Fix] = []
    private var omitted: Set<String> = []

    /// A receiver's error in metres is about this many times its horizontal dilution of precision.
    private static let metersPerDilution: Double = 4
    /// What Android's recorders, OsmAnd, Open GPX Tracker and Core Location's exporters call a fix's accuracy.
    private static let accuracyNames: [String] = [
        "accuracy", "accuracy_horizontal", "hAcc", "hacc", "horizontalAccuracy", "hor_acc",
    ]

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
                let vertex = try Self.vertex(of: element)
                segments[segments.count - 1].append(vertex)
                if tracks != .lines { fixes.append(Self.fix(element, at: vertex.position)) }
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
            (segments, fixes) = ([[]], [])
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

    private static func fix(_ element: XMLTree, at position: Point) -> Fix {
        let stated = element.descendants(among: accuracyNames).first.flatMap { Double($0.text) }
        let accuracy = stated ?? element["hdop"].flatMap { Double($0.text) }.map { $0 * metersPerDilution }
        let time = element["time"].flatMap { time in
            [false, true].lazy.compactMap {
                try? Date.ISO8601FormatStyle(includingFractionalSeconds: $0).parse(time.text)
            }.first
        }
        return Fix(
            position: position, accuracy: accuracy.flatMap { $0.isFinite ? $0 : nil }, time: time?.timeIntervalSince1970
        )
    }

    private mutating func add(_ element: XMLTree, report: JSONObject? = nil, geometry: () throws -> StoredGeometry?) {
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
                var feature = StoredFeature(properties: properties, geometry: try geometry(), line: element.line)
                feature.report = report
                return feature
            })
    }

    private mutating func add(path element: XMLTree, segments: [[StoredVertex]]) {
        let attempt = Result { [tracks, fixes] in
            try element.name == "trk"
                ? Walk<Coordinate>(fixes).flatMap { tracks == .judged && $0.isOneWay ? nil : $0 } : nil
        }
        let walk = (try? attempt.get()) ?? nil
        add(element, report: walk.map { ["walk": $0.report.json] }) {
            guard let walk = try attempt.get() else {
                return StoredGeometry(
                    gathering: segments.map { StoredGeometry($0.count > 1 ? .lineString : .point, parts: [[$0]]) })
            }
            let leftOut = Set(walk.report.fixesLeftOut)
            let used = segments.joined().enumerated().filter { !leftOut.contains($0.offset) }.map(\.element)
            return StoredGeometry(walk.area, drapedOver: Altitudes([used + used.prefix(1)]))
        }
        guard let longest = walk?.report.unwalkedStretches.map({ Surface.map.length(of: $0.map(\.planar)) }).max()
        else { return }
        list.features[list.features.count - 1].warnings = [
            "warning: nobody walked \(Int(longest).grouped) m of the boundary; give --open-tracks if the track is no boundary"
        ]
    }
}

extension WalkReport {
    package var json: JSONValue {
        [
            "areaUncertainty": JSONValue(areaUncertainty), "laps": JSONValue(lapCount),
            "fixesLeftOut": .array(fixesLeftOut.map { JSONValue($0) }),
            "unwalked": .array(unwalkedStretches.map { JSONValue($0.map(\.planar)) }),
        ]
    }
}
