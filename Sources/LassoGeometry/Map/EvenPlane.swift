import LassoMaths

/// A plane in which a step east is about as long as a step north.
///
/// It only scales x by a power of two, so that positions come back from it bit for bit.
package struct EvenPlane {
    private let xScale: Double

    package init(near position: Point, on surface: Surface) {
        let lengths = surface.unitLengths(near: position)
        xScale = exp2(log2(lengths.dx / lengths.dy).rounded())
    }

    package func even(_ position: Point) -> Point { Point(x: position.x * xScale, y: position.y) }
    package func restored(_ point: Point) -> Point { Point(x: point.x / xScale, y: point.y) }
    package func restored(area: PlanarArea) -> PlanarArea { area.stretched(byPowerOfTwo: 1 / xScale) }
}
