// Written by Tools/Calibrate; see docs/recognition.md. Each row is a feature's weight for each answer.
extension ShapeModel {
    package static let fitted: ShapeModel = ShapeModel(
        straightness: straightness, family: family, roundness: roundness, squareness: squareness,
        roundIntent: roundIntent, corneredIntent: corneredIntent)

    // line, not a line
    private static let straightness: Classifier = Classifier(
        weights: [
            (.bias, [-10.32, 10.32]),
            (.lineError, [-2.25, 2.25]),
            (.lineWorstError, [-1.02, 1.02]),
            (.lineDetour, [-0.64, 0.64]),
            (.links, [29.89, -29.89]),
        ])

    // round, triangle, fourSided, convexPolygon, concavePolygon, lumpy, figure, unclosed
    private static let family: Classifier = Classifier(
        weights: [
            (.bias, [-5.06, 0.44, -26.48, -22.95, -13.88, 34.48, 22.26, 9.92]),
            (.links, [41.49, 31.49, -15.82, 18.47, -28.21, 0.4, -26.16, -23.1]),
            (.gap, [-0.29, -2.87, -10.15, 9.28, -41.89, -82.52, -80.1, 205.99]),
            (.tails, [-7.25, -12.29, -4.62, -3.89, 2.84, -15.83, 1.99, 37.68]),
            (.strayInk, [-1.09, -2.51, -1.37, -0.12, 0.84, 3.95, -0.62, 1.59]),
            (.lapSpread, [-36.72, -13.9, -8.51, -0.01, 10.4, 14.32, 19.51, 14.5]),
            (.elongation, [2.54, -1.03, 0.87, -0.99, 0.67, -2.41, 1.42, -1.01]),
            (.extraTurning, [0.06, 0.15, -0.08, -1.19, -0.66, 1.19, -0.11, 0.48]),
            (.deepestDent, [-0.63, 1.04, -0.84, -1.17, 1.2, -0.41, 1.01, -0.18]),
            (.sharpestTurn, [0.22, 0.52, 0.8, 1.32, -0.51, -3.08, 1.51, -0.88]),
            (.wobble, [1.64, -3.17, -2.64, -2.09, -0.29, 2.39, 1.71, 2.33]),
            (.ellipseError, [-2.05, 0.64, -0.35, -0.98, 0.51, -0.15, 2.39, 0.18]),
            (.ellipseWorstError, [-1.1, 0.35, -0.82, -1.51, 1.19, -0.14, 1.61, 0.32]),
            (.threefoldRipple, [0.43, -0.29, -0.43, -0.6, 0.97, 0.53, -0.66, 0.33]),
            (.fourfoldRipple, [-1.72, -0.12, 0.86, -1.06, -0.09, 1.67, -0.14, 0.85]),
            (.fivefoldRipple, [-1.6, -0.73, -1, 0.57, 0.24, 2.42, -0.6, 0.86]),
            (.sixfoldRipple, [-1.14, 1.21, -0.53, -0.36, -0.41, 0.84, -0.15, 0.1]),
            (.triangleError, [0.46, -1.16, 1.1, -0.23, 0.7, -0.92, 0.79, -0.91]),
            (.triangleBluntest, [1.86, 3.87, -5.32, -2.59, -0.48, 0.07, 1.41, 0.97]),
            (.triangleBulge, [5.15, -6.98, 1.65, 4.66, -5.86, -0.28, -0.87, 1.92]),
            (.triangleWorstBow, [-0.95, -5.39, -3.2, -1.73, 7.08, -3.07, 0.73, 7.64]),
            (.quadError, [0.39, -0.89, -2.93, 0.87, 1.67, -0.18, 2.12, -0.32]),
            (.quadBluntest, [0.17, -0.36, 3.19, -2.84, 0.41, -0.79, 0.08, -0.15]),
            (.quadSharpness, [-3.06, 1.71, 4.86, 0.35, 0.43, -1.5, -1.58, -1.54]),
            (.quadBulge, [10.05, -9.57, -13.21, 8.85, -2.27, -2.93, 9.83, -2.07]),
            (.quadWorstBow, [2.42, -0.21, -13.43, 5.06, -2.08, -0.72, -0.55, 10.21]),
            (.quadSlightestTurn, [0.78, -1.67, 2.01, 0.47, -0.38, -0.91, -0.09, -0.31]),
            (.quadShortestSide, [2.97, -1.99, -0.14, 0.24, 1.15, -0.16, -0.61, -1.46]),
            (.polygonError, [3.03, 0.88, -1.11, -3.73, -5.6, 2.25, 3.42, 0.83]),
            (.polygonBluntest, [-1.37, -0.38, -0.65, 0.86, 3.68, -1.08, -1.86, 0.68]),
            (.polygonSharpness, [-11.55, 1.69, 0.94, 4.48, 4.26, 4.38, -0.37, -1.56]),
            (.polygonBulge, [47.33, -21.09, -21.43, -60.1, -41.37, 38.59, 42.84, 8.27]),
            (.polygonWorstBow, [8.26, 4.69, 20.81, -10.41, -12.78, 2.56, -7.47, -3.22]),
            (.polygonSlightestTurn, [-1.44, -1.09, 0.58, 1.52, 2.62, -0.77, -1.56, 0.08]),
            (.polygonShortestSide, [0.11, -2.16, -2.2, 0.8, 1, 0.05, 0.84, 1.58]),
            (.polygonCorners, [6.67, -2.58, -3.23, -6.09, -2.18, -0.27, 4.79, 2]),
            (.rectangleError, [-0.12, 0.33, -1.85, 0.32, 0.42, 0.45, -0.28, 1]),
            (.greaterTaper, [-0.09, -0.99, -1.03, 1.27, 0.68, -0.39, -0.09, 0.72]),
        ])

