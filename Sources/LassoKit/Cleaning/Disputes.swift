/// The overlaps and narrow gaps of a layer, as faces of its partition, and how they are settled.
struct Disputes {
    private(set) var partition: Partition
    private(set) var gaps: Partition.Region = []
    /// Each area's connected parts, largest first.
    private let parts: [[Partition.Region]]

    /// Stored positions that differ by this share of their size differ only by the rounding of arithmetic.
    private static let arithmeticError: Double = 1e-13
    /// A piece that settling has cut off goes to a neighbour if it is under this share of its area's largest.
    private static let crumbShare: Double = 0.02

    init(among areas: [PlanarArea], ink: [[Point]] = [], gaps rule: GapRule, on surface: Surface) throws {
        let box = areas.reduce(Box.empty) { $0.union($1.box) }
        let largestOrdinate = max(-box.minX, box.maxX, -box.minY, box.maxY)
        let partition = try Partition(
            of: areas, ink: ink, in: LocalPlane(around: box.center, pointSize: 1, on: surface),
            tolerance: largestOrdinate * Self.arithmeticError * surface.unitLengths(near: box.center).dy)
        self.partition = partition
        parts = partition.regionsByOwner.map { partition.pieces(of: $0) }
        gaps = try partition.unowned.filter { try rule.closes(partition.faces[$0], in: partition) }
    }

    var overlaps: Partition.Region { partition.faces.indices.filter { partition.faces[$0].owners.count > 1 } }

    var midlines: [[Point]] { (overlaps + gaps).flatMap { partition.midlines(of: partition.faces[$0]) } }

    /// Gives a part that lies mostly inside a larger one all of its ground there.
    ///
    /// An area's lesser parts count only if they are at least `width` across: a lobe that a stray click made is no enclave.
    mutating func settleEnclaves(noNarrowerThan width: Double) {
        struct Part: Hashable {
            let area: Int
            let size: Double
        }
        var claims: [Int: [Part]] = [:]
        for (area, own) in parts.enumerated() {
            for region in own {
                let part = Part(area: area, size: partition.size(of: region))
                for face in region where partition.faces[face].holders.count > 1 {
                    claims[face, default: []].append(part)
                }
            }
        }
        for (area, own) in parts.enumerated() {
            for (rank, region) in own.enumerated() where rank == 0 || partition.meanWidth(of: region) > width / 2 {
                let size = partition.size(of: region)
                var shared: [Part: Double] = [:]
                for face in region {
                    for host in claims[face] ?? [] where host.area != area && host.size > size {
                        shared[host, default: 0] += partition.faces[face].size
                    }
                }
                for (host, inside) in shared where inside > size / 2 {
                    for face in region where claims[face]?.contains(host) == true {
                        partition.transfer([face], from: host.area, to: nil)
                    }
                }
            }
        }
    }

    /// Gives each disputed face to the neighbour with the longest shared edge, working inwards from settled ground.
    mutating func settle() {
        var open = overlaps + gaps
        while !open.isEmpty {
            let heirs = open.map { heir(of: $0) }
            guard heirs.contains(where: { $0 != nil }) else { break }
            for (face, heir) in zip(open, heirs) where heir != nil { partition.give([face], to: heir) }
            open = zip(open, heirs).filter { $1 == nil }.map(\.0)
        }
        for face in open { partition.give([face], to: partition.faces[face].owners.first) }
        sweepCrumbs()
    }

    private func heir(of face: Int) -> Int? {
        let claimants = partition.faces[face].owners
        var lengths: [Int: Double] = [:]
        for border in partition.faces[face].borders {
            guard let owners = border.across.map({ partition.faces[$0].owners }), owners.count == 1,
                claimants.isEmpty || claimants.contains(owners[0])
            else { continue }
            // Across a midline lies the other side's share, so that counts only where nothing else does.
            lengths[owners[0], default: 0] += border.isInk ? 0 : border.length
        }
        return lengths.max { ($0.value, $0.key) < ($1.value, $1.key) }?.key
    }

    /// Each part of an area keeps its largest piece, however small.
    private mutating func sweepCrumbs() {
        for (area, owned) in partition.regionsByOwner.enumerated() where owned.count > 1 {
            let pieces = partition.pieces(of: owned)
            guard pieces.count > 1 else { continue }
            let ranks = Dictionary(
                uniqueKeysWithValues: pieces.enumerated().flatMap { rank, piece in piece.map { ($0, rank) } })
            let kept = Set(parts[area].compactMap { part in part.compactMap { ranks[$0] }.min() })
            let least = Self.crumbShare * partition.size(of: pieces[0])
            for (rank, piece) in pieces.enumerated() where !kept.contains(rank) && partition.size(of: piece) < least {
                if let heir = partition.heir(of: piece, among: { $0 != area }) { partition.give(piece, to: heir) }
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
