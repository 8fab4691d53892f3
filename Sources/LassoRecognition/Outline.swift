import LassoMaths

/// One lap of a drawing, closed, evenly sampled, and whitened: stretched along its principal axes to be as wide as it is long.
///
/// In this frame every ellipse is near a unit circle and every rectangle near a square, so that one set of
/// thresholds serves any position, size, rotation and proportion.
package struct Outline {
    static let sampleCount: Int = 64
    /// Stretching magnifies wobble too, so a thinner drawing is not stretched further.
    private static let greatestStretch: Double = 10
    /// A sample on the closing gap counts for this much of one on ink.
    private static let gapWeight: Double = 0.1

    /// The samples in the even frame, running counter-clockwise.
    package let samples: [Point]
    let weights: [Double]
    package let loop: Loop
    /// The loop's ink, closed by its gap.
    package let ring: MeasuredPath
    private let center: Point
    private let axis: Vector
    private let radii: Vector

    /// The outline of a path, or `nil` if the path is far from closed.
    init?(_ path: MeasuredPath, evenInk: [Point]) {
        loop = Loop(Self.oneLap(of: path, evenInk: evenInk), samples: Self.sampleCount)
        guard loop.gap <= Join.longestGapShare * loop.inkLength else { return nil }
        let ink = loop.path
        let count = Double(Self.sampleCount)
        ring = MeasuredPath(ink.closed)
        let scatter = Scatter(ring.samples(count: Self.sampleCount, step: (loop.inkLength + loop.gap) / count))
        let major = (2 * scatter.spread.along / count).squareRoot()
        let minor = max((2 * scatter.spread.across / count).squareRoot(), major / Self.greatestStretch)
        guard major > 0 else { return nil }
        let center = scatter.mean
        let axis = scatter.spread.axis
        let radii = Vector(dx: major, dy: ink.signedArea < 0 ? -minor : minor)
        let drawn = ring.points
        let even = MeasuredPath(
            Array(count: drawn.count) { index in
                let spoke = drawn[index] - center
                return Point(x: spoke.dot(axis) / radii.dx, y: axis.cross(spoke) / radii.dy)
            })
        let step = even.length / count
        let inkLength = even.distances[ink.count - 1]
        samples = even.samples(count: Self.sampleCount, step: step)
        weights = Array(count: Self.sampleCount) { Double($0) * step <= inkLength ? 1 : Self.gapWeight }
        self.center = center
        self.axis = axis
        self.radii = radii
    }

    /// The drawing's typical radius, in view points.
    package var radius: Double { abs(radii.dx * radii.dy).squareRoot() }

    package subscript(index: Int) -> Point { samples[index & (Self.sampleCount - 1)] }

    func inView(_ point: Point) -> Point { center + inView(point.asVector) }
    func inView(_ step: Vector) -> Vector { Vector(dx: step.dx * radii.dx, dy: step.dy * radii.dy).rotated(by: axis) }

    /// The middle lap and a little more, of a path that goes round and round.
    private static func oneLap(of path: MeasuredPath, evenInk: [Point]) -> MeasuredPath {
        let middle = evenInk.mean
        guard abs(evenInk.winding(around: middle)) > 1 else { return path }
        let sweep = evenInk.indices.dropFirst().sum { (evenInk[$0 - 1] - middle).turn(to: evenInk[$0] - middle) }
        let laps = abs(sweep) / (2 * .pi)
        let (mostOvershoot, lapsKept) = (1.4, 1.15)
        guard laps > mostOvershoot else { return path }
        let spare = path.length * (1 - lapsKept / laps) / 2
        return MeasuredPath(path.section(from: spare, to: path.length - spare))
    }
}
