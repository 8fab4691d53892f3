import HandMotion
import LassoFormats
import LassoKit

/// Polygons as a back end might find them stored: one sound, and the others broken in different ways.
enum StoredFields {
    static func geoJSON() throws -> String {
        let view = try Viewport(
            size: ViewSize(width: 390, height: 844), center: Coordinate(latitude: 52.2, longitude: 5.1), zoom: 16)
        var hand = Hand(seed: 7)
        hand.stride = 12
        let square = Ideal.rectangle(200, 160)
        let shifted = Ideal.rectangle(120, 90).placed(at: Point(x: 90, y: 60))
        let pier = Ideal.points([(-20, 80), (-20, 135), (-24, 135), (-24, 80)])
        let flaw = Ideal.points([(0, -80), (8, -84), (2, -84), (10, -80)])
        let slip = Ideal.points([(-100, -60), (90, -80), (100, 70), (0, 90), (14, -130), (-8, 90), (-90, 70)])
        var walk = hand.follow(square.closed).dropLast()
        walk[8] = Point(x: 20, y: 150)
        let fields: [(id: String, polygons: [RawPolygon])] = [
            ("sound", [[Ideal.ell(220, 180).reversed()]]),
            ("bow-tie", [[[square[0], square[2], square[1], square[3]]]]),
            ("freehand", [[hand.follow(Tangle.overshoot.ideal(random: &hand.random).path)]]),
            ("surveyed-pier", [[[square[0]] + flaw + square[1...2] + pier + [square[3]]]]),
            ("stray-click", [[slip]]),
            ("wild-fix", [[Array(walk)]]),
            (
                "hole-over-edge",
                [[square.reversed(), Ideal.rectangle(80, 60).placed(at: Point(x: Box(square).maxX - 37, y: 0))]]
            ),
            ("hole-outside", [[square.reversed(), Ideal.rectangle(50, 50).placed(at: Point(x: 160, y: 0))]]),
            ("overlapping-parts", [[square.reversed()], [shifted.reversed()]]),
        ]
        func positions(_ ring: Ring, ofField number: Int) -> JSONValue {
            let middle = Point(x: 400 * Double(number % 3), y: 330 * Double(number / 3))
            return JSONValue(
                ring.placed(at: middle).closed.compactMap { view.coordinate(at: $0)?.planar.rounded(decimals: 6) })
        }
        let features = fields.enumerated().map { number, field in
            let parts = field.polygons.map { JSONValue.array($0.map { positions($0, ofField: number) }) }
            let geometry: JSONObject = [
                "type": .string(parts.count == 1 ? "Polygon" : "MultiPolygon"),
                "coordinates": parts.count == 1 ? parts[0] : .array(parts),
            ]
            return JSONValue.object([
                "type": .string("Feature"), "id": .string(field.id), "properties": .object([:]),
                "geometry": .object(geometry),
            ]).json
        }
        return "{\"type\":\"FeatureCollection\",\"features\":[\n\(features.joined(separator: ",\n"))\n]}\n"
    }
}
