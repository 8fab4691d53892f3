import Foundation
import HandMotion
import LassoKit
import LassoTiles

/// What following costs with many guides loaded, beside what it costs with few.
struct FollowingFigures {
    let viewport: Viewport

    /// Streets are this many points apart, with this many segments from one junction to the next.
    private static let block: Double = 50
    private static let segmentsPerBlock: Int = 5

    func rows() throws -> [Row] {
        let few = streets(segments: 2_000)
        let many = streets(segments: 200_000)
        let amongMany = try lifts(with: Guides(paths: many))
        let amongFew = try lifts(with: Guides(paths: few))
        let onTiles = try lifts(with: tiles(of: streets(segments: 20_000)))
        return [
            Row(
                "Finger up to overlay on loaded tiles with pavements, 99th percentile", onTiles.percentile(0.99),
                against: onTiles.percentile(0.5), "the median"),
            Row(
                "Finger up to overlay with 200,000 guide segments, median", amongMany.percentile(0.5),
                against: amongFew.percentile(0.5), "with 2,000"),
            Row(
                "The same, 99th percentile", amongMany.percentile(0.99), against: amongFew.percentile(0.99),
                "with 2,000"),
            Row(
                "Load a guide segment, of 200,000", try best { try time { try Guides(paths: many) } } / 200_000,
                against: try best { try time { try Guides(paths: few) } } / 2_000, "of 2,000"),
        ]
    }

    private static func point(_ x: Double, _ y: Double) -> Point {
        Point(x: 195 + block * x + 6 * sin(2 * y), y: 422 + block * y + 6 * sin(2 * x))
    }

    private func streets(segments: Int) -> [[Coordinate]] {
        let half = Int((Double(segments / Self.segmentsPerBlock / 2).squareRoot() / 2).rounded())
        let steps = (-half * Self.segmentsPerBlock...half * Self.segmentsPerBlock).map {
            Double($0) / Double(Self.segmentsPerBlock)
        }
        let lines = (-half...half).map(Double.init).flatMap { line in
            [steps.map { Self.point(line, $0) }, steps.map { Self.point($0, line) }]
        }
        return lines.map { $0.compactMap(viewport.coordinate) }
    }

    /// Every third line is a main road, and each has a pavement on both sides.
    private func tiles(of streets: [[Coordinate]]) throws -> Guides<Coordinate> {
        let features = streets.enumerated().flatMap { index, street in
            [GeneratedTiles.Feature("transportation", ["class": index % 3 == 0 ? "primary" : "minor"], street)]
                + [-1e-4, 1e-4].map { shift in
                    let pavement = street.map {
                        Coordinate(latitude: $0.latitude + shift, longitude: $0.longitude + shift)
                    }
                    return GeneratedTiles.Feature("transportation", ["class": "path"], pavement)
                }
        }
        let file = FileManager.default.temporaryDirectory.appendingPathComponent("\(UUID()).pmtiles")
        try Data(GeneratedTiles(features).archive()).write(to: file)
        defer { try? FileManager.default.removeItem(at: file) }
        let guides = Guides.streets(from: try .archive(at: file))
        _ = try lifts(with: guides)
        return guides
    }

    private func lifts(with guides: Guides<Coordinate>) throws -> [Double] {
        try (0..<300).map { seed in
            var hand = Hand.anyone(seed: seed)
            let district = Box(
                x: -3, y: -3, width: Double(hand.random.integer(in: 3...6)),
                height: Double(hand.random.integer(in: 3...6)))
            let touches = hand.circle(
                MeasuredPath(district.corners.closed).samples(count: 120).map { Self.point($0.x, $0.y) }
            ).touches()
            var pad = Sketchpad(viewport: viewport, tool: .lasso)
            for touch in touches.dropLast() { try pad.handle(touch) }
            pad.guides = guides
            return try time { for touch in touches.suffix(1) { try pad.handle(touch) } }
        }
    }
}
