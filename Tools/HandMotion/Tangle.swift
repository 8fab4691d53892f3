import Foundation
import LassoKit

/// A way in which a lasso stroke goes wrong, or only looks as if it had, with the region that it means.
package enum Tangle: String, CaseIterable, Sendable {
    case gap, overshoot, laps, retraced, spike, star, band, strip, neck
    case runUp = "run-up"
    case figureEight = "figure-eight"
    case innerLoop = "inner-loop"
    case cornerLoops = "corner-loops"

    /// The path that the hand follows, and polygons whose union is meant. Both lie about the origin.
    package func ideal(random: inout SeededRandom) -> (path: [Point], meant: [RawPolygon]) {
        let blob = Ideal.neighbourhood(radius: 100, lumpiness: 0.07, random: &random)
        let start = blob[0]
        switch self {
        case .gap:
            let part = Array(blob.prefix(random.integer(in: 195...220)))
            return (part, [[part]])
        case .overshoot:
            return ([start + Vector(dx: 30, dy: -45)] + blob.closed + [start + Vector(dx: 35, dy: 50)], [[blob]])
        case .runUp:
            return ([start + Vector(dx: random.number(in: 40...70), dy: -110)] + blob.closed, [[blob]])
        case .laps:
            let path = Ideal.polar(turns: random.number(in: 2...3)) { 100 + 5 * sin(1.5 * $0) }
            return (path, [[Ideal.ellipse(206, 206)]])
        case .retraced:
            let there = Array(blob.prefix(228))
            return (there + there.reversed(), [[there]])
        case .spike:
            let foot = blob[120]
            let tip = foot + Vector(dx: -random.number(in: 40...60), dy: 0)
            return (Array(blob[...120]) + [tip] + blob.closed[120...], [[blob]])
        case .figureEight:
            let eight = Ideal.eight(280, random.number(in: 110...160))
            return (eight.closed, [[Array(eight[60..<180])], [Array(eight[180...] + eight[..<60])]])
        case .innerLoop:
            let snail = Ideal.polar { 60 + 130 * cos($0) }.map { $0 + Vector(dx: -90, dy: 0) }
            return (snail, [[Array(snail[162...] + snail[1...78])]])
        case .star:
            let outline = (0..<10).map {
                Point.zero + Vector(angle: (36 * Double($0) - 90).radians) * ($0.isMultiple(of: 2) ? 130 : 49.7)
            }
            return (Ideal.star(radius: 130).closed, [[outline]])
        case .cornerLoops:
            let corners = Ideal.rectangle(220, 170)
            let loops = corners.enumerated().flatMap { index, corner in
                let facing = Double(index - 1) * .pi / 2
                let center = corner + Vector(angle: facing - .pi / 4) * 10
                return (0...30).map { center + Vector(angle: facing + .pi / 2 - Double($0) * .pi / 20) * 7 }
            }
            return ([Point(x: -110, y: 0)] + loops + [Point(x: -110, y: 0)], [[corners]])
        case .band:
            let outer = Ideal.polar(turns: 1.08) { 128 + $0 }
            let inner = Ideal.polar(turns: 1.08) { 62 + $0 }
            return (outer + inner.reversed() + [outer[0]], [[Ideal.ellipse(262, 262), Ideal.ellipse(130, 130)]])
        case .strip:
            let strip = Ideal.rectangle(300, random.number(in: 22...30))
            return (strip.closed, [[strip]])
        case .neck:
            let half = Ideal.points([(40, -9), (50, -60), (150, -60), (150, 60), (50, 60), (40, 9)])
            let dumbbell = half + half.map { Point(x: -$0.x, y: -$0.y) }
            return (Array(dumbbell[2...] + dumbbell[...2]), [[dumbbell]])
        }
    }
}
