import Foundation
import HandMotion
import LassoKit

extension Lesson {
    /// Pulls weights towards zero, on features scaled to unit spread, so that few drawings cannot make a large one.
    private var weightDecay: Double {
        placeWeight == nil ? 0.000_1 : 0.001
    }
    private static let passes: Int = 900

    private struct Row {
        var values: [Double]
        /// 1 for each right answer.
        let isRight: SIMD8<Double>
        let weight: Double
    }

    /// Softmax regression by Adam, maximising the probability of each drawing's right answers together.
    func fit(to samples: [Sample]) -> Classifier {
        var rows = rows(from: samples)
        let total = max(rows.sum(of: \.weight), 1e-9)
        let means = features.indices.map { column in
            column == 0 ? 0 : rows.sum { $0.weight * $0.values[column] } / total
        }
        let spreads = features.indices.map { column in
            max((rows.sum { $0.weight * pow($0.values[column] - means[column], 2) } / total).squareRoot(), 0.02)
        }
        for index in rows.indices {
            rows[index].values = features.indices.map { (rows[index].values[$0] - means[$0]) / spreads[$0] }
        }

        var weights = [SIMD8<Double>](repeating: .zero, count: features.count)
        var momentum = weights
        var energy = weights
        // Answers that are always right together would stay alike if they started alike.
        var random = SeededRandom(seed: 1)
        for column in weights.indices where placeWeight != nil {
            for answer in answers.indices { weights[column][answer] = random.number(in: -0.1...0.1) }
        }
        for pass in 1...Self.passes {
            let slopes = gradient(at: weights, rows: rows)
            let rate = 0.15 * (1 - Double(pass) / Double(Self.passes + 1))
            for column in weights.indices {
                let slope = slopes[column] / total + weights[column] * (column == 0 ? 0 : weightDecay)
                momentum[column] = 0.9 * momentum[column] + 0.1 * slope
                energy[column] = 0.99 * energy[column] + 0.01 * slope * slope
                weights[column] -=
                    rate * momentum[column] / ((energy[column] / (1 - pow(0.99, Double(pass)))).squareRoot() + 1e-9)
            }
        }
        for column in weights.indices.dropFirst() {
            weights[column] /= spreads[column]
            weights[0] -= weights[column] * means[column]
        }
        return Classifier(
            answerCount: answers.count,
            weights: zip(features, weights).map { ($0, ($1 * 100).rounded(.toNearestOrEven) / 100) })
    }

    private func gradient(at weights: [SIMD8<Double>], rows: [Row]) -> [SIMD8<Double>] {
        var slopes = [SIMD8<Double>](repeating: .zero, count: weights.count)
        for row in rows {
            var scores = SIMD8<Double>.zero
            for column in weights.indices { scores += weights[column] * row.values[column] }
            let chances = Classifier.softmax(scores, count: answers.count)
            // A few percent of any corpus is junk, which must not be allowed to pull without bound.
            let right = (chances * row.isRight).sum()
            let pull = row.weight * right / (right + 0.005)
            let error = (chances - chances * row.isRight / max(right, 1e-300)) * pull
            for column in weights.indices { slopes[column] += error * row.values[column] }
        }
        return slopes
    }

    /// Rare labels count for more, by the square root of their rarity, and generated drawings for less than people's.
    private func rows(from samples: [Sample]) -> [Row] {
        let samples = samples.filter {
            !(isEvenHanded && $0.isVariation) && (placeWeight != nil || $0.label != Place.label)
        }
        func group(_ sample: Sample) -> String {
            sample.label == Place.label ? sample.source : "\(sample.label) \(sample.isGenerated)"
        }
        let counts = Dictionary(grouping: samples, by: group).mapValues(\.count)
        return samples.compactMap { sample in
            guard let measured = sample.features, let right = rightAnswers(sample, measured) else { return nil }
            let rarity = 1 / Double(counts[group(sample)] ?? 1)
            let trust = sample.isGenerated ? 0.5 : sample.label == Place.label ? placeWeight ?? 0 : 1
            return Row(
                values: features.map { measured[$0] }, isRight: right.reduce(into: .zero) { $0[$1] = 1 },
                weight: isEvenHanded ? (sample.isGenerated ? 0 : rarity) : rarity.squareRoot() * trust)
        }
    }
}

extension ShapeModel {
    init(fittedTo samples: [Sample]) {
        let untaught = Classifier(answerCount: 1, weights: [])
        let naming = ShapeModel(
            straightness: Lesson.straightness.fit(to: samples), family: Lesson.family.fit(to: samples),
            roundness: Lesson.roundness.fit(to: samples), squareness: Lesson.squareness.fit(to: samples),
            roundIntent: untaught, corneredIntent: untaught)
        let departures = samples.flatMap { $0.departures(under: naming) }
        let round: [ShapeKind] = [.circle, .ellipse]
        self.init(
            straightness: naming.straightness, family: naming.family, roundness: naming.roundness,
            squareness: naming.squareness,
            roundIntent: Lesson.roundIntent.fit(to: departures.filter { round.contains($0.kind) }.map(\.sample)),
            corneredIntent: Lesson.corneredIntent.fit(to: departures.filter { !round.contains($0.kind) }.map(\.sample)))
    }

    /// The Swift source of `ShapeModel.fitted`.
    var source: String {
        let classifiers = zip(
            [Lesson.straightness, .family, .roundness, .squareness, .roundIntent, .corneredIntent],
            [straightness, family, roundness, squareness, roundIntent, corneredIntent]
        ).map { lesson, classifier in
            let rows = classifier.weights.map { feature, weights in
                let numbers = lesson.answers.indices.map { weights[$0].text() }.joined(separator: ", ")
                return "            (.\(feature), [\(numbers)]),\n"
            }
            return """
                    // \(lesson.answers.joined(separator: ", "))
                    private static let \(lesson.name): Classifier = Classifier(
                        weights: [
                \(rows.joined())        ])

                """
        }
        return """
            // Written by Tools/Calibrate; see docs/recognition.md. Each row is a feature's weight for each answer.
            extension ShapeModel {
                package static let fitted: ShapeModel = ShapeModel(
                    straightness: straightness, family: family, roundness: roundness, squareness: squareness,
                    roundIntent: roundIntent, corneredIntent: corneredIntent)

            \(classifiers.joined(separator: "\n"))}

            """
    }
}
