import LassoMaths

/// One step of the decision, by multinomial logistic regression: a weighted sum of features for each answer, turned
/// into probabilities by softmax.
package struct Classifier: Sendable {
    /// For each feature that matters, its weight for each answer.
    package typealias Weights = [(feature: Feature, perAnswer: SIMD8<Double>)]

    package let answerCount: Int
    package let weights: Weights

    package init(answerCount: Int, weights: Weights) {
        self.answerCount = answerCount
        self.weights = weights
    }

    /// From rows with a weight for each of up to eight answers.
    init(weights rows: [(Feature, [Double])]) {
        self.init(
            answerCount: rows.first?.1.count ?? 1,
            weights: rows.map { ($0, SIMD8($1 + repeatElement(0, count: SIMD8<Double>.scalarCount - $1.count))) })
    }

    package func probabilities(given features: Features) -> SIMD8<Double> {
        Self.softmax(weights.reduce(.zero) { $0 + $1.perAnswer * features[$1.feature] }, count: answerCount)
    }

    package static func softmax(_ scores: SIMD8<Double>, count: Int) -> SIMD8<Double> {
        let highest = (0..<count).reduce(-Double.infinity) { max($0, scores[$1]) }
        var odds = SIMD8<Double>.zero
        for index in 0..<count { odds[index] = exp(scores[index] - highest) }
        return odds / odds.sum()
    }
}

/// The classifiers that name a shape, and that say whether it was meant.
package struct ShapeModel: Sendable {
    /// The answers to `family`. Freeform and many-sided outlines come in such different sorts that each has several.
    package enum Family: Int, CaseIterable, Sendable {
        case round, triangle, fourSided, convexPolygon, concavePolygon, lumpy, figure, unclosed
    }

    /// Is it a straight line? Yes, or no.
    package let straightness: Classifier
    /// If it is closed, of which family is it?
    package let family: Classifier
    /// If it is round, is it a circle or an ellipse?
    package let roundness: Classifier
    /// If it has four sides, is it a rectangle? Yes, or no.
    package let squareness: Classifier

    /// Are the ink's departures from a round shape a sketch's accidents, or a traced boundary's features?
    package let roundIntent: Classifier
    /// Judges whether a shape with corners was meant.
    package let corneredIntent: Classifier

    /// The first answers to a classifier of intent are sorts of sketch, and the rest are sorts of boundary.
    package static let sketchSorts: Int = 2

    package init(
        straightness: Classifier, family: Classifier, roundness: Classifier, squareness: Classifier,
        roundIntent: Classifier,
        corneredIntent: Classifier
    ) {
        self.straightness = straightness
        self.family = family
        self.roundness = roundness
        self.squareness = squareness
        self.roundIntent = roundIntent
        self.corneredIntent = corneredIntent
    }
}
