/// The faces into which some areas' edges and some ink cut the plane, each with its owners.
///
/// Every crossing is computed once, here. An edit only hands faces from one owner to another, and the areas are then
/// rebuilt from their faces with no more arithmetic, so neighbours cannot come to disagree about an edge.
package struct Partition {
    package struct Face {
        package let polygon: Faces.Face
        /// A position inside it.
        package let interior: Point
        /// In square points.
        package let size: Double
        package fileprivate(set) var borders: [Border] = []
        /// The given areas that cover it, by their indices. There are several only where they overlap.
        package fileprivate(set) var holders: [Int] = []
        /// The areas that are to cover it. A number beyond the given ones stands for a new area.
        package var owners: [Int] = []
    }

    /// One edge of a face.
    package struct Border {
        package let segment: Segment
        /// The face on its other side, or `nil` for the unbounded one.
        package fileprivate(set) var across: Int?
        /// In points.
        package let length: Double
        package let isInk: Bool
    }

    /// Some faces, by their indices.
    package typealias Region = [Int]

    package let areas: [PlanarArea]
    package let plane: LocalPlane
    /// How far off an edge a vertex may lie and be on it, in points.
    let tolerance: Double
    package var faces: [Face]

    /// The areas and the ink are positions in one copy of the world.
    ///
    /// - Parameter edges: The faces' edges in an earlier partition of the same areas, whose crossings are then known.
    package init(
        of areas: [PlanarArea], along edges: [[Point]]? = nil, ink: [[Point]] = [], in plane: LocalPlane,
        tolerance: Double? = nil
    ) throws {
        let tolerance = tolerance ?? plane.roundingError
        self.areas = areas
        self.plane = plane
        self.tolerance = tolerance
        let lines = ((edges ?? areas.flatMap(\.outlines)) + ink).withoutRepeatedEdges
        let noded = plane.noding(lines, at: Array(lines.joined()), within: tolerance).withoutRepeatedEdges
        let isNoded = edges != nil && EdgeIndex(noded, within: Box(noded.joined()), in: plane).isPlainlyNoded
        faces = try (isNoded ? Faces(ofNoded: noded) : Faces(of: noded)).all.map { polygon in
            let sizes = polygon.rings.map { abs($0.map(plane.point).signedArea) }
            return Face(
                polygon: polygon, interior: try polygon.interiorPoint(), size: sizes[0] - sizes.dropFirst().sum { $0 })
        }
        findBorders(ink: EdgeIndex(ink, within: Box(ink.joined()), in: plane))
        try findHolders()
    }

    /// The faces that an area covered at first.
    package func held(by area: Int) -> Region { faces.indices.filter { faces[$0].holders.contains(area) } }

    package func owned(by area: Int) -> Region { faces.indices.filter { faces[$0].owners.contains(area) } }

    package var edges: [[Point]] { faces.flatMap { $0.polygon.rings.map(\.closed) } }

    package var unowned: Region { faces.indices.filter { faces[$0].owners.isEmpty } }

    /// Makes one area, or none, the only owner of a region.
    package mutating func give(_ region: Region, to owner: Int?) {
        for face in region { faces[face].owners = owner.map { [$0] } ?? [] }
    }

    /// Has one area take another's place in a region. Any other owners there stay.
    package mutating func transfer(_ region: Region, from old: Int, to new: Int?) {
        for face in region {
            faces[face].owners.removeAll { $0 == old || $0 == new }
            if let new { faces[face].owners.append(new) }
        }
    }

    private mutating func findBorders(ink: EdgeIndex) {
        let segments = faces.map { $0.polygon.rings.flatMap(\.closed.segments) }
        // Each edge is met once or twice, and the second time joins its two faces.
        var met: [Segment: (face: Int, border: Int)] = Dictionary(
            minimumCapacity: segments.reduce(0) { $0 + $1.count } / 2)
        for face in faces.indices {
            faces[face].borders.reserveCapacity(segments[face].count)
            for segment in segments[face] {
                var border: Border
                if let other = met.updateValue((face, faces[face].borders.count), forKey: segment) {
                    faces[other.face].borders[other.border].across = face
                    border = faces[other.face].borders[other.border]
                    border.across = other.face
                } else {
                    border = Border(
                        segment: segment, across: nil, length: plane.distance(from: segment.start, to: segment.end),
                        isInk: ink.foot(of: segment.middle, within: 2 * tolerance) != nil)
                }
                faces[face].borders.append(border)
            }
        }
    }

    private mutating func findHolders() throws {
        var interiors = BoxTree<Int>()
        for face in faces.indices { interiors.insert(face, in: Box([faces[face].interior])) }
        for (index, area) in areas.enumerated() {
            var near: Region = []
            interiors.forEach(meeting: area.box) { near.append($0) }
            for (face, isHeld) in zip(near, try area.covers(near.map { faces[$0].interior })) where isHeld {
                faces[face].holders.append(index)
                faces[face].owners.append(index)
            }
        }
    }
}
