import GeneratedTown
import HandMotion
import LassoFormats
import LassoKit
import LassoRender

/// Zones of the generated town, as if each had been clicked alone along its streets.
struct Zones {
    private let areas: [Area<Coordinate>]

    init() throws {
        var random = SeededRandom(seed: 3)
        let blocks: [[(Double, Double)]] = [
            [(-2, -1), (0, -1), (0, 0), (-2, 0)], [(0, -1), (1, -1), (1, 0), (0, 0)],
            [(1, -1), (3, -1), (3, 1), (2, 1), (2, 0), (1, 0)],
            [(0, 0), (2, 0), (2, 2), (0, 2)], [(-2, 0), (0, 0), (0, 1), (-2, 1)], [(-2, 1), (0, 1), (0, 3), (-2, 3)],
            [(2, 1), (3, 1), (3, 3), (0, 3), (0, 2), (2, 2)],
        ]
        areas = try blocks.map { corners in
            let outline = MeasuredPath(Ideal.points(corners).closed)
            return try Area(
                shell: outline.samples(count: Int(outline.length * 2) + 1).dropLast().map { place in
                    let click = place + Vector(angle: random.angle()) * random.number(in: 0.02...0.06)
                    return Town.position(click.x, click.y)
                })
        }
    }

    var geoJSON: String {
        let features = areas.enumerated().map { index, area in
            #"{"type":"Feature","id":"zone-\#(index + 1)","properties":{"name":"Zone \#(index + 1)"},"geometry":\#(area.geoJSON)}"#
        }
        return "{\"type\":\"FeatureCollection\",\"features\":[\n\(features.joined(separator: ",\n"))\n]}\n"
    }

    func beforeAndAfter() throws -> Scene {
        var cleaner = LayerCleaner<Coordinate>()
        cleaner.gapWidth = 30
        return try ContactSheet(layer: areas, faults: cleaner.faults(in: areas), cleaned: cleaner.clean(areas)).scene
    }
}
