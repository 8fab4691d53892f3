/// What to make of an outline that crosses itself.
public enum RepairPolicy: String, NamedChoice {

    /// The region that was meant: lobes stay, and tails, spikes and specks go.
    case intended
    /// All that the outline runs round (non-zero winding), however small, and nothing else: for surveyed outlines.
    case minimal
    /// Every face that the outline and its closing chord enclose, however small.
    case allFaces = "all-faces"
    /// No area at all.
    case refuse
}

/// How outlines are repaired.
public struct RepairOptions: Sendable, Hashable {
    /// What to make of an outline that crosses itself.
    public var policy: RepairPolicy

    /// How far a finger strays when it means to follow its own line, in view points, from 0.1 to 100.
    ///
    /// Anything thinner is an accident. It is for live strokes: a stored ring's tolerances come from the ring.
    public var wobble: Double

    /// Options that differ from the defaults as given. Each parameter is the property of its name.
    public init(policy: RepairPolicy = .intended, wobble: Double = 6) {
        self.policy = policy
        self.wobble = wobble
    }

    package func validate() throws { try wobble.require("wobble", in: 0.1...100) }
}

/// The thresholds of repair. Lengths follow from the finger's wobble, and are in the same unit.
struct Tolerances {
    let wobble: Double

    /// A gap or a tail shorter than this is closed or trimmed without a mention: no hand ends exactly where it began.
    var slip: Double { wobble / 2 }
    /// A mean width under this encloses nothing: it is a straight stroke's waver about its chord.
    var leastMeanWidth: Double { 0.4 * wobble }
    /// A spike is narrower than this all along, and on average narrower than `spikeMeanWidth`.
    var spikeWidth: Double { 4 * wobble / 3 }
    var spikeMeanWidth: Double { 0.85 * wobble }
    /// A dead end shorter than this is a corner's rounding.
    var shortestSpike: Double { 1.75 * wobble }
    /// Sides that take more ink than this to part by a spike's width open at under 45°, as a flame's tip does.
    var abruptParting: Double { 3.5 * wobble }
    /// Slivers of up to this mean width come of retracing. A strip that never crosses itself gets more credit.
    func retraceWidth(crossesItself: Bool) -> Double { (crossesItself ? 1.35 : 0.85) * wobble }
    /// The band round a hole is at least this wide; a thinner one is a second pass over the outline.
    var bandWidth: Double { 1.75 * wobble }

    private var fingertip: Double { 5 * wobble }
    private var sliverWidth: Double { 0.7 * wobble }

    /// Shares of the whole area: the most that a speck may have, and the most that a web or a sliver may.
    private static let speckShare: Double = 0.04
    private static let minorShare: Double = 0.15
    private static let webChordShare: Double = 0.38

    /// A lobe or a hole is a speck if a fingertip would cover it and it is also small beside the whole.
    func isSpeck(area: Double, beside whole: Double) -> Bool {
        area < min(fingertip * fingertip, Self.speckShare * whole)
    }

    /// A small face whose rim is nearly half closing chord was not drawn: the chord only passes by the ink.
    func isWeb(area: Double, chordShare: Double, beside whole: Double) -> Bool {
        chordShare > Self.webChordShare && area < Self.minorShare * whole
    }

    /// A long thin face is a sliver too, unless it is much of the whole.
    func isSliver(area: Double, perimeter: Double, beside whole: Double) -> Bool {
        2 * area / perimeter < sliverWidth && area < Self.minorShare * whole
    }
}
