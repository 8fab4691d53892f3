import Foundation
import HandMotion
import LassoKit

/// Looks for the costs that get most trials right, by an evolution strategy on their logarithms.
///
/// What matters is whole drawings, not samples, and that count has no gradient.
struct CostSearch {
    private(set) var trials: [Trial]

    /// The share of samples at which a drawing counts as half right, and how sharply that falls off.
    private static let rightShare: [Trial.Sort: Double] = [.careful: 0.95, .hasty: 0.92, .sketch: 0.9, .tracing: 0.95]
    private static let softness: Double = 0.025
    private static let offspring: Int = 12
    private static let parents: Int = 4

    /// Where the search starts: hands that stray 3, 6 and 11 points.
    private static var start: MatchingCosts {
        var costs = MatchingCosts.fitted
        costs.hands = [3, 6, 11].map { (stray: Double) in
            MatchingCosts.Hand(
                free: 1.3, onGuide: 0.1 + 0.4 * log(stray / 3), squaredDistance: 0.3 / (stray * stray), drift: 0.5,
                squaredDrift: 0.02, detour: 0.15, switching: 10 + 2.5 * stray)
        }
        (costs.freeTurn, costs.freeWideTurn) = (4, 2)
        (costs.turnEase, costs.junction) = (0.7, 0.8)
        (costs.shapeWeight, costs.shapeMargin) = (0.25, 1.7)
        return costs
    }

    private static func costs(at steps: [Double]) -> MatchingCosts {
        var costs = start
        var rest = steps[...]
        func vary(_ value: inout Double) { value = (value * exp(rest.popFirst() ?? 0)).rounded(decimals: 5) }
        for index in costs.hands.indices {
            for cost in [
                \MatchingCosts.Hand.free, \.onGuide, \.squaredDistance, \.drift, \.squaredDrift, \.detour, \.switching,
            ] {
                vary(&costs.hands[index][keyPath: cost])
            }
        }
        for cost in [
            \MatchingCosts.freeTurn, \.freeWideTurn, \.turnEase, \.junction, \.shapeWeight, \.shapeMargin,
        ] { vary(&costs[keyPath: cost]) }
        return costs
    }

    mutating func fitted(generations: Int) -> MatchingCosts {
        var random = SeededRandom(seed: 1)
        var mean = [Double](repeating: 0, count: 7 * Self.start.hands.count + 6)
        for generation in 0..<generations {
            let spread = 0.6 * pow(0.2, Double(generation) / Double(generations))
            let tried = (0..<Self.offspring / 2).flatMap { _ in
                let step = mean.map { _ in random.number(in: -spread...spread) }
                return [zip(mean, step).map(+), zip(mean, step).map(-)]
            }
            let best = tried.map { (steps: $0, merit: merit(of: Self.costs(at: $0))) }.sorted { $0.merit > $1.merit }
                .prefix(Self.parents)
            mean = mean.indices.map { index in best.sum { $0.steps[index] } / Double(Self.parents) }
        }
        return Self.costs(at: mean)
    }

    /// A table of the share of drawings that are right, with a lasso and with `auto`.
    mutating func scorecard(at costs: MatchingCosts) -> String {
        let scores = trials.indices.map { (trial: trials[$0], score: trials[$0].score(at: costs)) }
        return trials.map(\.network).uniqued().flatMap { network in
            trials.map(\.sort).uniqued().map { sort in
                let own = scores.filter { $0.trial.network == network && $0.trial.sort == sort }.map(\.score)
                func percent(_ count: Int, of all: Int) -> String {
                    (100 * Double(count) / Double(max(all, 1))).text(decimals: 1) + "%"
                }
                let preferences = own.compactMap(\.preference)
                return
                    "\(network), \(sort): \(percent(own.count { $0.rightShare >= 0.9 }, of: own.count)) of \(own.count) right; "
                    + "auto follows \(percent(preferences.count { $0 > 0 }, of: preferences.count)) of the \(preferences.count) that look like a shape"
            }
        }.joined(separator: "\n")
    }

    private mutating func merit(of costs: MatchingCosts) -> Double {
        func logistic(_ value: Double) -> Double { 1 / (1 + exp(-value)) }
        return trials.indices.sum { index in
            let sort = trials[index].sort
            let score = trials[index].score(at: costs)
            let right = logistic((score.rightShare - (Self.rightShare[sort] ?? 1)) / Self.softness)
            let follows = score.preference.map { logistic($0 / (2 * Self.softness)) }
            // Spoiling what somebody drew carefully is worse than not helping with what they drew hastily.
            switch sort {
            case .careful: return 2.5 * right + 0.5 * right * (follows ?? 1)
            case .hasty: return right + 0.5 * right * (follows ?? 1)
            case .tracing: return 4 * right
            case .sketch: return right + 1 - (follows ?? 0)
            }
        }
    }
}
