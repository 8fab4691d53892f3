/// Which of a layer's gaps and overlaps are too narrow to have been meant.
struct GapRule {
    /// In metres or canvas units.
    let width: Double
    /// Whether a hole within one area stays, since someone drew it.
    let sparesHoles: Bool
    /// The width of a typical area.
    let typicalWidth: Double

    /// By default, gaps close up to this share of a typical area's width.
    private static let usualShare: Double = 0.01
    /// But never past this many metres, since a lane, a ditch or a pond is no narrower among large areas.
    private static let widestUsual: Double = 2

    init<P>(width: Double?, for areas: [Area<P>]) {
        sparesHoles = width == nil
        typicalWidth = (areas.map(\.size).sorted().dropFirst(areas.count / 2).first ?? 0).squareRoot()
        self.width = width ?? min(Self.usualShare * typicalWidth, Self.widestUsual)
    }

    /// Returns whether no circle of the width fits in any face of a gap.
    func closes(_ gap: Partition.Region, in partition: Partition) throws -> Bool {
        let neighbours = Set(partition.borders(of: gap).map { $0.across.map { partition.faces[$0].holders } })
        guard width > 0, !sparesHoles || neighbours.count > 1 else { return false }
        return try gap.allSatisfy { index in
            let face = partition.faces[index]
            // In this plane the circle that must not fit is one unit wide.
            let (plane, radius) = (
                LocalPlane(around: face.interior, pointSize: width, on: partition.plane.surface), 0.5
            )
            let rings = face.polygon.rings.map { $0.map(plane.point) }
            let box = Box(rings[0])
            let isSmallerThanCircle =
                min(box.width, box.height) < 2 * radius || abs(rings[0].signedArea) < .pi * radius * radius
            return try isSmallerThanCircle || PlanarArea(mending: [rings]).buffered(by: -radius).isEmpty
        }
    }
}
