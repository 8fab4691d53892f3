import LassoMaths

/// One lap of ink in even steps, from its sharpest corner round to that again, and the ways to cut it into sides.
struct EvenLap {
    let samples: [Point]
    /// From each sample to the next. The step over the gap is zero, since a hand seldom ends just where it began.
    private let steps: [Vector]
    /// The direction that most ink runs along or across.
    private let axis: Vector
    /// How closely the ink keeps to that: 1 if all does, and about 0 for a lake.
    let alignment: Double

    private static let spacing: Double = 5
    private static let sampleCounts: ClosedRange<Double> = 24...200
    /// This many samples at each end of a side belong to the corner, which a hand rounds.
    private static let cornerSamples: Int = 2

    init(_ lap: [Point]) {
        let path = MeasuredPath(lap)
        let even = path.samples(count: Int((path.length / Self.spacing).clamped(to: Self.sampleCounts)))
        let steps = even.indices.map { $0 + 1 < even.count ? even[$0 + 1] - even[$0] : .zero }
        let tangents = even.indices.map { steps[cyclic: $0 - 1] + steps[$0] + steps[cyclic: $0 + 1] }
        let headings = tangents.map(\.direction)
        let sharpest =
            even.indices.min {
                headings[cyclic: $0 - 2].dot(headings[cyclic: $0 + 1])
                    < headings[cyclic: $1 - 2].dot(headings[cyclic: $1 + 1])
            } ?? 0
        samples = Array(even[sharpest...] + even[..<sharpest])
        self.steps = Array(steps[sharpest...] + steps[..<sharpest])

        // At four times their angles, the four directions of a grid are one. Slanted sides are then weighed down.
        let folded = headings.map { $0.rotated(by: $0) }.map { $0.rotated(by: $0) }
        var mean = folded.reduce(Vector.zero, +).direction
        for _ in 0..<3 {
            mean =
                folded.reduce(Vector.zero) { sum, each in
                    let nearness = (1 + each.dot(mean)) / 2
                    return sum + each * (nearness * nearness)
                }.direction
        }
        axis = Vector(angle: mean.angle / 4)
        alignment = zip(folded, tangents).reduce(0) { $0 + $1.0.dot(mean) * $1.1.length } / tangents.sum(of: \.length)
    }

    /// Returns the outline whose corners are all right, or `nil` if there is none.
    ///
    /// Viterbi's algorithm gives each step one of four directions, so that the ink gets as far as it can along them. A
    /// hand's offset is large but changes slowly, so directions say more than distances do.
    func rightAngled() -> Ring? {
        let cornerCost = 3.0
        let directions = [axis, axis.perpendicular, -axis, -axis.perpendicular]
        // It runs on past both ends, so that the start is like any other place.
        let margin = samples.count / 4
        var totals = SIMD4<Double>.zero
        var origins: [SIMD4<UInt8>] = []
        origins.reserveCapacity(samples.count + 2 * margin)
        for index in -margin..<samples.count + margin {
            var (next, origin) = (totals, SIMD4<UInt8>.zero)
            for state in 0..<4 {
                let turned = totals[(state + 1) & 3] > totals[(state + 3) & 3] ? (state + 1) & 3 : (state + 3) & 3
                let turns = totals[turned] - cornerCost > totals[state]
                origin[state] = UInt8(turns ? turned : state)
                next[state] =
                    (turns ? totals[turned] - cornerCost : totals[state]) + steps[cyclic: index].dot(directions[state])
            }
            totals = next
            origins.append(origin)
        }
        var state = (0..<4).max { totals[$0] < totals[$1] } ?? 0
        let backwards = origins.reversed().map { origin in
            defer { state = Int(origin[state]) }
            return state
        }
        let states = Array(backwards.dropFirst(margin).dropLast(margin).reversed())
        let corners = states.indices.filter { states[$0] != states[cyclic: $0 - 1] }
        guard corners.count >= 4, corners.allSatisfy({ (states[$0] + states[cyclic: $0 - 1]) % 2 == 1 }) else {
            return nil
        }
        var sides = sides(between: corners)
        for index in sides.indices { sides[index].direction = directions[states[corners[index]]] }
        sides.turnToFit(Array(sides.indices))
        return sides.corners
    }

    /// Returns the outline of straight sides at any angles, with near-right corners made right; or `nil` if it has
    /// under three. The sides are chosen by dynamic programming, and each costs so many square points.
    func straightSided(sideCost: Double) -> Ring? {
        let costOfBending = 40.0
        let ring = MeasuredPath(samples.closed)
        var running = Scatter()
        let sums = Array(count: ring.points.count + 1) { index in
            if index > 0 { running.add((ring.points[index - 1] - samples[0]).asPoint, weight: 1) }
            return running
        }
        var best = [(cost: Double, start: Int)](repeating: (.infinity, 0), count: ring.points.count)
        best[0].cost = 0
        func misfit(from start: Int, to end: Int) -> Double {
            let trim = min(Self.cornerSamples, (end - start - 2) / 2)
            let bend = ring.distances[end] - ring.distances[start] - ring.points[start].distance(to: ring.points[end])
            return (sums[end - trim + 1] - sums[start + trim]).spread.across + costOfBending * bend
        }
        for end in 4..<best.count {
            // The last side mostly runs on, and its cost then rules out most other starts unmeasured.
            let usual = best[end - 1].start
            best[end] = (best[usual].cost + misfit(from: usual, to: end) + sideCost, usual)
            for start in (0...end - 4).reversed() where best[start].cost + sideCost < best[end].cost {
                let misfit = misfit(from: start, to: end)
                // A side that starts earlier fits no better.
                guard misfit < best[end].cost else { break }
                if case let cost = best[start].cost + misfit + sideCost, cost < best[end].cost {
                    best[end] = (cost, start)
                }
            }
        }
        let corners = sequence(first: best[best.count - 1].start) { $0 == 0 ? nil : best[$0].start }.reversed()
        return corners.count < 3 ? nil : sides(between: Array(corners)).squared().corners
    }

    private func sides(between corners: [Int]) -> [FittedSide] {
        zip(corners, corners.dropFirst() + [corners[0] + samples.count]).map { start, end in
            let trim = min(Self.cornerSamples, (end - start - 1) / 3)
            return FittedSide((start + trim...end - trim).map { samples[cyclic: $0] }, from: samples[start])
        }
    }
}
