/// The least-squares segment through a drawing, and how far the drawing strays from it.
package struct LineFit {
    package let ends: [Point]
    /// The root mean square, and the greatest, distance from the line, as shares of the segment's length.
    package let error: Double
    let worstError: Double
    /// The share by which the ink is longer than the segment.
    let detour: Double

    init(_ evenInk: [Point]) {
        let scatter = Scatter(evenInk)
        let middle = scatter.mean
        let axis = scatter.spread.axis
        let box = Box(evenInk.lazy.map { Point(x: axis.dot($0 - middle), y: axis.cross($0 - middle)) })
        let length = max(box.width, 1e-9)
        let ends = [middle + axis * box.minX, middle + axis * box.maxX]
        self.ends = axis.dot(evenInk[evenInk.count - 1] - evenInk[0]) < 0 ? ends.reversed() : ends
        error = (scatter.spread.across / scatter.weight).squareRoot() / length
        worstError = max(-box.minY, box.maxY) / length
        detour = max(evenInk.length / length - 1, 0)
    }
}
