import LassoMaths

/// How one lap of ink strays from a shape that was fitted to it.
///
/// A sketch is sloppy all round. A traced boundary is careful, and strays in one or two places: by a step, a notch or
/// a slanted side.
package struct Departure {
    private let lap: Lap
    private let figure: Figure
    /// About the farthest that snapping would move the outline, in points.
    package let farthest: Double

    init(of lap: Lap, from figure: Figure) {
        self.lap = lap
        self.figure = figure
        switch figure {
        case .ellipse(let ellipse):
            farthest = Self.offsets(of: lap, from: ellipse).reduce(0) { max($0, abs($1)) }
        case .polygon(let corners), .path(let corners):
            farthest = lap.samples.closed.farthest(of: corners, beyond: corners.closed.farthest(of: lap.samples))
        }
    }

    /// The signed distance of each sample from the shape, outwards, in points.
    var offsets: [Double] {
        switch figure {
        case .ellipse(let ellipse):
            return Self.offsets(of: lap, from: ellipse)
        case .polygon(let corners), .path(let corners):
            let sides = corners.closed
            return lap.samples.map { sides.distance(to: $0) * (corners.winding(around: $0) == 0 ? 1 : -1) }
        }
    }

    private static func offsets(of lap: Lap, from ellipse: Ellipse) -> [Double] {
        let axis = Vector(angle: -ellipse.angle)
        return lap.samples.map { offset(of: ($0 - ellipse.center).rotated(by: axis), from: ellipse) }
    }

    /// The distance to first order (Sampson 1982), which is exact for a circle.
    private static func offset(of spoke: Vector, from ellipse: Ellipse) -> Double {
        let unit = Vector(dx: spoke.dx / ellipse.majorRadius, dy: spoke.dy / ellipse.minorRadius)
        let slope = Vector(dx: unit.dx / ellipse.majorRadius, dy: unit.dy / ellipse.minorRadius).length
        return slope > 0 ? (unit.length - 1) * unit.length / slope : -ellipse.minorRadius
    }
}

extension [Point] {
    /// The directed Hausdorff distance from some points to this path, or `floor` if that is more. The search for
    /// each point starts at the last one's segment, and stops at one that is near enough (Taha and Hanbury 2015).
    fileprivate func farthest(of points: [Point], beyond floor: Double = 0) -> Double {
        var greatest = floor * floor
        var segment = 0
        for point in points {
            var nearest = Double.infinity
            for _ in 1..<count {
                nearest = Swift.min(nearest, point.squaredDistance(toSegment: self[segment], self[segment + 1]))
                if nearest <= greatest { break }
                segment = segment + 2 < count ? segment + 1 : 0
            }
            greatest = Swift.max(greatest, nearest)
        }
        return greatest.squareRoot()
    }
}

/// One lap of ink in view points, unstretched, and sampled finely enough to show a notch.
package struct Lap {
    static let sampleCount: Int = 96
    /// Hands are untidy where they start and stop, so this many samples at each end say nothing about intent.
    private static let untidySamples: Int = 4

    package let samples: [Point]
    /// The samples that are on ink, and clear of the join.
    let tidy: Range<Int>
    /// The side of the square of the same perimeter, in points.
    package let size: Double
    /// 1 if the lap runs the way of positive area, and else −1.
    let handedness: Double

    init(_ outline: Outline) {
        let ring = outline.ring
        let step = ring.length / Double(Self.sampleCount)
        samples = ring.samples(count: Self.sampleCount, step: step)
        let inked = Int(
            (outline.loop.inkLength / step).clamped(to: Double(Self.sampleCount / 2)...Double(Self.sampleCount)))
        tidy = Self.untidySamples..<inked - Self.untidySamples
        size = ring.length / 4
        handedness = samples.signedArea < 0 ? -1 : 1
    }
}
