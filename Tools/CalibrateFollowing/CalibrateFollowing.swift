import Foundation
import LassoKit

/// Fits the costs of following to networks of real streets or boundaries, people's tracings, and their sketches.
///
/// The costs go to standard output as Swift source. Their score on other strokes goes to standard error. Without
/// tracings or sketches, generated hands stand in.
@main
enum CalibrateFollowing {
    private static let generations: Int = 60
    /// Chance gives no usable trial this many times in a row only if the network has none.
    private static let mostAttempts: Int = 200

    static func main() {
        do {
            let arguments = CommandLine.arguments.dropFirst()
            let corpus = try Corpus(paths: arguments.dropFirst())
            guard let count = arguments.first.flatMap(Int.init), count > 0, !corpus.networks.isEmpty else {
                throw LassoError(
                    "usage: CalibrateFollowing TRIALS NETWORKS… [TRACINGS…] [LABELLED-TRACES…] > FittedCosts.swift")
            }
            var search = CostSearch(trials: try trials(0..<count, of: corpus) + corpus.tracings.compactMap(Trial.init))
            let costs = search.fitted(generations: generations)
            var check = CostSearch(trials: try trials(count..<2 * count, of: corpus))
            note("Strokes that were held out:\n" + check.scorecard(at: costs))
            print(source(of: costs))
        } catch {
            note("\(error)")
            exit(1)
        }
    }

    private static func trials(_ numbers: Range<Int>, of corpus: Corpus) throws -> [Trial] {
        try corpus.networks.flatMap { network in
            try [Trial.Sort.careful, .hasty, .sketch].enumerated().flatMap { index, sort in
                try numbers.compactMap { number in
                    for attempt in 0..<mostAttempts {
                        let seed = (number * Trial.Sort.allCases.count + index) * mostAttempts + attempt
                        if let trial = try Trial(
                            sort, on: network, from: corpus, seed: seed, isCut: number.isMultiple(of: 2))
                        {
                            return trial
                        }
                    }
                    return nil
                }
            }
        }
    }

    private static func source(of costs: MatchingCosts) -> String {
        let hands = costs.hands.map {
            """
                        Hand(
                            free: \($0.free), onGuide: \($0.onGuide), squaredDistance: \($0.squaredDistance), drift: \($0.drift),
                            squaredDrift: \($0.squaredDrift), detour: \($0.detour), switching: \($0.switching)),
            """
        }
        return """
            // Written by `make calibrate-following`.

            extension MatchingCosts {
                package static let fitted: MatchingCosts = MatchingCosts(
                    hands: [
            \(hands.joined(separator: "\n"))
                    ], freeTurn: \(costs.freeTurn), freeWideTurn: \(costs.freeWideTurn), turnEase: \(costs.turnEase),
            junction: \(costs.junction), shapeWeight: \(costs.shapeWeight), shapeMargin: \(costs.shapeMargin))
            }
            """
    }

    private static func note(_ text: String) { FileHandle.standardError.write(Data((text + "\n").utf8)) }
}
