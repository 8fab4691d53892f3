/// The places on the guides where each sample of a stroke may have been meant, and the likeliest way through them.
///
/// It is Viterbi's algorithm on a hidden Markov model with an off-guide state (Newson and Krumm 2009; Haunert and
/// Budig 2012).
package struct Trellis {
    /// One reading of the stroke.
    package struct Match {
        /// For each sample, the number of its candidate, or `nil` where it is free.
        package var choices: [Int?]
        /// The mean cost of a sample.
        package var cost: Double
    }

    /// A place where a sample may have been meant, and what its guide's rank costs.
    private struct Candidate {
        let spot: GuideNetwork.Spot
        let rank: GuideRank?
        let handicap: Double
    }

    /// One sample, and the step to it from the one before.
    private struct Column {
        let candidates: [Candidate]
        let inkStep: Double
        let inkTurn: Double
        let wideTurn: Double
        /// Where its pairs of candidates begin in `detours`.
        let firstPair: Int
    }

    private var columns: [Column] = []
    /// Routing is dear, so each is NaN until some hand needs it.
    private var detours: [Double] = []
    private(set) var router: Router
    /// Samples that are matched again before the first and after the last.
    private let lap: Int
    /// How much looser than by default a stroke may be.
    private let scale: Double

    /// How far from a sample its guide may lie, in points, at a scale of 1.
    package static let reach: Double = 42
    private static let mostCandidates: Int = 14
    /// A closed stroke is matched this many samples past its join either way, so that the join is like any other place.
    private static let longestLap: Int = 16
    /// The longest way along the guides from one sample to the next: round a spur that the hand cut off.
    private static let longestDetour: Double = 108

    init(samples: [Point], step: Double, isClosed: Bool, on network: GuideNetwork, scale: Double) {
        router = Router(network, longest: Self.longestDetour * scale + step)
        lap = isClosed ? min(Self.longestLap, samples.count) : 0
        self.scale = scale
        let spots = samples.map { network.spots(near: $0, within: Self.reach * scale) }
        let linkCounts = spots.filter { !$0.isEmpty }.map { Double(Set($0.map(\.link)).count) }
        let links = linkCounts.reduce(0, +) / Double(max(linkCounts.count, 1))
        let candidates = spots.map { Self.candidates(at: $0, within: Self.reach * scale, among: links, in: network) }
        func sample(_ index: Int) -> Point {
            isClosed ? samples[cyclic: index] : samples[index.clamped(to: 0...samples.count - 1)]
        }
        var pairCount = 0
        for index in -lap..<samples.count + lap {
            let here = candidates[(index + samples.count) % samples.count]
            func turn(over span: Int) -> Double {
                abs((sample(index) - sample(index - span)).turn(to: sample(index + span) - sample(index)))
            }
            let pairs = here.count * (columns.last?.candidates.count ?? 0)
            columns.append(
                Column(
                    candidates: here, inkStep: sample(index).distance(to: sample(index - 1)), inkTurn: turn(over: 2),
                    wideTurn: turn(over: 5),
                    firstPair: pairCount))
            pairCount += pairs
        }
        detours = Array(repeating: .nan, count: pairCount)
    }

    /// The steps from a sample to each of its candidates.
    package func offsets(at sample: Int) -> [Vector] { columns[lap + sample].candidates.map(\.spot.offset) }

    package func spots(of match: Match) -> [GuideNetwork.Spot?] {
        zip(columns.dropFirst(lap), match.choices).map { column, choice in choice.map { column.candidates[$0].spot } }
    }

    /// The cheapest reading, by whichever hand explains the ink best.
    package mutating func match(at given: MatchingCosts) -> Match {
        var best = Match(choices: [], cost: .infinity)
        let costs = router.network.links.contains { $0.rank != nil } ? given.amongRankedGuides : given
        for hand in costs.hands {
            let match = match(by: hand, at: costs)
            if match.cost < best.cost { best = match }
        }
        return best
    }

    /// In each column, state 0 is free and state *n* is candidate *n* − 1.
    private mutating func match(by hand: MatchingCosts.Hand, at costs: MatchingCosts) -> Match {
        let width = Self.mostCandidates + 1
        var origins = [UInt8](repeating: 0, count: width * columns.count)
        var before = [Double](repeating: 0, count: width)
        var totals = before
        var earlier: [Candidate] = []
        var cheapest = 0
        for (index, column) in columns.enumerated() {
            let joining = index == 0 ? 0 : before[0] + hand.switching
            let leaves = before[cheapest] + hand.switching < before[0]
            origins[index * width] = UInt8(leaves ? cheapest : 0)
            totals[0] =
                (leaves ? before[cheapest] + hand.switching : before[0]) + hand.free + costs.freeTurn * column.inkTurn
                + costs.freeWideTurn * column.wideTurn
            let weight = 1 / (1 + costs.turnEase * column.inkTurn)
            cheapest = 0
            for (number, candidate) in column.candidates.enumerated() {
                let spot = candidate.spot
                var least = joining
                for previous in earlier.indices where before[previous + 1] < least {
                    let start = earlier[previous].spot
                    let drift = (spot.offset - start.offset).length / scale
                    var total = before[previous + 1] + weight * drift * (hand.drift + drift * hand.squaredDrift)
                    if start.link != spot.link {
                        total += costs.junction(
                            from: earlier[previous].rank, to: candidate.rank,
                            bend: abs(start.direction.cross(spot.direction)), inkTurn: column.inkTurn)
                    }
                    guard total < least else { continue }
                    let pair = column.firstPair + number * earlier.count + previous
                    if detours[pair].isNaN {
                        detours[pair] = abs(router.length(from: start, to: spot) - column.inkStep) / scale
                    }
                    total += weight * hand.detour * detours[pair]
                    guard total < least else { continue }
                    least = total
                    origins[index * width + number + 1] = UInt8(previous + 1)
                }
                totals[number + 1] =
                    least + hand.onGuide + candidate.handicap + hand.squaredDistance * spot.offset.squaredLength
                    / (scale * scale)
                if totals[number + 1] < totals[cheapest] { cheapest = number + 1 }
            }
            swap(&before, &totals)
            earlier = column.candidates
        }

        var state = cheapest
        let backwards = columns.indices.reversed().map { index -> Int? in
            defer { state = Int(origins[index * width + state]) }
            return state == 0 ? nil : state - 1
        }
        return Match(
            choices: backwards.dropFirst(lap).dropLast(lap).reversed(), cost: before[cheapest] / Double(columns.count))
    }

    /// The nearest place on each link comes before further places on the same one, and a high rank before a low one.
    /// A junction is needed only once.
    private static func candidates(
        at spots: [GuideNetwork.Spot], within reach: Double, among links: Double, in network: GuideNetwork
    ) -> [Candidate] {
        let street = spots.first { [.main, .street].contains(network.links[$0.link].rank) }?.distance ?? .infinity
        var all = spots.map { spot in
            let rank = network.links[spot.link].rank
            return Candidate(
                spot: spot, rank: rank,
                handicap: rank?.cost(pointSize: network.plane.pointSize, besideStreetAt: street, among: links) ?? 0)
        }
        func remoteness(_ candidate: Candidate) -> Double { candidate.spot.distance + 2 * reach * candidate.handicap }
        if all.contains(where: { $0.rank != nil }) { all.sort { remoteness($0) < remoteness($1) } }
        var nodes: [Int] = []
        var nearest: [Candidate] = []
        var further: [Candidate] = []
        for candidate in all where nearest.count < mostCandidates {
            if let node = network.node(at: candidate.spot) {
                guard !nodes.contains(node) else { continue }
                nodes.append(node)
            }
            if nearest.contains(where: { $0.spot.link == candidate.spot.link }) {
                further.append(candidate)
            } else {
                nearest.append(candidate)
            }
        }
        return nearest + further.prefix(mostCandidates - nearest.count)
    }
}
