/// Decides whether a lap of ink was meant to have right angles, as a roof or a plot has and a lake has not.
struct Squaring {
    /// An outline, and how it lies on the ink, in points.
    private struct Fit {
        let corners: Ring
        let farthest: Double
        let residual: Double
        let shortestSide: Double

        init?(_ corners: Ring?, to lap: EvenLap) {
            guard let corners, corners.count <= Squaring.mostCorners, corners.isPlainlySimple else { return nil }
            let (outline, ink) = (corners.closed, lap.samples.closed)
            let distances = lap.samples.map(outline.distance)
            self.corners = corners
            farthest = (distances + corners.map(ink.distance)).max() ?? 0
            residual = (distances.sum { $0 * $0 } / Double(distances.count)).squareRoot()
            shortestSide = outline.segments.map { $0.start.distance(to: $0.end) }.min() ?? 0
        }
    }

    private let lap: EvenLap

    private static let mostCorners: Int = 20
    /// The least `alignment` of ink whose corners are all right, and of ink that has any.
    private static let alignment: (throughout: Double, inPart: Double) = (0.6, 0.1)
    /// What a side costs, for a careful hand and for a hasty one.
    private static let sideCost: (careful: Double, hasty: Double) = (230, 500)
    /// How far an outline may lie from the ink, in points: with no right angles to vouch for it, with them, and on request.
    private static let farthest: (careful: Double, hasty: Double, askedFor: Double) = (9.7, 18, 32)
    /// A careful hand keeps this near a straight side, as a root mean square in points.
    private static let carefulResidual: Double = 2
    /// A side shorter than this many points may be a slip of the finger.
    private static let shortestSide: Double = 14

    init(_ loop: Loop) { lap = EvenLap(loop.path) }

    /// Returns the outline that the ink plainly means, if it has right angles and more than four corners.
    ///
    /// - Parameter rival: The residual of a rectangle that the ink has been taken for.
    func plainOutline(beating rival: Double?) -> Ring? {
        // Ink that was taken for a rectangle has its right angles everywhere, or a wobble and no slanted side.
        guard lap.alignment >= (rival == nil ? Self.alignment.inPart : Self.alignment.throughout) else { return nil }
        let square = lap.alignment >= Self.alignment.throughout ? lap.rightAngled() : nil
        if rival != nil, square?.count == 4 { return nil }
        let sides = lap.straightSided(sideCost: Self.sideCost.careful)
        let hasRightAngles = sides.map { $0.count > 4 && $0.rightAngleCount >= max(3, ($0.count + 2) / 3) } ?? false
        guard square != nil || hasRightAngles else { return nil }
        let slanted = Fit(sides, to: lap)
        func isPlain(_ fit: Fit, within farthest: Double) -> Bool {
            fit.corners.count > 4 && fit.farthest <= farthest && fit.shortestSide >= Self.shortestSide
                && fit.residual < 0.45 * (rival ?? .infinity)
        }
        if let square = Fit(square, to: lap), isPlain(square, within: Self.farthest.hasty), !Self.beats(slanted, square)
        {
            return square.corners
        }
        guard hasRightAngles, let slanted, isPlain(slanted, within: Self.farthest.careful) else { return nil }
        // Among the chords of a heart or a pear, a few are square by chance.
        return slanted.residual < Self.carefulResidual || 2 * slanted.corners.rightAngleCount >= slanted.corners.count
            ? slanted.corners : nil
    }

    /// Returns the outline for someone who says that it has right angles, or `nil` if none is near the ink.
    func outlineOnRequest() -> Ring? {
        let careful = Fit(lap.straightSided(sideCost: Self.sideCost.careful), to: lap)
        let hasty = Fit(lap.straightSided(sideCost: Self.sideCost.hasty), to: lap)
        let square = Fit(lap.alignment >= 0.8 * Self.alignment.throughout ? lap.rightAngled() : nil, to: lap)
        if let square, square.farthest <= Self.farthest.askedFor, !Self.beats(hasty, square, by: 2.2) {
            return square.corners
        }
        let isCareful =
            careful.map { $0.farthest <= Self.farthest.careful && $0.residual < Self.carefulResidual } == true
        return [isCareful ? careful : nil, hasty].compactMap { $0 }.first {
            $0.farthest <= Self.farthest.askedFor && $0.corners.rightAngleCount >= 2
        }?.corners
    }

    /// Whether slanted sides explain the ink far better with hardly more corners. A hasty hand's swerves need many.
    private static func beats(_ slanted: Fit?, _ square: Fit, by factor: Double = 1.3) -> Bool {
        slanted.map { $0.corners.count <= square.corners.count + 1 && factor * $0.residual < square.residual } ?? false
    }
}
