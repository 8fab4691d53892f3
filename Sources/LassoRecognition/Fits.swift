/// Every candidate shape, fitted to one drawing.
package struct Fits {
    /// The fits that only a closed drawing has.
    package struct Closed {
        package let outline: Outline
        package let ellipse: EllipseFit
        package let polygons: PolygonFits
        package let rectangle: RectangleFit

        package var circle: Figure {
            let oval = ellipse.ellipse
            return .ellipse(Ellipse(center: oval.center, radius: (oval.majorRadius + oval.minorRadius) / 2))
        }
    }

    /// The drawing as one path.
    package let path: MeasuredPath
    /// Evenly spaced points of the path, so that nothing depends on the hand's speed or the sampling rate.
    let evenInk: [Point]
    /// The share of the path that joins strokes, and was not drawn.
    let linkShare: Double
    package let line: LineFit
    package let closed: Closed?

    /// Beside other strokes, one shorter than this share of the drawing's diagonal is a stray touch.
    private static let strayShare: Double = 0.06

    /// Fits cleaned strokes. A tap has no fits.
    package init?(_ strokes: [[Point]]) {
        let diagonal = strokes.reduce(Box.empty) { $0.union(Box($1)) }.diagonal
        let chain = Chain(strokes.count == 1 ? strokes : strokes.filter { $0.length >= Self.strayShare * diagonal })
        guard Box(chain.points).diagonal >= Chain.leastSize else { return nil }
        path = MeasuredPath(chain.points)
        evenInk = path.samples(count: 48)
        linkShare = chain.linkLength / path.length
        line = LineFit(evenInk)
        closed = Outline(path, evenInk: evenInk).map { outline in
            let polygons = PolygonFits(outline)
            return Closed(
                outline: outline, ellipse: EllipseFit(outline), polygons: polygons,
                rectangle: RectangleFit(polygons.quadrilateral, of: outline))
        }
    }
}
