/// Names the shape of a drawing, and fits it.
///
/// ```swift
/// let recognition = try ShapeRecognizer().recognize([points])
/// if recognition.best.kind == .circle { print(recognition.best.center) }
/// ```
public struct ShapeRecognizer: Sendable {
    /// Which shapes may be chosen, and how readily.
    public var options: SnapOptions
    package var model: ShapeModel = .fitted

    /// Kinds that differ too little for doubt between them to be a reason not to snap.
    private static let relatives: [[ShapeKind]] = [[.circle, .ellipse], [.rectangle, .polygon], [.triangle], [.line]]

    /// Rounding an oval moves its edge, while a circle left oval still follows the ink, so a circle needs these odds.
    private static let circleOdds: Double = 2
    /// Where a snap was asked for, any shape that is not out of the question will do.
    private static let leastConfidenceWhenAsked: Double = 0.001

    /// Where people sketch, this share of the minimum confidence is enough.
    private static let confidenceShareForSketches: Double = 0.5
    /// Where people trace, no snap moves the ink by more points than this. It leaves room under 20 for simplifying.
    private static let largestMoveOfPlace: Double = 18.5

    /// Ink this near a rectangle, in points, has no room for a further corner.
    private static let residualOfPlainRectangle: Double = 3.5

    /// Creates a recogniser.
    public init(options: SnapOptions = SnapOptions()) { self.options = options }

    /// Recognises strokes as one drawing, in any order and direction.
    ///
    /// - Throws: A refusal if there are no points, or one is not finite or is past ``Limits/viewCoordinate``.
    /// - Complexity: O(*n*) in the number of points.
    public func recognize(_ strokes: [[Point]]) throws -> Recognition {
        try options.validate()
        for stroke in strokes { for point in stroke { try point.validateInView() } }
        guard strokes.contains(where: { !$0.isEmpty }) else {
            throw LassoError("the drawing is empty: it has no stroke")
        }
        return recognize(cleaned: strokes.map(\.cleaned))
    }

    /// - Parameter isHeld: Whether the finger rested before it lifted, which under ``SnapMoment/hold`` asks for a snap.
    package func recognize(cleaned strokes: [[Point]], isHeld: Bool? = nil) -> Recognition {
        guard let fits = Fits(strokes) else {
            let ink = Array(strokes.joined())
            let point = ShapeCandidate(
                kind: .point, confidence: 1, fit: .path([ink.mean]), levelingAngle: 0, ink: ink, lap: nil)
            return Recognition(best: point, confidence: 1, runnersUp: [], isClosed: false)
        }
        var weighing = Weighing(fits, model: model, levelingAngle: options.levelingAngle)
        let isAskedFor = options.moment == .hold && isHeld == true
        weighing.isAskedFor = isAskedFor || options.expects == .shapes
        let loop = fits.closed?.outline.loop
        let shares = weighing.shares.sorted { $0.chance > $1.chance }
        let supports = shares.map { support(for: $0.kind, among: shares) }
        var ranked = shares.map {
            ShapeCandidate(
                kind: $0.kind, confidence: $0.chance, fit: $0.figure, levelingAngle: options.levelingAngle,
                ink: fits.evenInk, lap: loop)
        }
        let readiness = options.expects == .shapes ? Self.confidenceShareForSketches : 1
        let minimum = isAskedFor ? Self.leastConfidenceWhenAsked : options.minimumConfidence * readiness
        let maySnap = options.moment != .hold || isHeld != false
        let snap = maySnap ? snap(among: ranked, supportedBy: supports, minimum: minimum) : nil
        let confidence = snap.map { supports[$0] } ?? 1 - (supports.max() ?? 0)
        let best = ranked.remove(at: snap ?? ranked.firstIndex { $0.kind == .freeform } ?? 0)
        let recognition = Recognition(
            best: best, confidence: confidence.clamped(to: 0...1), runnersUp: ranked,
            isClosed: snap == nil ? loop?.isNearlyClosed ?? false : best.kind != .line)
        guard maySnap, minimum <= Recognition.confidenceOfRightAngles,
            recognition.isClosed, let outline = fits.closed.flatMap({ squaredOutline(of: $0, takenFor: best.kind) })
        else { return recognition }
        return recognition.taken(asSquared: outline)
    }

    private func squaredOutline(of closed: Fits.Closed, takenFor kind: ShapeKind) -> Ring? {
        guard options.shapes.contains(.polygon), [.rectangle, .polygon, .freeform].contains(kind) else { return nil }
        // Among sketches, a dent in a rectangle is a slip.
        guard kind != .rectangle || options.expects != .shapes else { return nil }
        let rival = kind == .rectangle ? closed.rectangle.error * closed.outline.radius : nil
        guard rival ?? .infinity > Self.residualOfPlainRectangle else { return nil }
        return Squaring(closed.outline.loop).plainOutline(beating: rival)
    }

    /// The probability of a shape together with its relatives, as far as they are allowed.
    private func support(for kind: ShapeKind, among shares: [Weighing.Share]) -> Double {
        guard options.shapes.contains(kind), let kin = Self.relatives.first(where: { $0.contains(kind) }) else {
            return 0
        }
        return shares.sum { kin.contains($0.kind) && options.shapes.contains($0.kind) ? $0.chance : 0 }
    }

    /// The likeliest allowed shape that has enough support, if any has.
    private func snap(among ranked: [ShapeCandidate], supportedBy supports: [Double], minimum: Double) -> Int? {
        func worth(_ index: Int) -> Double {
            ranked[index].confidence / (ranked[index].kind == .circle ? Self.circleOdds : 1)
        }
        return ranked.indices.sorted { worth($0) > worth($1) }.first { index in
            supports[index] > 0 && supports[index] >= minimum && ranked[index].followsInk
                && (options.expects != .places || ranked[index].displacement <= Self.largestMoveOfPlace)
        }
    }
}
