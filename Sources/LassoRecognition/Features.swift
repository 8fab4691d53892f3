import LassoMaths

/// The value of every feature for one drawing. Errors are on a log scale, where a ratio is a difference.
///
/// The number added before each `log` is that feature's noise floor. Changing one needs the weights fitted again.
package struct Features: Sendable {
    package private(set) var values: [Double] = Array(repeating: 0, count: Feature.allCases.count)
    /// Whether the features of a closed outline were measured.
    package let isClosed: Bool

    package internal(set) subscript(feature: Feature) -> Double {
        get { values[feature.rawValue] }
        set { values[feature.rawValue] = newValue.isFinite ? newValue : 0 }
    }

    package init(_ fits: Fits) {
        isClosed = fits.closed != nil
        self[.bias] = 1
        self[.lineError] = log(fits.line.error + 0.01)
        self[.lineWorstError] = log(fits.line.worstError + 0.02)
        self[.lineDetour] = log(fits.line.detour + 0.05)
        self[.links] = fits.linkShare
        guard let closed = fits.closed else { return }
        measureClosing(closed.outline, of: fits)
        measureTurning(closed.outline)
        measure(closed.ellipse)
        measure(closed.polygons)
        measure(closed.rectangle)
    }

    private mutating func measureClosing(_ outline: Outline, of fits: Fits) {
        let loop = outline.loop
        self[.gap] = pow(loop.gap / loop.inkLength, 2)
        self[.tails] = 1 - loop.inkLength / loop.stroke.length
        guard loop.inkLength < fits.path.length else { return }
        let lap = stride(from: 0, through: Outline.sampleCount, by: 2).map { outline.inView(outline[$0]) }
        let isOneLap = loop.stroke.length == fits.path.length
        let setAside =
            isOneLap ? [fits.evenInk[0], fits.evenInk[fits.evenInk.count - 1]] : fits.path.samples(count: 16)
        let strays = setAside.map { lap.distance(to: $0) / outline.radius }
        self[.strayInk] = min(strays.max() ?? 0, 1.5)
        self[.lapSpread] = isOneLap ? 0 : min(strays.sum { $0 } / Double(strays.count), 1)
    }

    private mutating func measureTurning(_ outline: Outline) {
        var turning = 0.0
        var sharpest = 0.0
        var deepest = 0.0
        let headings = Array(count: Outline.sampleCount + 2) { (outline[$0] - outline[$0 - 2]).direction }
        for index in 0..<Outline.sampleCount {
            let bend = headings[index].dot(headings[index + 2])
            sharpest = max(sharpest, 1 - bend)
            if index.isMultiple(of: 2) { turning += acos(bend.clamped(to: -1...1)) }
            let chord = (outline[index + 6] - outline[index - 6]).direction
            deepest = max(deepest, chord.cross(outline[index] - outline[index - 6]))
        }
        self[.extraTurning] = log(max(turning / (2 * .pi) - 1, 0) + 0.1)
        self[.sharpestTurn] = log(sharpest + 0.05)
        self[.deepestDent] = log(deepest + 0.05)
    }

    private mutating func measure(_ fit: EllipseFit) {
        self[.elongation] = log(min(fit.ellipse.majorRadius / fit.ellipse.minorRadius, 20))
        self[.ellipseError] = log(fit.error + 0.02)
        self[.ellipseWorstError] = log(fit.worstError + 0.04)
        self[.threefoldRipple] = log(fit.ripples[0] + 0.04)
        self[.fourfoldRipple] = log(fit.ripples[1] + 0.03)
        self[.fivefoldRipple] = log(fit.ripples[2] + 0.02)
        self[.sixfoldRipple] = log(fit.ripples[3] + 0.02)
    }

    private mutating func measure(_ fits: PolygonFits) {
        let triangle = fits.triangle
        let quad = fits.quadrilateral
        let polygon = fits.manySided
        self[.wobble] = log(fits.finestError + 0.005)
        self[.triangleError] = log(triangle.error + 0.03)
        self[.triangleBluntest] = triangle.bluntest
        self[.triangleBulge] = triangle.bulge
        self[.triangleWorstBow] = triangle.worstBow
        self[.quadError] = log(quad.error + 0.02)
        self[.quadBluntest] = quad.bluntest
        self[.quadSharpness] = quad.sharpness
        self[.quadBulge] = quad.bulge
        self[.quadWorstBow] = quad.worstBow
        self[.quadSlightestTurn] = quad.slightestTurn
        self[.quadShortestSide] = quad.shortestSide
        self[.polygonError] = log(polygon.error + 0.01)
        self[.polygonBluntest] = polygon.bluntest
        self[.polygonSharpness] = polygon.sharpness
        self[.polygonBulge] = polygon.bulge
        self[.polygonWorstBow] = polygon.worstBow
        self[.polygonSlightestTurn] = polygon.slightestTurn
        self[.polygonShortestSide] = polygon.shortestSide
        self[.polygonCorners] = log(Double(polygon.corners.count))
    }

    private mutating func measure(_ fit: RectangleFit) {
        self[.rectangleError] = log(fit.error + 0.03)
        self[.skew] = fit.skew
        self[.threeSideDisagreement] = log(fit.threeSideDisagreement + 0.03)
        self[.fourthSideSlant] = log(fit.fourthSideSlant + 0.05)
        self[.straightSideError] = log(fit.straightSideError + 0.01)
        self[.greaterTaper] = fit.greaterTaper
        self[.lesserTaper] = fit.lesserTaper
        self[.outOfSquare] = max(fit.skew, fit.greaterTaper / 2)
    }
}
