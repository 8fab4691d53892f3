import Foundation
import LassoFormats
import LassoKit

/// What the costs are fitted to, sorted out of any number of files by what each record holds.
struct Corpus {
    struct Tracing {
        let line: [Point]
        let ink: [Point]
    }

    private(set) var tracings: [Tracing] = []
    /// For each tracing, how far the finger was to one side of the line at each point of its way.
    private(set) var errors: [[Double]] = []
    /// People's circles and rectangles of one stroke.
    private(set) var sketches: [[Point]] = []
    private(set) var networks: [Network] = []

    /// Its turns lie so close that the side to which a finger strayed is unknown.
    private static let ambiguousFigure: String = "spiral"
    /// Errors are smoothed over this many points to either side, which takes out the jumps at a line's corners.
    private static let smoothing: Int = 12

    init(paths: some Sequence<String>) throws {
        for path in paths {
            var lines: [[Point]] = []
            try RecordStream(bytes: Data(contentsOf: URL(fileURLWithPath: path))).forEachJSONValue { json in
                if json["type"] != nil {
                    lines += try OverlayModel<Coordinate>(geoJSON: json.line).overlays.flatMap(\.geometry.linework)
                } else if json["line"] != nil {
                    takeTracing(json)
                } else if ["circle", "ellipse", "rectangle"].contains(json["label"]?.string) {
                    let strokes = try Trace(json: json.json.utf8).strokes()
                    if strokes.count == 1 { sketches += strokes }
                }
            }
            if !lines.isEmpty {
                networks.append(try Network(name: URL(fileURLWithPath: path).lastPathComponent, degrees: lines))
            }
        }
    }

    private mutating func takeTracing(_ json: JSONValue) {
        func path(_ key: String) -> [Point] {
            (json[key]?.array ?? []).map { Point(x: $0.array?.first?.number ?? 0, y: $0.array?.last?.number ?? 0) }
        }
        func evenly(_ path: [Point]) -> [Point] { MeasuredPath(path).samples(count: Int(path.length) + 2) }
        let tracing = Tracing(line: path("line"), ink: path("points"))
        tracings.append(tracing)
        guard json["figure"]?.string?.contains(Self.ambiguousFigure) != true else { return }
        let (line, ink) = (evenly(tracing.line), evenly(tracing.ink))
        let signed = zip(ink, ink.dropFirst()).map { here, next -> Double in
            let offset = (line.min { $0.distance(to: here) < $1.distance(to: here) } ?? here) - here
            return (next - here).cross(offset) < 0 ? -offset.length : offset.length
        }
        let width = 2 * Self.smoothing + 1
        guard signed.count > width else { return }
        errors.append((0...signed.count - width).map { signed[$0..<$0 + width].reduce(0, +) / Double(width) })
    }
}
