/// A stroke read as a loop: the part that goes round, the gap that closes it, and the tails before and after.
package struct Loop: Hashable {
    package let stroke: MeasuredPath
    package private(set) var start: Double
    package private(set) var end: Double
    package private(set) var gap: Double

    /// A smaller share of the stroke than this is a flourish on the way, not the outline.
    private static let smallestShare: Double = 1.0 / 3

    /// Places along a stroke that are tried as its join: to build an outline, and only to ask whether it closes.
    package static let fineSamples: Int = 256
    package static let coarseSamples: Int = 64
    /// A nearly closed stroke has a gap under this share of its loop, and at least this share of its ink in the loop.
    private static let widestGapShare: Double = 0.25
    private static let leastInkShare: Double = 0.55
    /// Ink that turns outwards by this many radians is leaving the outline.
    private static let elbowTurn: Double = 0.5

    /// Finds the loop, to a precision of one in `samples` of the stroke's length.
    package init(_ stroke: MeasuredPath, samples: Int) {
        let points = stroke.samples(count: samples)
        let length = stroke.length
        let join = Join(
            between: points, and: points.reversed(), step: length / Double(samples - 1),
            longest: Join.longestGapShare * length, mostTrim: (1 - Self.smallestShare) * length + 1e-9
        ) { trim, gap in
            gap <= Join.longestGapShare * (length - trim)
        }
        self.stroke = stroke
        start = join.firstTrim
        end = length - join.secondTrim
        gap = join.gap
    }

    package var inkLength: Double { end - start }
    package var path: [Point] { stroke.section(from: start, to: end) }

    package var tails: [[Point]] {
        [(0, start), (end, stroke.length)].filter { $0.0 < $0.1 }.map { stroke.section(from: $0.0, to: $0.1) }
    }

    /// The loop joined where each tail turns into it. Across a gap, the nearest join leaves the tail's foot as a nib.
    package func withoutTailStumps(reach: Double) -> Loop {
        guard gap > reach else { return self }
        let side: Double = path.signedArea < 0 ? -1 : 1
        func elbow(from join: Double, inwards: Double) -> Double {
            func outwardTurn(at distance: Double) -> Double {
                let here = stroke.point(at: distance)
                return -side
                    * (here - stroke.point(at: distance - reach)).turn(to: stroke.point(at: distance + reach) - here)
            }
            let places = (0...12).map { join + inwards * gap * Double($0) / 10 }
            let sharpest = places.map { (place: $0, turn: outwardTurn(at: $0)) }.max { $0.turn < $1.turn }
            guard let sharpest, sharpest.turn > Self.elbowTurn else { return join }
            return sharpest.place
        }
        var loop = self
        if start > reach { loop.start = elbow(from: start, inwards: 1) }
        if end < stroke.length - reach { loop.end = elbow(from: end, inwards: -1) }
        loop.gap = stroke.point(at: loop.start).distance(to: stroke.point(at: loop.end))
        return loop
    }

    /// Whether the stroke was meant to enclose something, rather than to lead somewhere.
    package var isNearlyClosed: Bool {
        gap <= Self.widestGapShare * inkLength && inkLength >= Self.leastInkShare * stroke.length
    }
}

extension [Point] {
    /// The part of a stroke that goes round, without its tails.
    package var loop: [Point] { Loop(MeasuredPath(self), samples: Loop.fineSamples).path }
}
