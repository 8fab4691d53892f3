/// Makes a course of a stroke in the local plane.
package struct Follower {
    /// For each sample, the way on to the next, where both are on guides.
    private typealias Ways = [[GuideNetwork.Leg]?]

    package let samples: [Point]
    private let ink: MeasuredPath
    private let isClosed: Bool
    private let step: Double
    private let scale: Double
    private let simplifyTolerance: Double

    /// The stroke is sampled about this many points apart, or more sparsely if that would take too many samples.
    private static let sampleSpacing: Double = 8
    private static let mostSamples: Double = 4_000
    /// Guides are looked for about every so many samples.
    private static let samplesPerProbe: Int = 3

    /// - Parameters:
    ///   - stroke: Its points in the plane.
    ///   - isClosed: Whether it runs back to its start.
    ///   - scale: How much further than usual the stroke may stray from its guides.
    ///   - magnification: How much larger it is than the stroke that it is to be matched like.
    ///   - simplifyTolerance: By how many points the ink that follows no guide is simplified.
    package init(
        _ stroke: [Point], isClosed: Bool, scale: Double = 1, magnification: Double = 1, simplifyTolerance: Double
    ) {
        ink = MeasuredPath(isClosed ? stroke.closed : stroke)
        self.isClosed = isClosed
        self.scale = scale * magnification
        self.simplifyTolerance = simplifyTolerance
        let steps = Int(
            (ink.length / (Self.sampleSpacing * magnification)).clamped(to: 1...Self.mostSamples).rounded(.up))
        step = ink.length / Double(steps)
        samples = ink.samples(count: isClosed ? steps : steps + 1, step: step)
    }

    /// `nil` if there are no guides near, or too many.
    package func trellis<P>(
        among guides: GuideFinder<P>, in plane: LocalPlane, and others: (Box) -> Guides<P> = { _ in Guides() }
    ) -> Trellis? {
        let probes =
            stride(from: 0, to: samples.count, by: Self.samplesPerProbe).map { samples[$0] } + samples.suffix(1)
        return guides.network(within: Trellis.reach * scale + step, of: probes, in: plane, and: others).map {
            Trellis(samples: samples, step: step, isClosed: isClosed, on: $0, scale: scale)
        }
    }

    /// The stroke with a shape's outline, in the same plane, as its only guide.
    package func trellis(along outline: [Point]) -> Trellis {
        let network = GuideNetwork(outline.withoutRepeats.segments, in: .plainCanvas)
        return Trellis(samples: samples, step: step, isClosed: isClosed, on: network, scale: scale)
    }

    /// `nil` if no stretch follows a guide. An open course may be of only a part of the ink, given by distances along it.
    package func course(
        through trellis: inout Trellis, over part: ClosedRange<Double>? = nil, at costs: MatchingCosts = .fitted
    ) -> Course? {
        let match = trellis.match(at: costs)
        let network = trellis.router.network
        let ways = ways(through: trellis.spots(of: match), by: trellis.router)
        var course = Course(share: Double(ways.count { $0 != nil }) / Double(ways.count), cost: match.cost)
        guard course.share > 0 else { return nil }
        guard let firstBreak = isClosed ? ways.firstIndex(where: { $0 == nil }) : 0 else {
            let legs = Self.withoutSpurs(aroundRing: Array(ways.compactMap { $0 }.joined()))
            course.path = Array(planar: network.positions(along: legs).asRing)
            course.stretches = [course.path + course.path.prefix(1)]
            return course
        }

        var index = part.map { Int($0.lowerBound / step) } ?? firstBreak
        let end = part.map { min(Int(($0.upperBound / step).rounded(.up)), ways.count) } ?? firstBreak + ways.count
        while index < end {
            let isFollowed = ways[index % ways.count] != nil
            let run = (index..<end).prefix { (ways[$0 % ways.count] != nil) == isFollowed }
            if isFollowed {
                addStretch(run, of: ways, in: network, to: &course)
            } else {
                course.path += Array(
                    planar: freeInk(run, isFirst: index == 0, isLast: run.upperBound == end, in: network.plane))
            }
            index = run.upperBound
        }
        course.path = Array(planar: isClosed ? course.path.planar.asRing : course.path.planar.withoutRepeats)
        return course.stretches.isEmpty ? nil : course
    }

    private func ways(through matched: [GuideNetwork.Spot?], by given: Router) -> Ways {
        var router = given
        // The samples may straddle the tip of a dart, which the finger did reach.
        let spots = matched.enumerated().map { index, spot in
            spot.map { isTurningBack(at: index) ? router.network.deadEnd(within: step, of: $0) ?? $0 : $0 }
        }
        return (0..<spots.count - (isClosed ? 0 : 1)).map { index in
            guard let here = spots[index], let next = spots[(index + 1) % spots.count] else { return nil }
            return router.legs(from: here, to: next)
        }
    }

    private func addStretch(_ run: Range<Int>, of ways: Ways, in network: GuideNetwork, to course: inout Course) {
        // A route that turns back was meant to, so its legs are only tidied between its turns.
        let passes = run.reduce(into: [[GuideNetwork.Leg]]([[]])) { passes, index in
            if isTurningBack(at: index) { passes.append([]) }
            passes[passes.count - 1] += ways[index % ways.count] ?? []
        }
        let stretch = [GroundPoint](planar: network.positions(along: passes.flatMap(Self.withoutSpurs(_:))))
        guard stretch.count > 1 else { return }
        course.path += stretch
        course.stretches.append(stretch)
    }

    /// The ink between two stretches, without the steps on to and off the guides.
    private func freeInk(_ run: Range<Int>, isFirst: Bool, isLast: Bool, in plane: LocalPlane) -> [Point] {
        let start = Double(run.lowerBound + (isFirst && !isClosed ? 0 : 1)) * step
        let end = Double(run.upperBound - (isLast && !isClosed ? 0 : 1)) * step
        guard start <= end else { return [] }
        let laps = end > ink.length && isClosed ? MeasuredPath(ink.points + ink.points) : ink
        return laps.section(from: start, to: end).simplified(tolerance: simplifyTolerance).map {
            plane.surface.tidied(plane.position(at: $0))
        }
    }

    /// Whether the ink comes back to where it was: after a short dart, or round a wider bend.
    private func isTurningBack(at index: Int) -> Bool {
        !isClosed
            && [(span: 2, gap: 1.5), (span: 4, gap: 2)].contains { span, gap in
                index >= span && index + span < samples.count
                    && samples[index - span].distance(to: samples[index + span]) < gap * step
            }
    }

    /// Returns a way without its steps back, and its darts into side streets and out again.
    private static func withoutSpurs(_ legs: [GuideNetwork.Leg]) -> [GuideNetwork.Leg] {
        legs.reduce(into: []) { kept, leg in
            if let last = kept.last, last.link == leg.link, last.to == leg.from {
                kept[kept.count - 1].to = leg.to
            } else {
                kept.append(leg)
            }
            if kept.last?.from == kept.last?.to { kept.removeLast() }
        }
    }

    private static func withoutSpurs(aroundRing legs: [GuideNetwork.Leg]) -> [GuideNetwork.Leg] {
        var ring = withoutSpurs(legs)
        while ring.count > 1, let last = ring.last, last.link == ring[0].link, last.to == ring[0].from {
            ring = withoutSpurs([last] + ring.dropLast())
        }
        return ring
    }
}
