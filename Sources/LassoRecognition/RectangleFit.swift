import LassoMaths

/// The least-squares rectangle along a quadrilateral's four sides, and how far those are from square.
package struct RectangleFit {
    package let corners: Ring
    /// The root mean square distance of the ink from its sides, as a share of the drawing's radius.
    package let error: Double
    /// How far the two pairs of sides are from a right angle, as in a parallelogram, in radians.
    let skew: Double
    /// How far the opposite sides of each pair are from parallel, as in a trapezium, in radians.
    let greaterTaper: Double
    let lesserTaper: Double

    /// How far the three sides that agree best are from square with each other, and the fourth from them, in radians.
    let threeSideDisagreement: Double
    let fourthSideSlant: Double
    /// How far the ink strays from the second straightest side, as a share of the drawing's radius.
    let straightSideError: Double

    /// Sides within this ratio, and this many points, were meant to be equal.
    private static let squareRatio: Double = 1.1
    private static let squareDifference: Double = 16

    init(_ quadrilateral: PolygonFit, of outline: Outline) {
        let sides = quadrilateral.sides.map { side in
            let inner = side.count > 6 ? (side.lowerBound + 1)...(side.upperBound - 1) : side
            return inner.reduce(into: Scatter()) { scatter, index in
                scatter.add(outline.inView(outline[index]), weight: outline.weights[index & (Outline.sampleCount - 1)])
            }
        }
        let spreads = sides.indices.map { $0.isMultiple(of: 2) ? sides[$0].spread : sides[$0].spread.quarterTurned }
        let whole = spreads[0] + spreads[1] + spreads[2] + spreads[3]
        let axis = whole.axis
        error = (whole.across / sides.sum(of: \.weight)).squareRoot() / outline.radius

        let leans = spreads.map { asin(axis.cross($0.axis * ($0.axis.dot(axis) < 0 ? -1 : 1)).clamped(to: -1...1)) }
        let tapers = (abs(leans[0] - leans[2]), abs(leans[1] - leans[3]))
        skew = abs(leans[0] + leans[2] - leans[1] - leans[3]) / 2
        greaterTaper = max(tapers.0, tapers.1)
        lesserTaper = min(tapers.0, tapers.1)

        let sorted = leans.sorted()
        let isFirstSlanted = sorted[1] - sorted[0] > sorted[3] - sorted[2]
        threeSideDisagreement = isFirstSlanted ? sorted[3] - sorted[1] : sorted[2] - sorted[0]
        fourthSideSlant = isFirstSlanted ? sorted[2] - sorted[0] : sorted[3] - sorted[1]
        straightSideError = sides.map { ($0.spread.across / $0.weight).squareRoot() }.sorted()[1] / outline.radius

        let alongs = (axis.dot(sides[1].mean.asVector), axis.dot(sides[3].mean.asVector))
        let acrosses = (axis.cross(sides[0].mean.asVector), axis.cross(sides[2].mean.asVector))
        var width = abs(alongs.0 - alongs.1)
        var height = abs(acrosses.0 - acrosses.1)
        if max(width, height) < Self.squareRatio * min(width, height), abs(width - height) < Self.squareDifference {
            width = (width * height).squareRoot()
            height = width
        }
        let box = Box(
            x: (alongs.0 + alongs.1 - width) / 2, y: (acrosses.0 + acrosses.1 - height) / 2, width: width,
            height: height)
        corners = box.corners.map { $0.rotated(by: axis, about: .zero) }
    }
}
