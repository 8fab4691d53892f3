import Foundation
import GeneratedTown
import HandMotion
import LassoFormats
import LassoKit
import LassoRender

/// Writes Traces/ and Examples/ under the current folder. All of it is generated, from fixed seeds.
@main
enum MakeExamples {
    static func main() throws {
        let examples = try ExampleTraces()
        try write(examples.rough.json.utf8, to: "Examples/rough.json")
        try write((try Town(reach: 3).model().geoJSON(id: "town") + "\n").utf8, to: "Examples/town.geojson")
        try write(townTiles().archive(attribution: "A generated town"), to: "Examples/town.pmtiles")
        for trace in try examples.all + [examples.followed()] {
            try write(trace.json.utf8, to: "Traces/\(trace.id ?? "").json")
        }
        try write(Animation().svg().utf8, to: "docs/images/drawing.svg")
        try write(Walks.sheet().png(scale: 1.5), to: "docs/images/walks.png")
        let zones = try Zones()
        try write(zones.geoJSON.utf8, to: "Examples/zones.geojson")
        try write(zones.beforeAndAfter().png(scale: 1.5), to: "docs/images/clean.png")
        let park = try Park()
        try write((try park.model().geoJSON(id: "park") + "\n").utf8, to: "Examples/park.geojson")
        try write(park.plan.png(scale: 1.5), to: "Examples/park.png")
        try write(park.search.json.utf8, to: "Examples/search.json")
        try write(park.placesCSV.utf8, to: "Examples/places.csv")
        try write(try StoredFields.geoJSON().utf8, to: "Examples/fields.geojson")
    }

    /// The town in the OpenMapTiles schema, with every third street a main road.
    private static func townTiles() throws -> GeneratedTiles {
        GeneratedTiles(
            try Town(reach: 3).model().overlays.enumerated().map { index, overlay in
                let path = overlay.geometry.linework[0].map(Coordinate.init(planar:))
                return switch overlay.id {
                case "river": GeneratedTiles.Feature("water", ["class": "river"], path, isPolygon: true)
                case "park": GeneratedTiles.Feature("landcover", ["class": "grass"], path, isPolygon: true)
                default:
                    GeneratedTiles.Feature("transportation", ["class": index % 3 == 0 ? "secondary" : "minor"], path)
                }
            })
    }

    private static func write(_ bytes: some Sequence<UInt8>, to path: String) throws {
        try Data(bytes).write(to: URL(fileURLWithPath: path))
    }
}
