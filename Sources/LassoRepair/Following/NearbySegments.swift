/// Collects the guides' edges that lie near some probes, each once, and measures how densely they lie.
struct NearbySegments {
    private let probes: [Point]
    private let radius: Double
    private let plane: LocalPlane
    private(set) var segments: Set<Segment> = []
    /// For each probe, about the length of guide within the radius.
    private var lengths: [Double]

    init(probes: [Point], radius: Double, plane: LocalPlane) {
        self.probes = probes
        self.radius = radius
        self.plane = plane
        lengths = Array(repeating: 0, count: probes.count)
    }

    /// The ground that there is for each point of guide, at the usual probe.
    var medianSpacing: Double {
        lengths.isEmpty ? .infinity : .pi * radius * radius / lengths.sorted()[lengths.count / 2]
    }

    /// Takes those edges of a path of positions that are near one of the numbered probes, and says whether any is.
    mutating func take(_ path: [Point], near numbers: [Int]) -> Bool {
        var isUsed = false
        for (first, second) in zip(path, path.dropFirst()) where first != second {
            let start = plane.point(for: first)
            let end = plane.point(for: second)
            var isNew: Bool?
            for number in numbers {
                let squaredHalfChord = radius * radius - probes[number].squaredDistance(toSegment: start, end)
                guard squaredHalfChord >= 0 else { continue }
                isUsed = true
                isNew =
                    isNew
                    ?? segments.insert(Segment(first, second)).inserted
                guard isNew == true else { break }
                lengths[number] += min(start.distance(to: end), 2 * squaredHalfChord.squareRoot())
            }
        }
        return isUsed
    }
}
