import LassoMaths

/// An exact shape in view points.
package enum Figure: Sendable, Hashable {
    case ellipse(Ellipse)
    case polygon(Ring)
    case path([Point])

    package var outline: [Point] {
        switch self {
        case .ellipse(let ellipse): ellipse.outline
        case .polygon(let points), .path(let points): points
        }
    }

    /// The outline as a line to draw, which returns to its start if the figure is closed.
    package var drawnPath: [Point] { if case .path(let points) = self { points } else { outline.closed } }

    /// The figure turned level with the screen, if its axis or one of its longer sides is within `degrees` of that.
    func leveled(within degrees: Double) -> Figure {
        func correction(_ angles: some Sequence<Double>) -> Double {
            angles.lazy.map { -$0.remainder(dividingBy: .pi / 2) }.filter { abs($0) <= degrees.radians }.min {
                abs($0) < abs($1)
            } ?? 0
        }
        func leveled(_ points: [Point], along path: [Point]) -> [Point] {
            let sides = path.indices.dropFirst().lazy.map { path[$0] - path[$0 - 1] }
            let longest = sides.map(\.length).max() ?? 0
            let longSide = 0.7 * longest
            let turn = Vector(angle: correction(sides.filter { $0.length > longSide }.map(\.angle)))
            let middle = points.mean
            return points.map { $0.rotated(by: turn, about: middle) }
        }
        switch self {
        case .ellipse(var ellipse):
            ellipse.angle += correction(CollectionOfOne(ellipse.angle))
            return .ellipse(ellipse)
        case .polygon(let corners): return .polygon(leveled(corners, along: corners.closed))
        case .path(let points): return .path(leveled(points, along: points))
        }
    }
}
