/// The overlaps and narrow gaps of a layer, as faces of its partition, and how they are settled.
struct Disputes {
    private(set) var partition: Partition
    let gaps: Partition.Region
    let intentions: Intentions
    /// Each area's connected parts, largest first.
    private let parts: [[Partition.Region]]

    /// Stored positions that differ by this share of their size differ only by the rounding of arithmetic.
    private static let relativeError: Double = 1e-13
    /// Areas that nest without crossing are not caught by the limit on crossings, and their pairs grow with the square.
    private static let mostClaims: Double = 20_000_000

    init(
        among areas: [PlanarArea], along edges: [[Point]]? = nil, ink: [[Point]] = [], gaps rule: GapRule,
        on surface: Surface
    ) throws {
        let box = areas.reduce(Box.empty) { $0.union($1.box) }
        let plane = LocalPlane(around: box.center, pointSize: 1, on: surface)
        let partition = try Partition(
            of: areas, along: edges, ink: ink, in: plane, tolerance: Self.arithmeticError(within: box, on: surface))
        guard
            partition.faces.sum(of: { Double($0.holders.count * $0.holders.count) }) < Self.mostClaims + 16
                * Double(partition.faces.count)
        else {
            throw LassoError.limit("the pile of areas", Int(Self.mostClaims), "pairs of claims to the same ground")
        }
        self.partition = partition
        parts = partition.regionsByOwner.map { partition.pieces(of: $0) }
        gaps = try partition.pieces(of: partition.unowned).filter { try rule.closes($0, in: partition) }.flatMap { $0 }
        intentions = Intentions(in: partition, parts: parts, gapWidth: rule.width)
    }

    /// Returns the distance, in metres or canvas units, by which arithmetic may put a position in a box off an edge.
    static func arithmeticError(within box: Box, on surface: Surface) -> Double {
        max(-box.minX, box.maxX, -box.minY, box.maxY) * relativeError * surface.unitLengths(near: box.center).dy
    }

    /// The faces that several areas hold by accident.
    var overlaps: Partition.Region { partition.faces.indices.filter { !intentions.allow(partition.faces[$0].owners) } }

    var midlines: [[Point]] {
        (overlaps + gaps).flatMap { face in
            partition.midlines(of: partition.faces[face]) {
                settledOwners(of: $0, claiming: face).first ?? settledOwners(of: $0).first
            }.joinedEndToEnd
        }
    }

    /// Has each host give up the ground of its enclaves.
    mutating func settleEnclaves() {
        for (host, faces) in intentions.enclaves { partition.transfer(Array(faces), from: host, to: nil) }
    }

    /// Gives each disputed face to the neighbour with the longest shared edge, working inwards from settled ground.
    mutating func settle() {
        var open = overlaps + gaps
        while !open.isEmpty {
            let heirs = open.map { recipient(of: $0) }
            guard heirs.contains(where: { $0 != nil }) else { break }
            for (face, recipient) in zip(open, heirs) where recipient != nil { give(face, to: recipient) }
            open = zip(open, heirs).filter { $1 == nil }.map(\.0)
        }
        for face in open { give(face, to: partition.faces[face].owners.first) }
        sweepFragments()
    }

    /// Any claimant that is meant to overlap the recipient keeps the face too.
    private mutating func give(_ face: Int, to recipient: Int?) {
        guard let recipient else { return }
        partition.faces[face].owners = partition.faces[face].owners.reduce(into: [recipient]) { owners, claimant in
            if claimant != recipient, intentions.allow(owners + [claimant]) { owners.append(claimant) }
        }
    }

    /// Returns the owners of a face that is not in dispute, or only those of them that claim another face.
    private func settledOwners(of face: Int, claiming other: Int? = nil) -> [Int] {
        let (owners, claimants) = (partition.faces[face].owners, other.map { partition.faces[$0].owners } ?? [])
        guard intentions.allow(owners) else { return [] }
        // An area that is meant to overlap every other claimant is no party to the dispute.
        return owners.filter { owner in
            claimants.isEmpty
                || claimants.contains(owner) && claimants.contains { !intentions.allow([owner, $0].uniqued()) }
        }
    }

    private func recipient(of face: Int) -> Int? {
        // Across a midline lies the other side's share, so that counts only where nothing else does.
        partition.longestNeighbour(of: [face]) { border, across in
            border.isInk ? [] : settledOwners(of: across, claiming: face)
        }
            ?? partition.longestNeighbour(of: [face]) { _, across in settledOwners(of: across, claiming: face) }
    }

    /// Each part of an area keeps its largest piece, however small.
    private mutating func sweepFragments() {
        for (area, owned) in partition.regionsByOwner.enumerated() where owned.count > 1 {
            let pieces = partition.pieces(of: owned)
            guard pieces.count > 1 else { continue }
            let ranks = Dictionary(
                uniqueKeysWithValues: pieces.enumerated().flatMap { rank, piece in piece.map { ($0, rank) } })
            let kept = Set(parts[area].compactMap { part in part.compactMap { ranks[$0] }.min() })
            let least = Partition.fragmentShare * partition.size(of: pieces[0])
            for (rank, piece) in pieces.enumerated() where !kept.contains(rank) && partition.size(of: piece) < least {
                guard let recipient = partition.recipient(of: piece, among: { $0 != area }) else { continue }
                partition.transfer(piece, from: area, to: recipient)
            }
        }
    }
}

extension Partition {
    /// The faces of each given area.
    fileprivate var regionsByOwner: [Region] {
        faces.indices.reduce(into: Array(repeating: [], count: areas.count)) { regions, face in
            for owner in faces[face].owners { regions[owner].append(face) }
        }
    }
}
