/// A measurement of a drawing that ignores its position, size, rotation, direction, start and sampling rate.
package enum Feature: Int, CaseIterable, Sendable {
    /// Always 1, so that its weight is an answer's head start.
    case bias

    // How well one straight line fits.
    case lineError, lineWorstError, lineDetour

    // What had to be added or set aside to get one closed lap.
    case links, gap, tails, strayInk, lapSpread

    // The lap as a whole.
    case elongation, extraTurning, deepestDent, sharpestTurn, wobble

    // How well an ellipse fits, and how the outline ripples about it.
    case ellipseError, ellipseWorstError, threefoldRipple, fourfoldRipple, fivefoldRipple, sixfoldRipple

    // How well three, four, and the best number of further straight sides fit.
    case triangleError, triangleBluntest, triangleBulge, triangleWorstBow
    case quadError, quadBluntest, quadSharpness, quadBulge, quadWorstBow, quadSlightestTurn, quadShortestSide
    case polygonError, polygonBluntest, polygonSharpness, polygonBulge, polygonWorstBow, polygonSlightestTurn
    case polygonShortestSide, polygonCorners

    // How far the four sides are from a rectangle's.
    case rectangleError, skew, greaterTaper, lesserTaper, outOfSquare

    // Whether three sides are careful and square, and the fourth slants.
    case threeSideDisagreement, fourthSideSlant, straightSideError

    // How the ink departs from one shape in particular: how far, and how abruptly at three scales.
    case isCircle, isTriangle, isPolygon, farthestDeparture, farthestOutwards, farthestInwards, usualDeparture
    case shortStep, shortNotch, shortRipple, shortInwardTurn, shortInwardTurning
    case middleStep, middleNotch, middleRipple, middleInwardTurn, middleInwardTurning
    case longStep, longNotch, longRipple, longInwardTurn, longInwardTurning
}
