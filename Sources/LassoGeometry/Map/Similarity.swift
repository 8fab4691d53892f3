/// A move, a turn and a change of size, which keep shapes true on the ground.
package struct Similarity {
    package let factor: Double
    private let source: EquidistantPlane
    private let target: EquidistantPlane
    private let turn: Vector

    /// Turns clockwise and scales about a position, and then takes that to another.
    package init(
        about middle: Point, to end: Point? = nil, radians: Double = 0, factor: Double = 1, on surface: Surface
    ) {
        self.factor = factor
        source = EquidistantPlane(origin: middle, surface: surface)
        target = EquidistantPlane(origin: end ?? middle, surface: surface)
        // North is up, but a canvas's y runs down.
        turn = Vector(angle: surface.isMap ? -radians : radians) * factor
    }

    /// Returns where a position goes. Equal positions stay equal, and so shared edges shared.
    package func position(for position: Point) throws -> Point {
        let seen = source.point(for: position).rotated(by: turn, about: .zero)
        let moved = target.surface.tidied(target.position(at: seen))
        guard
            !target.surface.isMap
                || seen.asVector.length + abs(target.origin.y) * Self.metersPerDegree < 90 * Self.metersPerDegree
        else { throw LassoError("it would reach as far as a pole", code: .outOfRange) }
        try target.surface.validate(moved)
        return moved
    }

    private static let metersPerDegree: Double = 111_000

    /// Returns the middle of some positions' extent on the ground. `box` holds them.
    package static func middle(of positions: [Point], in box: Box, on surface: Surface) -> Point {
        let plane = EquidistantPlane(origin: box.center, surface: surface)
        return plane.position(at: Box(positions.map(plane.point)).center)
    }
}
