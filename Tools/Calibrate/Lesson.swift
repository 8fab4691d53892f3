import LassoKit

/// What one classifier learns from: the features that it may use, and the answers that are right for each drawing.
struct Lesson: Sendable {
    let name: String
    let answers: [String]
    let features: [Feature]
    /// Whether only people's drawings count, and each label the same however rare it is.
    var isEvenHanded: Bool = false
    /// How much a place counts beside a drawing, or `nil` for a classifier that places say nothing about.
    var placeWeight: Double?
    /// The right answers, or `nil` if the drawing says nothing about this classifier.
    let rightAnswers: @Sendable (Sample, Features) -> [Int]?

    static let straightness: Lesson = Lesson(
        name: "straightness", answers: ["line", "not a line"],
        features: [.bias, .lineError, .lineWorstError, .lineDetour, .links]
    ) { sample, _ in [sample.label == "line" ? 0 : 1] }

    static let roundness: Lesson = Lesson(
        name: "roundness", answers: ["circle", "ellipse"], features: [.bias, .elongation], isEvenHanded: true
    ) { sample, features in
        features.isClosed ? ["circle": [0], "ellipse": [1]][sample.label] : nil
    }

    static let squareness: Lesson = Lesson(
        name: "squareness", answers: ["rectangle", "not a rectangle"],
        features: [
            .bias, .rectangleError, .skew, .greaterTaper, .lesserTaper, .outOfSquare, .elongation, .quadError,
            .quadSharpness,
        ]
    ) { sample, features in
        guard features.isClosed else { return nil }
        return sample.label == "rectangle" ? [0] : sample.label == "polygon" && looksFourSided(features) ? [1] : nil
    }

    static let family: Lesson = Lesson(
        name: "family", answers: ShapeModel.Family.allCases.map { "\($0)" },
        features: Feature.allCases.prefix { $0 != .threeSideDisagreement }.filter {
            ![.lineError, .lineWorstError, .lineDetour, .skew, .lesserTaper, .outOfSquare].contains($0)
        }
    ) { sample, features in features.isClosed ? families(of: sample, features)?.map(\.rawValue) : nil }

    static let roundIntent: Lesson = intent(
        name: "roundIntent", of: ["circle", "ellipse"],
        placeWeight: 0.8,
        features: [
            .isCircle, .ellipseError, .threefoldRipple, .fourfoldRipple, .fivefoldRipple, .sixfoldRipple,
            .polygonSharpness, .polygonBulge,
        ])

    static let corneredIntent: Lesson = intent(
        name: "corneredIntent", of: ["rectangle", "triangle", "polygon", "diamond"],
        placeWeight: 0.55,
        features: [
            .isTriangle, .isPolygon, .triangleError, .quadError, .quadBluntest, .quadWorstBow, .quadBulge,
            .polygonCorners, .polygonSharpness, .polygonShortestSide, .skew, .greaterTaper, .threeSideDisagreement,
            .fourthSideSlant, .straightSideError,
        ])

    /// No label says which sort of sketch or boundary a drawing is, so the fit finds the sorts by itself.
    private static func intent(name: String, of labels: [String], placeWeight: Double, features: [Feature]) -> Lesson {
        let sketches = Array(0..<ShapeModel.sketchSorts)
        let boundaries = Array(sketches.count..<sketches.count + 3)
        return Lesson(
            name: name, answers: sketches.map { _ in "sketch" } + boundaries.map { _ in "boundary" },
            features: [.bias, .elongation, .sharpestTurn, .polygonError] + features
                + Array(Feature.allCases.drop { $0 != .farthestDeparture }),
            placeWeight: placeWeight
        ) { sample, _ in
            labels.contains(sample.label)
                ? sketches : [Place.label, "blob", "freeform"].contains(sample.label) ? boundaries : nil
        }
    }

    /// A label does not say which sort of polygon or freeform outline a drawing is, so its measurements do.
    private static func families(of sample: Sample, _ features: Features) -> [ShapeModel.Family]? {
        let isUnclosed = features[.gap] > 0.02 || features[.tails] > 0.2 || features[.links] > 0.12
        let freeform: [ShapeModel.Family] =
            isUnclosed ? [.unclosed] : sample.isGenerated ? [.lumpy] : [.lumpy, .figure]
        switch sample.label {
        case "circle", "ellipse": return [.round]
        case "triangle": return [.triangle]
        case "rectangle", "diamond": return [.fourSided]
        case "polygon":
            return looksFourSided(features)
                ? [.fourSided] : features[.deepestDent] > -2 ? [.concavePolygon] : [.convexPolygon]
        case "blob", "freeform": return freeform
        case "other": return freeform + (isUnclosed ? [] : [.concavePolygon])
        default: return nil
        }
    }

    /// Whether further corners do little for the fit.
    private static func looksFourSided(_ features: Features) -> Bool {
        features[.quadError] < -2.7 && features[.quadError] - features[.polygonError] < 0.75
    }
}
