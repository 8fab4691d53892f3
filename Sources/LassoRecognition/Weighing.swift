/// Shares the probability of one drawing among the shapes that were fitted to it.
package struct Weighing {
    /// One shape, and the probability that it was meant.
    struct Share {
        let kind: ShapeKind
        let chance: Double
        let figure: Figure
    }

    private enum Threshold {
        /// A snap that moves the outline by less than the lower bound is harmless. From the upper on, it must be meant.
        static let harm: ClosedRange<Double> = 16...19
        /// A closed outline of this mean width, in points, is wider than a finger's wobble, and so is no line.
        static let widestLine: Double = 10
        /// Sides that keep this near the ink, in points, and turn this sharply, are a place's own.
        static let ownSides: Double = 8
        static let ownCornerSharpness: Double = 0.6
        /// A shape this unlikely is not worth measuring.
        static let negligible: Double = 0.01
    }

    private let fits: Fits
    private let features: Features
    private let model: ShapeModel
    private let levelingAngle: Double
    private let lap: Lap?
    /// Whether the person asked for a snap, so that no departure can be a reason against one.
    var isAskedFor: Bool = false

    package init(_ fits: Fits, model: ShapeModel, levelingAngle: Double) {
        self.fits = fits
        self.model = model
        self.levelingAngle = levelingAngle
        features = Features(fits)
        lap = fits.closed.map { Lap($0.outline) }
    }

    /// Every kind's share. They sum to 1.
    var shares: [Share] {
        let isWide =
            fits.closed?.outline.loop.isNearlyClosed == true && lap?.samples.meanWidth ?? 0 > Threshold.widestLine
        let straight = isWide ? 0 : model.straightness.probabilities(given: features)[0]
        var shares = [Share(kind: .line, chance: straight, figure: .path(fits.line.ends))]
        if let closed = fits.closed {
            let families = model.family.probabilities(given: features) * (1 - straight)
            shares += roundShares(of: closed, chance: families[.round]) + corneredShares(of: closed, families: families)
        }
        return shares + [
            Share(kind: .freeform, chance: max(1 - shares.sum(of: \.chance), 0), figure: .path(fits.path.points))
        ]
    }

    /// An outline that is too oval to be a circle may still be an ellipse.
    private func roundShares(of closed: Fits.Closed, chance: Double) -> [Share] {
        let circle = meant(.circle, closed.circle, chance: chance * model.roundness.probabilities(given: features)[0])
        return [circle, meant(.ellipse, .ellipse(closed.ellipse.ellipse), chance: chance - circle.chance)]
    }

    /// A place that is nearly a rectangle or a triangle may still be a polygon with its own corners.
    private func corneredShares(of closed: Fits.Closed, families: SIMD8<Double>) -> [Share] {
        let square = families[.fourSided] * model.squareness.probabilities(given: features)[0]
        let rectangle = meant(.rectangle, .polygon(closed.rectangle.corners), chance: square)
        let triangle = meant(.triangle, .polygon(closed.polygons.triangle.corners), chance: families[.triangle])
        let slanted = families[.fourSided] - square
        let manySided = families[.convexPolygon] + families[.concavePolygon]
        let fit = slanted > manySided ? closed.polygons.quadrilateral : closed.polygons.manySided
        let polygon = meant(.polygon, .polygon(fit.corners), chance: slanted + manySided)

        let doubted =
            families[.fourSided] + families[.triangle] + manySided - rectangle.chance - triangle.chance - polygon.chance
        guard doubted > max(polygon.chance, Threshold.negligible), let own = ownSides(among: closed.polygons) else {
            return [triangle, rectangle, polygon]
        }
        return [triangle, rectangle, Share(kind: .polygon, chance: polygon.chance + doubted, figure: own)]
    }

    private func ownSides(among fits: PolygonFits) -> Figure? {
        guard let lap else { return nil }
        return [fits.quadrilateral, fits.manySided].filter { $0.sharpness > Threshold.ownCornerSharpness }
            .map { Figure.polygon($0.corners) }
            .first { Departure(of: lap, from: $0.leveled(within: levelingAngle)).farthest < Threshold.ownSides }
    }

    /// A shape's share, less the chance that snapping to it would move a boundary that was traced.
    private func meant(_ kind: ShapeKind, _ figure: Figure, chance: Double) -> Share {
        guard let lap, !isAskedFor, chance > Threshold.negligible else {
            return Share(kind: kind, chance: chance, figure: figure)
        }
        let departure = Departure(of: lap, from: figure.leveled(within: levelingAngle))
        let harm =
            (departure.farthest - Threshold.harm.lowerBound) / (Threshold.harm.upperBound - Threshold.harm.lowerBound)
        guard harm > 0 else { return Share(kind: kind, chance: chance, figure: figure) }
        let classifier = kind == .circle || kind == .ellipse ? model.roundIntent : model.corneredIntent
        let sorts = classifier.probabilities(given: features.adding(departure, of: lap, from: kind))
        let traced = 1 - (0..<ShapeModel.sketchSorts).sum { sorts[$0] }
        return Share(kind: kind, chance: chance * (1 - min(harm, 1) * traced), figure: figure)
    }

    /// For fitting the classifiers of intent: the features of each likely shape from which the ink departs noticeably.
    package func departures(beyond share: Double) -> [(kind: ShapeKind, features: Features)] {
        var asked = self
        asked.isAskedFor = true
        guard let lap else { return [] }
        return asked.shares.filter { $0.chance > 0.15 && $0.kind != .line && $0.kind != .freeform }.compactMap {
            shape in
            let departure = Departure(of: lap, from: shape.figure.leveled(within: levelingAngle))
            guard departure.farthest > share * lap.size else { return nil }
            return (shape.kind, features.adding(departure, of: lap, from: shape.kind))
        }
    }
}

extension SIMD8<Double> {
    fileprivate subscript(family: ShapeModel.Family) -> Double { self[family.rawValue] }
}
