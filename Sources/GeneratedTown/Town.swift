import Foundation
import LassoKit

/// A generated town with winding streets, a river and a park, for trying guides where there is no real map.
package struct Town {
    package static let center: Coordinate = Coordinate(latitude: 52.37, longitude: 4.89)
    package static let streetStyle: OverlayStyle = OverlayStyle(
        stroke: OverlayColor(rgb: 0x9AA0A8, opacity: 0.55), lineWidth: 3)
    /// The distance between streets, in metres.
    private static let block: Double = 210

    /// How many blocks it reaches from its centre.
    private let reach: Int

    package init(reach: Int) { self.reach = reach }

    /// Where a place on the plain grid of streets lies once that has been bent. The units are blocks, east and north.
    package static func position(_ x: Double, _ y: Double) -> Coordinate {
        let east = x + 0.2 * sin(1.3 * y + 0.6) + 0.07 * sin(3.1 * y + x) + 0.12 * sin(1.9 * x)
        let north = y + 0.22 * sin(1.1 * x - 0.4) + 0.06 * sin(3.7 * x + y) + 0.1 * sin(2.3 * y)
        let unit = Surface.map.unitLengths(near: center.planar)
        return Coordinate(
            planar: (center.planar + Vector(dx: east * block / unit.dx, dy: north * block / unit.dy)).rounded(
                decimals: 6))
    }

    /// The ground, and over it the streets, which are the layer `streets`.
    package func model() throws -> OverlayModel<Coordinate> {
        var model = OverlayModel<Coordinate>()
        let edge = Double(reach)
        let grounds: [(id: OverlayID, corners: [(Double, Double)], color: UInt32)] = [
            ("river", [(-edge, -1.72), (edge, -1.72), (edge, -1.28), (-edge, -1.28)], 0x74B9E7),
            ("park", [(0, 0), (2, 0), (2, 2), (0, 2)], 0x7BC67B),
        ]
        for (id, corners, color) in grounds {
            var ground = Overlay(id: id, try .polygon(boundary: path(through: corners + corners.prefix(1))))
            ground.style = OverlayStyle(stroke: .clear, lineWidth: 0, fill: OverlayColor(rgb: color, opacity: 0.4))
            ground.layer = "ground"
            model.add(ground)
        }
        model.setStyle(Self.streetStyle, layer: "streets")
        model.replace(
            layer: "streets",
            with: try streets.enumerated().map { Overlay(id: "street-\($0 + 1)", try .polyline(path(through: $1))) })
        return model
    }

    /// No street runs through the park.
    private var streets: [[(Double, Double)]] {
        let edge = Double(reach)
        return (-reach...reach).flatMap { number -> [[(Double, Double)]] in
            let line = Double(number)
            let spans = number == 1 ? [(-edge, 0), (2, edge)].filter { $0.0 < $0.1 } : [(-edge, edge)]
            return spans.flatMap { [[(line, $0), (line, $1)], [($0, line), ($1, line)]] }
        } + [[(-edge, edge), (0, 0)]]
    }

    private func path(through corners: [(Double, Double)]) -> [Coordinate] {
        let points = corners.map(Point.init)
        let fine = zip(points, points.dropFirst()).flatMap { start, end -> [Point] in
            let box = Box([start, end])
            return MeasuredPath([start, end]).samples(count: Int(max(box.width, box.height) * 6) + 1)
        }
        return fine.withoutRepeats.map { Self.position($0.x, $0.y) }
    }
}
