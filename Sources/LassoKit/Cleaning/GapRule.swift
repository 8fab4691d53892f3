/// Which of a layer's enclosed gaps are too narrow to have been meant.
struct GapRule {
    /// In metres or canvas points.
    let width: Double
    /// Whether a hole within one area stays, since someone drew it.
    let sparesHoles: Bool

    /// By default, gaps close up to this share of a typical area's width.
    private static let usualShare: Double = 0.01

    init<P>(width: Double?, for areas: [Area<P>]) {
        sparesHoles = width == nil
        self.width =
            width ?? Self.usualShare * (areas.map(\.size).sorted().dropFirst(areas.count / 2).first ?? 0).squareRoot()
    }

    /// Whether no circle of the width fits in a face.
    func closes(_ face: Partition.Face, in partition: Partition) throws -> Bool {
        guard width > 0 else { return false }
        let neighbours = Set(face.borders.map { $0.across.map { partition.faces[$0].holders } })
        if sparesHoles, neighbours.count == 1 { return false }
        let plane = LocalPlane(around: face.interior, pointSize: width, on: partition.plane.surface)
        let rings = face.polygon.rings.map { $0.map(plane.point) }
        // In this plane the circle that must not fit is one unit wide.
        let radius = 0.5
        let isSmallerThanCircle = abs(rings[0].signedArea) < .pi * radius * radius
        return try isSmallerThanCircle || PlanarArea(mending: [rings]).buffered(by: -radius).isEmpty
    }
}
