/// Cuts thin dead ends off a ring: the places where the finger went out and came back the same way.
///
/// From each sharp tip it zips the two sides together. A spike's sides then part abruptly, which tells it from an
/// acute corner or a tapering tip, whose sides part gradually. A neck has no tip, and a strip is too wide, so both stay.
struct Spikes {
    /// One dead end, as a span of distance along the ring.
    struct Spike {
        let span: ClosedRange<Double>
        let tip: Point
    }

    /// Two places on the ring, one on each side of a tip.
    private struct Zipper {
        let behind: Double
        let ahead: Double
        let width: Double

        /// The ring's length between the two, by way of the tip.
        var length: Double { ahead - behind }
    }

    private let path: MeasuredPath
    private let tolerances: Tolerances

    /// More of the ring than this share is the outline itself.
    private static let longestShare: Double = 0.7
    /// A spike's sides part to twice its width before the zipped length has grown by this factor.
    private static let partingGrowth: Double = 1.45
    /// A tip tapers if its outer half is narrower than this share of its inner half.
    private static let taperRatio: Double = 0.6
    /// However long the ring, it is zipped in at most this many steps.
    private static let mostSteps: Double = 20_000
    /// How much of two steps the side behind the tip may take.
    private static let sharesBehind: [Double] = [1, 1.5, 0.5]

    /// The ring without those of its spikes that are accidents, and their tips.
    static func removed(from ring: Ring, tolerances: Tolerances, where isAccident: (Spike) -> Bool = { _ in true })
        -> (ring: Ring, tips: [Point])
    {
        let search = Spikes(path: MeasuredPath(ring.closed), tolerances: tolerances)
        let spikes = search.spikes(in: ring).filter(isAccident)
        guard let first = spikes.first else { return (ring, []) }
        let twiceRound = MeasuredPath(ring + ring.closed)
        let nextStarts = spikes.dropFirst().map(\.span.lowerBound) + [first.span.lowerBound + search.path.length]
        let kept = zip(spikes, nextStarts).flatMap { spike, nextStart in
            twiceRound.section(from: spike.span.upperBound, to: nextStart)
        }
        return (kept.asRing, spikes.map(\.tip))
    }

    /// The spikes, in order and apart.
    private func spikes(in ring: Ring) -> [Spike] {
        var spikes: [Spike] = []
        var searchedTo = -Double.infinity
        for (tip, distance) in zip(ring, path.distances) where distance > searchedTo && isSharp(at: distance) {
            guard let span = span(ofSpikeAt: distance) else {
                searchedTo = distance + tolerances.wobble / 3
                continue
            }
            searchedTo = span.upperBound
            while let last = spikes.last, last.span.lowerBound >= span.lowerBound { spikes.removeLast() }
            guard span.lowerBound >= (spikes.last?.span.upperBound ?? -.infinity),
                span.upperBound <= (spikes.first?.span.lowerBound ?? .infinity) + path.length
            else { continue }
            spikes.append(Spike(span: span, tip: tip))
        }
        return spikes
    }

    private func point(at distance: Double) -> Point {
        path.point(at: distance - path.length * (distance / path.length).rounded(.down))
    }

    private func isSharp(at distance: Double) -> Bool {
        let reach = tolerances.shortestSpike
        return point(at: distance - reach).distance(to: point(at: distance + reach)) < tolerances.spikeWidth
    }

    private func span(ofSpikeAt tip: Double) -> ClosedRange<Double>? {
        let closed = Zipper(behind: tip, ahead: tip, width: 0)
        let stem = steps(from: closed, toWidth: tolerances.spikeWidth)
        let foot = stem.last ?? closed
        let parted = steps(from: foot, toWidth: 2 * tolerances.spikeWidth).last ?? foot
        guard parted.width >= 2 * tolerances.spikeWidth, parted.length < Self.partingGrowth * foot.length,
            Self.meanWidth(of: stem[...]) < tolerances.spikeMeanWidth
        else { return nil }

        let half = stem.count / 2
        let widensSteadily = Self.meanWidth(of: stem[..<half]) < Self.taperRatio * Self.meanWidth(of: stem[half...])
        let tapers = widensSteadily && parted.length - foot.length > tolerances.abruptParting
        return tapers ? nil : foot.behind...foot.ahead
    }

    private static func meanWidth(of steps: ArraySlice<Zipper>) -> Double {
        steps.sum(of: \.width) / Double(steps.count)
    }

    /// Each place that the zipper passes until its sides are `limit` apart.
    private func steps(from start: Zipper, toWidth limit: Double) -> [Zipper] {
        var zipper = start
        var steps: [Zipper] = []
        while zipper.width < limit, zipper.length < Self.longestShare * path.length {
            zipper = narrowestStep(from: zipper)
            steps.append(zipper)
        }
        return steps
    }

    /// One side may be longer than the other, so a step may favour either.
    private func narrowestStep(from zipper: Zipper) -> Zipper {
        let step = max(tolerances.wobble / 3, path.length / Self.mostSteps)
        let steps = Self.sharesBehind.lazy.map { share in
            let behind = zipper.behind - share * step
            let ahead = zipper.ahead + (2 - share) * step
            return Zipper(behind: behind, ahead: ahead, width: point(at: behind).distance(to: point(at: ahead)))
        }
        return steps.min { $0.width < $1.width } ?? zipper
    }
}
