import Foundation
import HandMotion
import LassoKit

/// One stroke over a network, with what was meant by each of its samples.
struct Trial {
    enum Sort: CaseIterable {
        /// Round a district, half of the time with a part cut off by a curve.
        case careful, hasty
        /// A circle or a rectangle, drawn with no regard to the streets.
        case sketch
        /// A person's own tracing, with its line as the only guide.
        case tracing
    }

    /// What counts as right for a sample: being free, or else lying on one of these candidates.
    private struct Answer {
        let isFollowed: Bool
        let rightCandidates: [Bool]
    }

    let sort: Sort
    let network: String
    private var trellis: Trellis
    /// The ink against the shape that `auto` would snap it to, if there is one.
    private var shape: Trellis?
    /// `nil` between followed and free stretches, where either is right.
    private let answers: [Answer?]

    /// Guides this many points apart, such as a road's two carriageways, are one to a finger.
    private static let twins: Double = 6
    /// Ink counts as free this many points from what it follows, and as kept if it is moved by less than the second.
    private static let clearance: Double = 25
    private static let unmoved: Double = 3

    /// `nil` where chance gives a district that is too thin, or a free stretch that only runs beside a street.
    init?(_ sort: Sort, on network: Network, from corpus: Corpus, seed: Int, isCut wantsCut: Bool) throws {
        var random = SeededRandom(seed: seed)
        let ground = try network.district(&random)
        let box = Box(ground)
        let zoom = random.number(in: 260...360) / max(box.width, box.height)
        let turn = Vector(angle: random.chance(0.5) ? 0 : random.angle())
        func seen(_ path: [Point]) -> [Point] { path.map { (($0 - box.center) * zoom).rotated(by: turn).asPoint } }
        let district = seen(ground)
        let isCut = sort != .sketch && wantsCut
        guard let meant = isCut ? try Self.cutting(district, &random) : district,
            2 * abs(meant.signedArea) > 25 * meant.perimeter
        else { return nil }

        let ink = Self.ink(sort, round: meant, from: corpus, &random).cleaned
        guard min(Box(ink).width, Box(ink).height) > (sort == .sketch ? 150 : 0) else { return nil }
        let view = Box(ink).expanded(by: 100)
        let guides = try Guides(paths: network.lines.map(seen).filter { Box($0).intersects(view) })
        let follower = Follower(ink.loop, isClosed: true, settings: SketchSettings())
        guard let trellis = follower.trellis(among: GuideFinder([guides]), in: .plainCanvas) else {
            return nil
        }

        let outline = district.closed
        let followed =
            sort == .sketch
            ? []
            : zip(meant, meant.closed.dropFirst()).map { [$0, $1] }.filter { outline.distance(to: $0.mean) < 1e-6 }
        func distanceToFollowed(_ point: Point) -> Double { followed.map { $0.distance(to: point) }.min() ?? .infinity }
        answers = follower.samples.enumerated().map { index, sample in
            let offsets = trellis.offsets(at: index)
            let distance = distanceToFollowed(sample)
            if sort != .sketch, distance < meant.closed.distance(to: sample) + 1e-6 {
                return Answer(
                    isFollowed: true, rightCandidates: offsets.map { distanceToFollowed(sample + $0) < Self.twins })
            }
            return distance < Self.clearance
                ? nil : Answer(isFollowed: false, rightCandidates: offsets.map { $0.length < Self.unmoved })
        }
        let free = answers.indices.filter { [answers] in answers[$0]?.isFollowed == false }
        let besideStreets = free.count { trellis.offsets(at: $0).contains { $0.length < 10 } }
        guard !isCut || free.count >= 8 && 2 * besideStreets <= free.count else { return nil }

        self.sort = sort
        self.network = network.name
        self.trellis = trellis
        let best = try ShapeRecognizer().recognize([ink]).best
        shape = best.kind == .freeform ? nil : follower.trellis(along: best.figure.drawnPath)
    }

    init?(_ tracing: Corpus.Tracing) {
        let follower = Follower(tracing.ink.cleaned, isClosed: false, settings: SketchSettings())
        guard follower.samples.count > 1 else { return nil }
        let trellis = follower.trellis(along: tracing.line)
        sort = .tracing
        network = "its own line"
        self.trellis = trellis
        answers = follower.samples.indices.map {
            Answer(isFollowed: true, rightCandidates: trellis.offsets(at: $0).map { _ in true })
        }
    }

    /// The lesser of the shares of followed and of free samples that are right; and by how much `auto` prefers guides.
    mutating func score(at costs: MatchingCosts) -> (rightShare: Double, preference: Double?) {
        let match = trellis.match(at: costs)
        var right = SIMD2<Double>.zero
        var all = SIMD2<Double>.zero
        for case (let answer?, let choice) in zip(answers, match.choices) {
            let lane = answer.isFollowed ? 0 : 1
            all[lane] += 1
            if choice.map({ answer.rightCandidates[$0] }) ?? !answer.isFollowed { right[lane] += 1 }
        }
        let shapeCost = shape?.match(at: costs).cost
        return (
            (0...1).map { all[$0] > 0 ? right[$0] / all[$0] : 1 }.min() ?? 1,
            shapeCost.map { costs.shapeWeight * $0 + costs.shapeMargin - match.cost }
        )
    }

    private static func cutting(_ ring: Ring, _ random: inout SeededRandom) throws -> Ring? {
        let center = ring.mean + Vector(angle: random.angle()) * random.number(in: 430...470)
        let disc = try Area(shell: Ideal.ellipse(800, 800).placed(at: center))
        let parts = try Area<Point>(PlanarArea(mending: [[ring]])).subtracting(disc).parts
        return parts.count == 1 ? parts[0].shell : nil
    }

    private static func ink(_ sort: Sort, round ring: Ring, from corpus: Corpus, _ random: inout SeededRandom)
        -> [Point]
    {
        let seed = random.integer(in: 0...1 << 40)
        var hand = sort == .hasty && corpus.errors.isEmpty ? Hand.hasty(seed: seed) : Hand.anyone(seed: seed)
        if sort == .sketch {
            guard !corpus.sketches.isEmpty, random.chance(0.7) else {
                let size = (random.number(in: 160...320), random.number(in: 160...320))
                return hand.circle(random.pick([Ideal.ellipse, Ideal.rectangle])(size.0, size.1))
            }
            let sketch = random.pick(corpus.sketches)
            return sketch.map { ($0 - sketch.mean).asPoint }
        }
        let start = random.number(in: 0...1)
        let laps = random.number(in: 0.99...1.015)
        guard sort == .hasty, !corpus.errors.isEmpty else {
            hand.drift = random.number(in: 0.5...2.5)
            return hand.circle(ring, laps: laps, from: start)
        }
        // One tracing's errors go across, and another's down.
        hand.wobble = 0
        hand.rounding = random.number(in: 11...23)
        let steady = hand.circle(ring, laps: laps, from: start)
        let axes = [Vector(dx: 1, dy: 0), Vector(dx: 0, dy: 1)].map { axis in
            let errors = random.pick(corpus.errors)
            return (
                axis: axis * random.pick([1, -1]), errors: errors + errors.reversed(),
                first: random.integer(in: 0...errors.count)
            )
        }
        var travelled = 0.0
        return zip(steady.prefix(1) + steady, steady).map { last, point in
            travelled += last.distance(to: point)
            return axes.reduce(point) { $0 + $1.axis * $1.errors[($1.first + Int(travelled)) % $1.errors.count] }
        }
    }
}
