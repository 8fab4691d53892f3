import Foundation
import HandMotion
import LassoFormats
import LassoKit

/// Prints each figure beside a baseline from the same run, for generated traces or those of a given file.
@main
enum Bench {
    @MainActor static func main() {
        do {
            let viewport = try Viewport(
                size: ViewSize(width: 390, height: 844), center: Coordinate(latitude: 52.37, longitude: 4.89), zoom: 15)
            var traces = try CommandLine.arguments.dropFirst().flatMap {
                try Trace.all(inJSON: Data(contentsOf: URL(fileURLWithPath: $0)))
            }
            if CommandLine.arguments.count == 1 { traces = generatedTraces }
            guard !traces.isEmpty else { throw LassoError("there is no trace to measure") }
            for index in traces.indices { traces[index].viewport = traces[index].viewport ?? viewport }

            print("\(traces.count.counting("trace")), GEOS \(geosVersion), one core\n")
            print("| Work | LassoKit | Baseline | The baseline is |\n|---|---|---|---|")
            let drawing = try DrawingFigures(traces: traces).rows()
            for row in try drawing + ScalingFigures(viewport: viewport).rows()
                + EditingFigures(viewport: viewport).rows() + FollowingFigures(viewport: viewport).rows()
                + CleaningFigures.rows()
            {
                print("| \(row.work) | \(text(row.seconds)) | \(text(row.baseline)) | \(row.baselineName) |")
            }
        } catch {
            FileHandle.standardError.write(Data("\(error)\n".utf8))
            exit(1)
        }
    }

    private static var generatedTraces: [Trace] {
        let sorts = GeneratedDrawing.Sort.allCases
        return (0..<3_000).map { Trace(strokes: GeneratedDrawing(sorts[$0 % sorts.count], seed: $0).strokes) }
    }

    private static func text(_ seconds: Double) -> String {
        let (value, unit) =
            seconds < 1e-6 ? (seconds * 1e9, "ns") : seconds < 1e-3 ? (seconds * 1e6, "µs") : (seconds * 1e3, "ms")
        return "\(value.text(decimals: value < 10 ? 1 : 0)) \(unit)"
    }
}