    // circle, ellipse
    private static let roundness: Classifier = Classifier(
        weights: [
            (.bias, [3.9, -3.9]),
            (.elongation, [-9.37, 9.37]),
        ])

    // rectangle, not a rectangle
    private static let squareness: Classifier = Classifier(
        weights: [
            (.bias, [32.78, -32.78]),
            (.rectangleError, [-3.16, 3.16]),
            (.skew, [-4.85, 4.85]),
            (.greaterTaper, [-5.86, 5.86]),
            (.lesserTaper, [17.44, -17.44]),
            (.outOfSquare, [-7.08, 7.08]),
            (.elongation, [-1.64, 1.64]),
            (.quadError, [10.96, -10.96]),
            (.quadSharpness, [1.21, -1.21]),
        ])

    // sketch, sketch, boundary, boundary, boundary
    private static let roundIntent: Classifier = Classifier(
        weights: [
            (.bias, [-10.56, -48.69, 28.59, -3.23, 31.62]),
            (.elongation, [2.38, -0.07, -0.62, 0.99, -2.68]),
            (.sharpestTurn, [-0.34, 0.49, 0.5, 0.13, -0.77]),
            (.polygonError, [-1.16, 1.13, 0.29, -1.79, 1.54]),
            (.isCircle, [-0.72, 0.39, -0.21, -0.17, 0.72]),
            (.ellipseError, [-0.79, -1.48, 0.86, 0.72, 0.69]),
            (.threefoldRipple, [1.74, -0.51, -0.2, -1.59, 0.56]),
            (.fourfoldRipple, [-0.3, -1.43, -0.1, 1.35, 0.47]),
            (.fivefoldRipple, [-0.46, -1.98, -0.61, 1.02, 2.03]),
            (.sixfoldRipple, [0.19, -2.28, 0.67, -0.41, 1.84]),
            (.polygonSharpness, [-4.03, -7.24, 1.92, 8.21, 1.13]),
            (.polygonBulge, [30.55, 32.86, -12.71, -26.65, -24.01]),
            (.farthestDeparture, [-2.72, 1.81, 0.63, 1, -0.73]),
            (.farthestOutwards, [0.39, 0.43, 0.02, -1.25, 0.41]),
            (.farthestInwards, [-0.85, -0.6, 0.38, 0.65, 0.43]),
            (.usualDeparture, [-1.29, -0.43, 0.36, 1, 0.37]),
            (.shortStep, [1.8, -1.05, 0.22, -0.37, -0.6]),
            (.shortNotch, [-1.22, -1.29, 1, 1.77, -0.26]),
            (.shortRipple, [-0.03, -1.15, 1.53, -0.18, -0.18]),
            (.shortInwardTurn, [0.39, 0.42, 0.82, -1.44, -0.19]),
            (.shortInwardTurning, [0.39, 0.04, 0.69, -1.15, 0.03]),
            (.middleStep, [1.46, -0.65, 0.15, -0.7, -0.27]),
            (.middleNotch, [0.22, -0.75, 0.44, 0.46, -0.38]),
            (.middleRipple, [-0.7, -2.47, 1.11, 1.09, 0.97]),
            (.middleInwardTurn, [-0.48, -0.39, 0.53, -0.35, 0.69]),
            (.middleInwardTurning, [-0.68, -0.85, 0.42, 0.11, 1]),
            (.longStep, [0.33, 0.56, -0.38, -0.1, -0.41]),
            (.longNotch, [0.89, -0.57, -0.01, 0.14, -0.46]),
            (.longRipple, [0.58, -0.77, 0.52, -0.4, 0.07]),
            (.longInwardTurn, [0.04, -0.97, 0.2, -0.1, 0.82]),
            (.longInwardTurning, [0.02, -0.8, -0.07, -0.02, 0.87]),
        ])

