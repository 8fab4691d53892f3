/// The overlaps of a layer that are no accidents: enclaves, and areas that are meant to share their ground.
struct Intentions {
    struct Pair: Hashable {
        let first: Int
        let second: Int

        init(_ one: Int, _ other: Int) { (first, second) = (min(one, other), max(one, other)) }
    }

    /// For each host, the faces that it gives up to its enclaves.
    private(set) var enclaves: [Int: Set<Int>] = [:]
    /// The areas that both keep the ground that they share.
    private(set) var sharers: Set<Pair> = []

    /// A part with this share of its ground inside a larger one is an enclave.
    private static let enclaveShare: Double = 0.8
    /// An overlap of this share of the smaller area is meant, if it is not narrow.
    private static let meantShare: Double = 0.25
    /// An area that holds less than this share of its ground alone would not keep half of it, and so keeps all.
    private static let leastOwnShare: Double = 0.25

    /// - Parameter parts: Each area's connected parts, largest first.
    init(in partition: Partition, parts: [[Partition.Region]], gapWidth: Double) {
        let sizes = parts.map { $0.sum(of: partition.size) }
        findEnclaves(in: partition, parts: parts, gapWidth: gapWidth)
        enclaves = enclaves.filter { host, faces in partition.size(of: Array(faces)) <= sizes[host] / 2 }

        var overlaps: [Pair: Partition.Region] = [:]
        for face in partition.faces.indices where partition.faces[face].holders.count > 1 {
            let holders = partition.faces[face].holders.filter { enclaves[$0]?.contains(face) != true }
            for (place, one) in holders.enumerated() {
                for other in holders[(place + 1)...] { overlaps[Pair(one, other), default: []].append(face) }
            }
        }
        sharers = Set(
            overlaps.filter { pair, region in
                partition.size(of: region) > Self.meantShare * min(sizes[pair.first], sizes[pair.second])
                    && partition.meanWidth(of: region) > gapWidth
            }.keys)

        var disputed = [Set<Int>](repeating: [], count: parts.count)
        for (pair, region) in overlaps where !sharers.contains(pair) {
            disputed[pair.first].formUnion(region)
            disputed[pair.second].formUnion(region)
        }
        let isSwamped = zip(disputed, sizes).map { partition.size(of: Array($0)) > (1 - Self.leastOwnShare) * $1 }
        sharers.formUnion(overlaps.keys.filter { isSwamped[$0.first] || isSwamped[$0.second] })
    }

    /// Returns whether all of some areas may hold one face together.
    func allow(_ owners: [Int]) -> Bool {
        owners.indices.allSatisfy { place in owners[..<place].allSatisfy { sharers.contains(Pair($0, owners[place])) } }
    }

    /// An area's lesser parts count only if they are not narrow: a lobe that a stray click made is no enclave.
    private mutating func findEnclaves(in partition: Partition, parts: [[Partition.Region]], gapWidth: Double) {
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
            for (rank, region) in own.enumerated() where rank == 0 || partition.meanWidth(of: region) > gapWidth / 2 {
                let size = partition.size(of: region)
                var shared: [Part: Partition.Region] = [:]
                for face in region {
                    for host in claims[face] ?? [] where host.area != area && host.size > size {
                        shared[host, default: []].append(face)
                    }
                }
                for (host, inside) in shared where partition.size(of: inside) > Self.enclaveShare * size {
                    enclaves[host.area, default: []].formUnion(inside)
                }
            }
        }
    }
}
