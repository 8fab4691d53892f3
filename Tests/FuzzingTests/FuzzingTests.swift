import Fuzzing
import HandMotion
import TestSupport
import Testing

struct FuzzingTests {
    /// Inputs that once failed, each named after its target.
    @Test(arguments: Project.files(in: "Tests/Fixtures/Findings", ending: ""))
    func pastFindingsStayFixed(name: String) throws {
        let target = try #require(FuzzTarget(rawValue: String(name.prefix { $0 != "-" })))
        let bytes = Array(try Project.data("Tests/Fixtures/Findings/\(name)"))
        #expect(throws: Never.self) { try target.run(bytes) }
    }

    @Test(arguments: [
        (FuzzTarget.trace, "trace-v1.json"), (.json, "trace-v1.json"), (.geojson, "document-v1.geojson"),
        (.wkt, "shapes.wkt"), (.plist, "park.plist"), (.csv, "drawings.tsv"), (.kml, "plots.kml"), (.gpx, "walk.gpx"),
        (.polyline, "shapes.wkt"), (.image, "dot.png"), (.sketchpad, "shapes.wkt"), (.layer, "dot.png"),
        (.mvt, "town.mvt"), (.pmtiles, "../../Examples/town.pmtiles"),
    ])
    func damagedFilesBreakNoPromise(target: FuzzTarget, fixture: String) throws {
        let whole = Array(try Project.data("Tests/Fixtures/\(fixture)"))
        var random = SeededRandom(seed: 1)
        for _ in 0..<60 {
            var bytes = whole
            for _ in 0..<random.integer(in: 1...4) {
                bytes[random.integer(in: 0...bytes.count - 1)] = random.pick(whole)
            }
            #expect(throws: Never.self) { try target.run(bytes) }
        }
    }
}
