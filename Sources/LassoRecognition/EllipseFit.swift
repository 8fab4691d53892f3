import LassoMaths

/// The least-squares ellipse through an outline, and the ways in which the outline departs from it.
package struct EllipseFit {
    package let ellipse: Ellipse
    /// The root mean square, and the greatest, of the radial errors, as shares of the radius.
    package let error: Double
    let worstError: Double
    /// How strongly the error repeats 3, 4, 5 and 6 times round: a triangle has threes, and a rectangle fours.
    let ripples: SIMD4<Double>

    init(_ outline: Outline) {
        let conic = Conic(fittedTo: outline) ?? .unitCircle
        let axis = conic.form.axis
        let inverseRadii = Vector(dx: conic.form.along.squareRoot(), dy: conic.form.across.squareRoot())
        var errors = RadialErrors()
        for (sample, weight) in zip(outline.samples, outline.weights) where weight == 1 {
            let offset = sample - conic.center
            errors.add(
                spoke: Vector(
                    dx: offset.dot(axis) * inverseRadii.dx, dy: offset.dot(axis.perpendicular) * inverseRadii.dy))
        }
        error = errors.rootMeanSquare
        worstError = errors.worst
        ripples = errors.ripples

        // Out of the whitened frame the two radii are no longer at right angles, so the axes are found anew.
        let shape =
            Spread(of: outline.inView(axis * (1 / inverseRadii.dx)))
            + Spread(of: outline.inView(axis.perpendicular * (1 / inverseRadii.dy)))
        ellipse = Ellipse(
            center: outline.inView(conic.center), majorRadius: shape.along.squareRoot(),
            minorRadius: shape.across.squareRoot(), angle: shape.axis.angle)
    }
}

/// An ellipse as its centre and its quadratic form.
private struct Conic {
    let center: Point
    let form: Spread

    static let unitCircle: Conic = Conic(center: .zero, form: Spread(xx: 1, xy: 0, yy: 1))

    /// In the whitened frame, a sane fit is near the origin, with radii from 0.1 to 2.
    var isSane: Bool { form.across > 0.25 && form.along < 100 && center.distance(to: .zero) < 1 }
}

extension Conic {
    /// The algebraic least-squares fit of ax² + bxy + cy² + dx + ey = 1, if that is a sane ellipse.
    init?(fittedTo outline: Outline) {
        var normalEquations = [SIMD8<Double>](repeating: .zero, count: 5)
        for (point, weight) in zip(outline.samples, outline.weights) {
            let terms = SIMD8(point.x * point.x, point.x * point.y, point.y * point.y, point.x, point.y, 1, 0, 0)
            for index in 0..<5 { normalEquations[index] += terms * (terms[index] * weight * weight) }
        }
        let solution = Self.solved(normalEquations)
        let (a, b, c, d, e) = (solution[0], solution[1], solution[2], solution[3], solution[4])
        let determinant = 4 * a * c - b * b
        center = Point(x: (b * e - 2 * c * d) / determinant, y: (b * d - 2 * a * e) / determinant)
        form = Spread(xx: a, xy: b / 2, yy: c) * (1 / (1 - (d * center.x + e * center.y) / 2))
        guard isSane else { return nil }
    }

    /// Gauss–Jordan elimination. Normal equations are positive definite, and so need no pivoting.
    private static func solved(_ augmented: [SIMD8<Double>]) -> [Double] {
        var rows = augmented
        for pivot in rows.indices {
            rows[pivot] /= rows[pivot][pivot]
            for other in rows.indices where other != pivot { rows[other] -= rows[pivot] * rows[other][pivot] }
        }
        return rows.map { $0[rows.count] }
    }
}

/// How far some spokes miss the unit circle, with the third to the sixth Fourier harmonic of that.
private struct RadialErrors {
    private(set) var worst: Double = 0
    private var squares: Double = 0
    private var count: Double = 0
    private var cosines: SIMD4<Double> = .zero
    private var sines: SIMD4<Double> = .zero

    var rootMeanSquare: Double { (squares / count).squareRoot() }
    var ripples: SIMD4<Double> { (cosines * cosines + sines * sines).squareRoot() * (2 / count) }

    mutating func add(spoke: Vector) {
        let miss = spoke.length - 1
        squares += miss * miss
        worst = max(worst, abs(miss))
        count += 1
        let direction = spoke.direction
        var wave = direction.rotated(by: direction)
        for harmonic in 0..<4 {
            wave = wave.rotated(by: direction)
            cosines[harmonic] += miss * wave.dx
            sines[harmonic] += miss * wave.dy
        }
    }
}
