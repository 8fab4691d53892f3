import Foundation

/// A circle as a centre and a radius, from which its polygon is derived.
package struct Disc: Sendable, Hashable {
    package var center: Point
    package let radius: Double
    /// Whether the radius is measured along the ground, rather than the circle being round on the screen.
    package let isGeodesic: Bool

    /// A quarter of the way round the Earth, less a little: a larger circle could hold both poles.
    static let largestGeodesicRadius: Double = 9_900_000

    package init(center: Point, radius: Double, isGeodesic: Bool) {
        self.center = center
        self.radius = radius
        self.isGeodesic = isGeodesic
    }

    func area(on surface: Surface, sides: Int) throws -> PlanarArea {
        try surface.validate(center)
        try radius.require("radius", in: 0.01...(isGeodesic ? Self.largestGeodesicRadius : 1e9))
        let unit = Ellipse(center: .zero, radius: 1).outline(sides: sides)
        guard isGeodesic else {
            // Drawn 100 points wide, so that "within a point" is a fine enough tolerance for its edges.
            let view = Projection(around: center, pointSize: radius / 100, on: surface)
            return try view.area(under: [[unit.map { ($0.asVector * 100).asPoint }]])
        }
        let ring = unit.map { corner in
            let spoke = corner.asVector
            return surface.tidied(WGS84.destination(from: center, bearing: spoke.angle, meters: radius * spoke.length))
        }
        return try PlanarArea(mending: [[Antimeridian.ring(withShortEdges: ring.asRing)]])
    }
}
