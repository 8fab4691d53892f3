/// Gives the rings of one polygon their roles. The first is the shell and the others are its holes, unless that is
/// impossible: rings that nest are then shell and hole by turns, in whatever order they were listed.
struct Nesting {
    private struct Member {
        let area: PlanarArea
        let box: Box
        let size: Double
        let isListedAsShell: Bool
        /// The number of rings that it lies within. An odd one makes it a hole.
        var depth: Int = 0
    }

    /// Largest first, so that each comes after any that it lies within.
    private var members: [Member]

    /// Takes the area within each ring, in the polygon's order.
    init(_ rings: [PlanarArea]) throws {
        members = rings.enumerated().filter { !$1.isEmpty }.map { index, area in
            Member(area: area, box: area.box, size: area.planarSize, isListedAsShell: index == 0)
        }
        members.sort { $0.size > $1.size }
        let shell = members.first(where: \.isListedAsShell)
        for index in members.indices {
            members[index].depth = try depth(at: index, shell: shell)
        }
    }

    /// The rings whose role is not the one that their place in the list gave them.
    var findings: [Finding] {
        members.filter { $0.depth.isMultiple(of: 2) != $0.isListedAsShell }.map {
            Finding($0.depth == 0 && !isShellNested ? .promotedHole : .renestedRing, at: $0.area.polygons[0][0][0])
        }
    }

    func area() throws -> PlanarArea {
        let levels = Dictionary(grouping: members, by: \.depth).sorted { $0.key < $1.key }
        return try levels.reduce(.empty) { area, level in
            let rings = try PlanarArea.union(of: level.value.map(\.area))
            return try level.key.isMultiple(of: 2) ? .union(of: [area, rings]) : area.subtracting(rings)
        }
    }

    private var isShellNested: Bool { members.contains { $0.isListedAsShell && $0.depth > 0 } }

    /// The ground outside the listed shell that an odd number of rings go round, which another reading would keep.
    func outlyingGround() throws -> PlanarArea {
        let shell = members.first(where: \.isListedAsShell)
        let outliers = try members.filter { member in
            try !member.isListedAsShell && shell.map { try Self.holds($0, member) } != true
        }
        return try Self.oddlyCovered(by: outliers[...]).subtracting(shell?.area ?? .empty)
    }

    private static func oddlyCovered(by members: ArraySlice<Member>) throws -> PlanarArea {
        guard members.count > 1 else { return members.first?.area ?? .empty }
        let first = try oddlyCovered(by: members.prefix(members.count / 2))
        let second = try oddlyCovered(by: members.dropFirst(members.count / 2))
        return try .union(of: [first.subtracting(second), second.subtracting(first)])
    }

    /// The ground of the listed shell that was not cut out, though a "hole" overlaps it.
    func overlaps() throws -> PlanarArea {
        try union { $0.depth == 0 && $0.isListedAsShell }.intersection(union { $0.depth == 0 && !$0.isListedAsShell })
    }

    private func union(of isTaken: (Member) -> Bool) throws -> PlanarArea {
        try .union(of: members.filter(isTaken).map(\.area))
    }

    private func depth(at index: Int, shell: Member?) throws -> Int {
        let member = members[index]
        let near = members[..<index].filter { $0.box.intersects(member.box) }
        if let parent = try near.last(where: { try Self.holds($0, member) }) { return parent.depth + 1 }
        guard !member.isListedAsShell else { return 0 }
        if let shell, try Self.holds(member, shell) { return 0 }
        let shells = near.filter { $0.depth == 0 && !$0.isListedAsShell } + [shell].compactMap { $0 }
        let inside = try PlanarArea.union(of: shells.map { try $0.area.intersection(member.area) }).planarSize
        guard inside > 0 else { return 0 }
        // A hole that sticks out a little is still a hole, and so is one round an island.
        return try inside > member.size / 2 * (1 - .roundingError)
            || members[index...].contains { try Self.holds(member, $0) }
            ? 1 : 0
    }

    /// A ring that is listed twice does not hold itself.
    private static func holds(_ outer: Member, _ inner: Member) throws -> Bool {
        try outer.size > inner.size * (1 + .roundingError) && outer.box.union(inner.box) == outer.box
            && outer.area.covers(inner.area)
    }
}
