import Foundation

/// A plane in which a step east is about as long as a step north.
///
/// It only scales x by a power of two, so that positions come back from it bit for bit.
struct EvenPlane {
    private let xScale: Double

    init(near position: Point, on surface: Surface) {
        let lengths = surface.unitLengths(near: position)
        xScale = exp2(log2(lengths.dx / lengths.dy).rounded())
    }

    func even(_ position: Point) -> Point { Point(x: position.x * xScale, y: position.y) }
    func restored(_ point: Point) -> Point { Point(x: point.x / xScale, y: point.y) }
    func restored(area: PlanarArea) -> PlanarArea { area.stretched(byPowerOfTwo: 1 / xScale) }
}
