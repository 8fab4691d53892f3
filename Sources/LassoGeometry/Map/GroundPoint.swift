/// A stored position: degrees on a map, or a canvas's own units. A ``Point`` beside it is in the view.
///
/// Tools hold both at once, so they are kept apart by type. The planar geometry beneath them works on either's numbers.
package struct GroundPoint: Sendable, Hashable {
    package let planar: Point

    package init(planar: Point) { self.planar = planar }
}

extension [GroundPoint] {
    package init(planar: some Sequence<Point>) { self = planar.map(GroundPoint.init) }

    package var planar: [Point] { map(\.planar) }
}

extension Projection {
    package func ground(at point: Point) throws -> GroundPoint { GroundPoint(planar: try position(at: point)) }

    /// `nil` behind a pitched view's camera.
    package func point(for position: GroundPoint) -> Point? { viewPoints(for: [position.planar]).first }

    package func points(for positions: some Collection<GroundPoint>) -> [Point] {
        viewPoints(for: positions.map(\.planar))
    }
}

extension Surface {
    package func nearestCopy(of position: GroundPoint, to other: GroundPoint) -> GroundPoint {
        GroundPoint(planar: nearestCopy(of: position.planar, to: other.planar))
    }
}
