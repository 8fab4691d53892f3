/// The middle of a rectangle or an ellipse, and the steps from there to the middles of two of its sides.
struct OrientedBox {
    let center: Point
    let across: Vector
    let down: Vector

    /// An outline that turns through more than this many radians has a corner there.
    private static let leastCornerTurn: Double = 0.2

    /// Even samples round an ellipse, from which its axes are found.
    private static let ellipseSamples: Int = 128

    /// The box round a rectangle's or an ellipse's outline in a flat view, or `nil` for any other overlay.
    init?<P>(of overlay: Overlay<P>, in flat: Projection) {
        guard overlay.shape == .rectangle || overlay.shape == .ellipse, let rings = overlay.area?.joined.rings,
            rings.count == 1
        else { return nil }
        let ring = flat.viewPoints(for: rings[0])
        if overlay.shape == .rectangle {
            // Any other vertex lies along a side, where it follows the projection or meets a neighbour.
            let corners = ring.indices.filter {
                abs((ring[$0] - ring[cyclic: $0 - 1]).turn(to: ring[cyclic: $0 + 1] - ring[$0])) > Self.leastCornerTurn
            }.map { ring[$0] }
            guard corners.count == 4 else { return nil }
            center = corners.mean
            across = ((corners[1] - corners[0]) + (corners[2] - corners[3])) * 0.25
            down = ((corners[3] - corners[0]) + (corners[2] - corners[1])) * 0.25
        } else {
            let axis = Scatter(MeasuredPath(ring.closed).samples(count: Self.ellipseSamples + 1).dropLast()).spread.axis
            let box = Box(ring.map { Point(x: axis.dot($0.asVector), y: axis.cross($0.asVector)) })
            center = box.center.rotated(by: axis, about: .zero)
            across = axis * (box.width / 2)
            down = axis.perpendicular * (box.height / 2)
        }
        guard abs(across.cross(down)) > 0 else { return nil }
    }

    func point(at side: Vector) -> Point { center + across * side.dx + down * side.dy }

    /// A step as multiples of the box's two axes.
    func components(of step: Vector) -> Vector {
        Vector(dx: step.cross(down), dy: across.cross(step)) * (1 / across.cross(down))
    }
}
