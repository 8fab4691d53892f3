/// Mends a stored ring at its faults, and leaves the rest vertex for vertex.
///
/// A fault is evidence about the place where it is, and about nothing else: a pier or an inlet far from any crossing
/// was meant. So each step needs a crossing, and takes its scale from the ring and not from a screen.
struct StoredRingRepair {
    /// All are ratios, since a stored ring has no unit.
    private enum Threshold {
        /// Two vertices within this share of the ring's size are one corner, clicked twice.
        static let doubleClick: Double = 0.03
        /// A stray click's needle has a base under this share of its sides, and holds under this share of the area.
        static let needleBase: Double = 0.15
        static let needleArea: Double = 0.04
        /// An edge of this many median edges is a leap: to a wild fix, or the chord that closes a stroke.
        static let leap: Double = 4
        /// The samples on either side of a wild fix are within this share of its distance from each other.
        static let wildFixBase: Double = 0.35
        /// Tails add or take under this share of the area. More is a lobe or a lap.
        static let tailArea: Double = 0.2
        /// A lobe, or a hole that a crossing makes, is a speck under these shares of the largest part.
        static let speckArea: Double = 0.008
        static let speckHoleArea: Double = 0.001
        /// A sliver is under these shares of the largest part's area and mean width.
        static let sliverArea: Double = 0.03
        static let sliverWidth: Double = 0.08
        /// Its perimeter is over this many times its mean width.
        static let sliverElongation: Double = 20
        /// A hand strays by two samples, and by no more than this share of what it draws.
        static let wobble: Double = 1.0 / 55
        /// A retraced outline has no clear stretch of this share of its length.
        static let retracedClearShare: Double = 0.45
    }

    private let given: CrossedRing

    init(_ ring: Ring) throws { given = try CrossedRing(ring) }

    func result() throws -> Mended {
        var findings = given.knots.map { Finding(.resolvedCrossing, at: $0.crossing.location) }
        guard !isBowTie else { return Mended(area: try Faces.enclosed(by: given.ring), findings: findings) }
        if let once = try retracedArea() { return Mended(area: once.area, findings: findings + once.findings) }

        var outline = try withoutStrayVertices(given, findings: &findings)
        outline = try withoutTails(outline, findings: &findings)
        let ring = withoutSpikes(outline, findings: &findings)
        let area = try withoutSpecks(Faces.enclosed(by: ring), findings: &findings)
        return Mended(area: area.isEmpty ? try Faces.enclosed(by: given.ring) : area, findings: findings)
    }

    /// Whether the ring has four real corners. None of those can be spared, so both triangles are meant.
    private var isBowTie: Bool {
        given.ring.count <= 4
            && zip(given.ring, given.ring.closed.dropFirst()).allSatisfy {
                $0.distance(to: $1) > Threshold.doubleClick * given.size
            }
    }

    /// The area within an outline that was drawn nearly round and then back, and so itself encloses only slivers.
    private func retracedArea() throws -> Mended? {
        let stroke = StrokeRepair(tolerances: Tolerances(wobble: Threshold.wobble * given.size))
        let slivers = stroke.tolerances.retraceWidth(crossesItself: true)
        guard given.isSampled, given.ring.meanWidth < slivers else { return nil }
        let enclosed = try Faces.enclosed(by: given.ring)
        guard enclosed.isEmpty || given.longestClearShare < Threshold.retracedClearShare, enclosed.meanWidth < slivers,
            let pass = stroke.longestPass(of: MeasuredPath(given.ring)),
            Loop(pass, samples: Loop.coarseSamples).isNearlyClosed
        else { return nil }
        let area = try stroke.region(of: given.ring).area
        return area.isEmpty
            ? nil : Mended(area: area, findings: [Finding(.mergedRetrace, at: pass.point(at: pass.length))])
    }

