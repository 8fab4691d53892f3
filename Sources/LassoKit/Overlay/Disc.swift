import Foundation

/// A circle as a centre and a radius, from which its polygon is derived.
package struct Disc: Sendable, Hashable {
    package var center: Point
    package let radius: Double
    /// Whether the radius is measured along the ground, rather than the circle being round on the screen.
    package let isGeodesic: Bool

    /// A quarter of the way round the Earth, less a little: a larger circle could hold both poles.
    static let largestGeodesicRadius: Double = 9_900_000
    /// In metres, or a canvas's units.
    static let smallestRadius: Double = 0.01
    private static let largestRadius: Double = 1e9
    /// It is drawn at this radius in points, so that "within a point" is a fine enough tolerance for its edges.
    private static let drawnRadius: Double = 100

    package init(center: Point, radius: Double, isGeodesic: Bool) {
        self.center = center
        self.radius = radius
        self.isGeodesic = isGeodesic
    }

    func area(on surface: Surface, sides: Int) throws -> PlanarArea {
        try surface.validate(center)
        try radius.require(
            "radius", in: Self.smallestRadius...(isGeodesic ? Self.largestGeodesicRadius : Self.largestRadius))
        let unit = Ellipse(center: .zero, radius: 1).outline(sides: sides)
        guard isGeodesic else {
            let view = Projection(around: center, pointSize: radius / Self.drawnRadius, on: surface)
            return try view.area(under: [[unit.map { ($0.asVector * Self.drawnRadius).asPoint }]])
        }
        let ring = unit.map { corner in
            let spoke = corner.asVector
            return surface.tidied(WGS84.destination(from: center, bearing: spoke.angle, meters: radius * spoke.length))
        }
        return try PlanarArea(mending: [[Antimeridian.ring(withShortEdges: ring.asRing)]])
    }
}
