/// Collects the guides' edges that lie near some probes, each once, and measures how densely they lie.
struct NearbySegments {
    private let probes: [Point]
    private let radius: Double
    private let plane: LocalPlane
    /// Each has the rank that it first came with.
    private(set) var segments: [Segment: GuideRank?] = [:]
    /// For each probe, whether a street is so near that all paths there are taken for its pavements.
    private var isOnStreet: [Bool]
    /// For each probe, about the length of guide within the radius.
    private var lengths: [Double]

    init(probes: [Point], radius: Double, plane: LocalPlane) {
        self.probes = probes
        self.radius = radius
        self.plane = plane
        lengths = Array(repeating: 0, count: probes.count)
        isOnStreet = Array(repeating: false, count: probes.count)
    }

    /// The ground that there is for each point of guide, at the usual probe.
    var medianSpacing: Double {
        lengths.isEmpty ? .infinity : .pi * radius * radius / lengths.sorted()[lengths.count / 2]
    }

    /// Takes those edges of a path of positions that are near one of the numbered probes, and says whether any is.
    mutating func take(_ path: [Point], rank: GuideRank?, near given: [Int]) -> Bool {
        let numbers = rank == .path ? given.filter { !isOnStreet[$0] } : given
        let pavement = rank == .main || rank == .street ? GuideRank.pavementReach(pointSize: plane.pointSize) : 0
        var isUsed = false
        for (first, second) in zip(path, path.dropFirst()) where first != second {
            let start = plane.point(for: first)
            let end = plane.point(for: second)
            var isNew: Bool?
            for number in numbers {
                let squaredDistance = probes[number].squaredDistance(toSegment: start, end)
                let squaredHalfChord = radius * radius - squaredDistance
                guard squaredHalfChord >= 0 else { continue }
                isUsed = true
                isNew = isNew ?? insert(Segment(first, second), rank: rank)
                guard isNew == true else { break }
                if squaredDistance < pavement * pavement { isOnStreet[number] = true }
                lengths[number] += min(start.distance(to: end), 2 * squaredHalfChord.squareRoot())
            }
        }
        return isUsed
    }

    private mutating func insert(_ segment: Segment, rank: GuideRank?) -> Bool {
        guard segments.index(forKey: segment) == nil else { return false }
        segments.updateValue(rank, forKey: segment)
        return true
    }
}