    // sketch, sketch, boundary, boundary, boundary
    private static let corneredIntent: Classifier = Classifier(
        weights: [
            (.bias, [1.25, -0.66, 33.5, -23.62, -10.53]),
            (.elongation, [-2.28, -0.34, 0.39, -0.84, 3.07]),
            (.sharpestTurn, [1.6, 0.57, -1.71, -1.31, 0.85]),
            (.polygonError, [0.16, -1.48, 3.2, -2.6, 0.73]),
            (.isTriangle, [-0.56, -0.19, 0.19, -0.12, 0.67]),
            (.isPolygon, [-1.12, -0.24, 0.8, 0.22, 0.34]),
            (.triangleError, [0.74, 1.61, -1.09, -1.07, -0.18]),
            (.quadError, [-3.31, -1.97, 2.96, 1.63, 0.7]),
            (.quadBluntest, [0.59, -0.16, -0.86, -0.24, 0.66]),
            (.quadWorstBow, [-4.83, 13.27, -11.64, 0.48, 2.72]),
            (.quadBulge, [-26.88, 31.16, 10.22, -1.83, -12.67]),
            (.polygonCorners, [-0.84, -2.22, 2.14, 0.09, 0.83]),
            (.polygonSharpness, [-8, -1.3, 0.49, 6.26, 2.56]),
            (.polygonShortestSide, [-2.9, 0.65, -0.33, 3.29, -0.7]),
            (.skew, [1.02, -1.59, -0.02, -1, 1.59]),
            (.greaterTaper, [-0.02, -0.53, 0.01, -0.28, 0.82]),
            (.threeSideDisagreement, [1.58, 0.06, -0.65, -0.55, -0.45]),
            (.fourthSideSlant, [0.24, -0.8, 0.32, -0.06, 0.3]),
            (.straightSideError, [0.62, 0.02, -0.16, -0.23, -0.26]),
            (.farthestDeparture, [0.5, -3.13, -0.07, 0.95, 1.75]),
            (.farthestOutwards, [-0.49, -0.34, 0.76, -0.06, 0.13]),
            (.farthestInwards, [-0.66, -1.04, 0.64, 0.94, 0.12]),
            (.usualDeparture, [-0.06, 0.24, -0.56, 0.63, -0.25]),
            (.shortStep, [-0.78, -0.4, 0.62, 0.81, -0.25]),
            (.shortNotch, [-0.15, -0.28, -0.52, 0.14, 0.81]),
            (.shortRipple, [-1.8, 1.94, 2.93, -1.61, -1.47]),
            (.shortInwardTurn, [-0.45, -0.83, 2.53, -1.12, -0.12]),
            (.shortInwardTurning, [3, 2.07, -1.28, -2.46, -1.32]),
            (.middleStep, [-0.06, -1.36, 1.1, 0.41, -0.1]),
            (.middleNotch, [1.33, 0.1, -0.36, -1.24, 0.17]),
            (.middleRipple, [-2.37, -0.31, 2.34, 0.56, -0.22]),
            (.middleInwardTurn, [-0.61, -0.5, 0.43, 0.18, 0.5]),
            (.middleInwardTurning, [-0.9, -0.83, 0.15, 1.16, 0.42]),
            (.longStep, [0.06, -0.11, -0.78, 0.96, -0.14]),
            (.longNotch, [1.1, -0.14, 0.05, -0.87, -0.15]),
            (.longRipple, [0.74, 1.4, -0.72, -0.74, -0.69]),
            (.longInwardTurn, [-0.51, -0.11, 0.28, -0.28, 0.63]),
            (.longInwardTurning, [0.2, 0.29, -0.72, -0.37, 0.6]),
        ])
}