    /// The ring without the one or two vertices to which a crossed edge darts out, and from which it comes straight back.
    private func withoutStrayVertices(_ outline: CrossedRing, findings: inout [Finding]) throws -> CrossedRing {
        let ring = outline.ring
        let area = abs(ring.signedArea)

        func needle(to run: ClosedRange<Int>) -> [Point] {
            (run.lowerBound - 1...run.upperBound + 1).map { ring[cyclic: $0] }
        }

        func isStray(_ run: ClosedRange<Int>, crossedAt knot: CrossedRing.Knot) -> Bool {
            let needle = needle(to: run)
            let side = min(needle[0].distance(to: needle[1]), needle[run.count].distance(to: needle[run.count + 1]))
            guard knot.loopLength > side / 2 else { return false }
            if outline.isSampled, side > Threshold.leap * outline.step {
                let isThin = run.count == 1 || needle[1].distance(to: needle[2]) < Threshold.wildFixBase * side
                return isThin && needle.endGap < min(Threshold.wildFixBase * side, 2 * Threshold.leap * outline.step)
            }
            return run.count == 1 && needle.endGap < Threshold.needleBase * side
                && abs(needle.signedArea) < Threshold.needleArea * area
        }

        var strays = Set<Int>()
        for knot in outline.tellingKnots {
            let edges = [knot.crossing.firstEdge, knot.crossing.secondEdge]
            let runs = edges.flatMap { [$0...$0, $0 + 1...$0 + 1, $0 - 1...$0, $0 + 1...$0 + 2] }
            // A needle may cross a real spur, so each crossing costs only the thinnest.
            let stray = runs.filter { isStray($0, crossedAt: knot) }.min {
                needle(to: $0).meanWidth < needle(to: $1).meanWidth
            }
            strays.formUnion(stray?.map { ($0 + ring.count) % ring.count } ?? [])
        }
        guard !strays.isEmpty, ring.count - strays.count >= 3 else { return outline }
        findings += strays.sorted().map { Finding(.removedSpike, at: ring[$0]) }
        return try CrossedRing(ring.indices.filter { !strays.contains($0) }.map { ring[$0] }.asRing)
    }

    /// The ring without the run-up and the overshoot of a stroke that was closed by a chord, if those cross something.
    private func withoutTails(_ outline: CrossedRing, findings: inout [Finding]) throws -> CrossedRing {
        let chord = outline.ring.endGap
        guard outline.isSampled, chord > Threshold.leap * outline.step else { return outline }
        let loop = Loop(MeasuredPath(outline.ring), samples: Loop.fineSamples)
        let reach = Threshold.wobble * outline.size
        let isCrossed = outline.tellingKnots.contains { $0.first < loop.start + reach || $0.second > loop.end - reach }
        let trimmed = loop.path.asRing
        guard isCrossed, loop.gap < chord / 2,
            abs(outline.ring.signedArea - trimmed.signedArea) < Threshold.tailArea * abs(trimmed.signedArea)
        else { return outline }
        if loop.start > reach { findings.append(Finding(.trimmedTail, at: outline.ring[0])) }
        if loop.end < loop.stroke.length - reach {
            findings.append(Finding(.trimmedTail, at: outline.ring[cyclic: -1]))
        }
        return try CrossedRing(trimmed)
    }

    /// The ring without the needles and slits whose two sides cross each other.
    private func withoutSpikes(_ outline: CrossedRing, findings: inout [Finding]) -> Ring {
        let knots = outline.tellingKnots
        guard outline.isSampled, !knots.isEmpty else { return outline.ring }
        let tolerances = Tolerances(wobble: min(2 * outline.step, Threshold.wobble * outline.size))
        let lap = outline.path.length
        let (ring, tips) = Spikes.removed(from: outline.ring, tolerances: tolerances) { spike in
            func holds(_ distance: Double) -> Bool { [-lap, 0, lap].contains { spike.span.contains(distance + $0) } }
            return knots.contains { holds($0.first) && holds($0.second) }
        }
        findings += tips.map { Finding(.removedSpike, at: $0) }
        return ring
    }

    /// The area without the specks and slivers that crossings pinch off, outside it or as holes.
    private func withoutSpecks(_ area: PlanarArea, findings: inout [Finding]) throws -> PlanarArea {
        guard area.rings.count > 1, let body = area.parts.max(by: { $0.planarSize < $1.planarSize }) else {
            return area
        }
        let bodyArea = body.planarSize
        let bodyWidth = body.meanWidth
        let vertices = Set(given.ring)

        func isKept(_ ring: Ring, speckShare: Double) -> Bool {
            let share = abs(ring.signedArea) / bodyArea
            let isElongated = ring.meanWidth < ring.perimeter / Threshold.sliverElongation
            let isSliver =
                share < Threshold.sliverArea && isElongated && ring.meanWidth < Threshold.sliverWidth * bodyWidth
            guard share < speckShare || isSliver else { return true }
            findings.append(Finding(.removedSpeck, at: ring.mean))
            return false
        }

        let kept = area.polygons.filter { isKept($0[0], speckShare: Threshold.speckArea) }.map { rings in
            // A hole that no crossing made was cut on purpose, as formats with no inner rings do it.
            [rings[0]]
                + rings.dropFirst().filter {
                    $0.allSatisfy(vertices.contains) || isKept($0, speckShare: Threshold.speckHoleArea)
                }
        }
        return kept == area.polygons ? area : try PlanarArea(mending: kept)
    }
}
