/// A stored ring, the places where it crosses itself, and the scale that its own vertices give.
struct CrossedRing {
    /// A crossing, and the two distances along the ring at which the ring passes through it.
    struct Knot {
        let crossing: Crossings.Crossing
        let first: Double
        let second: Double
        /// The length of the shorter of the two loops into which it divides the ring.
        let loopLength: Double
    }

    let ring: Ring
    let path: MeasuredPath
    /// The diagonal of its bounds.
    let size: Double
    /// The length of its median edge.
    let step: Double
    let knots: [Knot]

    /// With this many vertices a ring was sampled, by a finger, a mouse or a receiver, and not clicked.
    private static let fewestSamples: Int = 24
    /// A loop shorter than this share of the ring's size is a fault of its own, and no sign of a larger one.
    private static let smallestTellingLoop: Double = 0.01

    init(_ ring: Ring) throws {
        let path = MeasuredPath(ring.closed)
        let edges = zip(path.distances.dropFirst(), path.distances).map(-)
        self.ring = ring
        self.path = path
        size = Box(ring).diagonal
        step = edges.isEmpty ? 0 : edges.sorted()[edges.count / 2]
        knots = try Crossings.detailed(in: [path.points]).map { crossing in
            func distance(along edge: Int) -> Double {
                path.distances[edge] + ring[edge].distance(to: crossing.location)
            }
            let first = distance(along: crossing.firstEdge)
            let second = distance(along: crossing.secondEdge)
            return Knot(
                crossing: crossing, first: first, second: second,
                loopLength: min(second - first, path.length - second + first))
        }
    }

    var isSampled: Bool { ring.count >= Self.fewestSamples }

    /// The knots that say something about the ring beyond their own spot.
    var tellingKnots: [Knot] { knots.filter { $0.loopLength > Self.smallestTellingLoop * size } }

    /// The longest stretch with no telling knot, as a share of the ring.
    var longestClearShare: Double {
        let places = tellingKnots.flatMap { [$0.first, $0.second] }.sorted()
        guard let first = places.first else { return 1 }
        return (zip(places.dropFirst() + [first + path.length], places).map(-).max() ?? 0) / path.length
    }
}
