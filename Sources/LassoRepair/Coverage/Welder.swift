/// Makes the edges that differ only by a hairline the very same: it welds vertices, and puts others into edges.
///
/// An area's own detail is left alone, however fine, since somebody drew it so.
package struct Welder {
    /// A vertex that lies within a hairline of an edge that it does not belong to.
    package struct Contact {
        package let vertex: Point
        package let edge: Segment
        /// In points.
        package let distance: Double
    }

    private let plane: LocalPlane
    private let tolerance: Double
    private let window: Box?
    /// The given areas that have each vertex.
    private var owners: [Point: [Int]] = [:]

    /// - Parameter window: Where to look, if not everywhere. Edges that two areas share exactly are then passed over too.
    package init(for areas: [PlanarArea], in plane: LocalPlane, tolerance: Double? = nil, within window: Box? = nil) {
        (self.plane, self.tolerance, self.window) = (plane, tolerance ?? plane.hairline, window)
        for (index, area) in areas.enumerated() {
            for vertex in Self.paths(of: [area], within: window).joined() where owners[vertex]?.last != index {
                owners[vertex, default: []].append(index)
            }
        }
    }

    /// Returns the given areas that have a contact's vertex or its edge.
    package func areas(at contact: Contact) -> [Int] {
        ((owners[contact.vertex] ?? []) + sharedOwners(contact.edge.start, contact.edge.end)).uniqued().sorted()
    }

    /// Returns the box of all that welding something within a box can change.
    package func reach(of box: Box) -> Box { plane.box(box, expandedBy: 3 * tolerance) }

    func contacts(among areas: [PlanarArea]) -> [Contact] {
        let given = Self.paths(of: areas, within: window)
        var counts: [Segment: Int] = [:]
        if window != nil { for path in given { for edge in path.segments { counts[edge, default: 0] += 1 } } }
        let paths =
            window == nil ? given.withoutRepeatedEdges : given.flatMap { $0.runs { counts[Segment($0, $1)] == 1 } }
        let edges = EdgeIndex(paths, within: Box(paths.joined()), in: plane)
        return paths.joined().uniqued().flatMap { vertex in
            edges.feet(of: vertex, within: tolerance, besidesOwnEdges: true).compactMap { foot -> Contact? in
                let (start, end) = edges.ends(of: foot.edge)
                guard
                    !sharedOwners(start, end).contains(where: (owners[vertex] ?? []).contains)
                else { return nil }
                return Contact(vertex: vertex, edge: Segment(start, end), distance: foot.distance)
            }
        }
    }

    /// Returns the areas welded. Of two vertices that become one, that of the earlier area stays.
    package func welded(_ areas: [PlanarArea]) throws -> [PlanarArea] {
        let contacts = contacts(among: areas)
        guard !contacts.isEmpty else { return areas }
        let moves = welds(at: contacts)
        let outlines = areas.flatMap(\.outlines).map { $0.map { moves[$0] ?? $0 }.withoutRepeats }
        var noded = plane.noding(outlines, at: contacts.map { moves[$0.vertex] ?? $0.vertex }, within: tolerance)[...]
        return try areas.map { area in
            let changed = try area.changingOutlines { $0.compactMap { _ in noded.popFirst() } }
            return changed.isEmpty ? area : changed
        }
    }

    private func welds(at contacts: [Contact]) -> [Point: Point] {
        // A vertex that no given area has came from arithmetic, and so gives way to any that one has.
        func rank(_ vertex: Point) -> (Int, Double, Double) { (owners[vertex]?.first ?? .max, vertex.x, vertex.y) }
        let pairs = contacts.flatMap { contact in
            [contact.edge.start, contact.edge.end]
                .filter {
                    plane.distance(from: $0, to: contact.vertex) <= tolerance
                        && sharedOwners($0, contact.vertex).isEmpty
                }
                .map {
                    rank($0) < rank(contact.vertex)
                        ? (kept: $0, moved: contact.vertex) : (kept: contact.vertex, moved: $0)
                }
        }
        var moves: [Point: Point] = [:]
        for pair in pairs.sorted(by: { rank($0.kept) < rank($1.kept) })
        where moves[pair.kept] == nil && moves[pair.moved] == nil {
            moves[pair.moved] = pair.kept
        }
        return moves
    }

    private func sharedOwners(_ first: Point, _ second: Point) -> [Int] {
        (owners[first] ?? []).filter((owners[second] ?? []).contains)
    }

    private static func paths(of areas: [PlanarArea], within window: Box?) -> [[Point]] {
        guard let window else { return areas.flatMap(\.outlines) }
        return areas.flatMap(\.outlines).flatMap { $0.runs { Box($0, $1).intersects(window) } }
    }
}
