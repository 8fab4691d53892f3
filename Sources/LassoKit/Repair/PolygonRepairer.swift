/// Makes stored polygons valid, and says what it did.
///
/// A valid polygon keeps its vertices. An invalid ring changes only at its faults, where it loses specks, slivers and
/// stray clicks. Declared holes stay holes, and no declared polygon is dropped for being small.
///
/// ```swift
/// let result = try PolygonRepairer().repair(points)
/// print(result.area?.size ?? 0, result.report.kinds, result.report.areaLost)
/// ```
public struct PolygonRepairer<P: Position>: Sendable {
    /// A repaired area and its report.
    public struct Result: Sendable, Hashable {
        /// The valid area, or `nil` if the rings enclose nothing.
        public let area: Area<P>?
        /// What was wrong and what was done. It has no entries if the polygons were already right.
        public let report: RepairReport<P>
        /// Whether an edge was taken across the antimeridian, though the polygons were valid with it going the long way.
        ///
        /// That is a guess, which ``PolygonRepairer/keepsLongEdges`` overrules.
        public let tookShortWay: Bool
    }

    /// How outlines are repaired.
    public var options: RepairOptions = RepairOptions()
    /// Whether an edge that spans over 180° of longitude means just that, and does not cross the antimeridian.
    public var keepsLongEdges: Bool = false
    /// Added to the refusal of a position that is out of range.
    package var outOfRangeAdvice: String = ""

    /// Creates a repairer with the default options.
    public init() {}

    /// Repairs one ring.
    ///
    /// - Throws: What ``repair(polygons:)`` throws.
    public func repair(_ ring: [P]) throws -> Result { try repair(polygons: [[ring]]) }

    /// Repairs polygons.
    ///
    /// - Parameter polygons: Each is a shell followed by its holes, closed or not and in either winding.
    /// - Returns: The area, and what was done to get it.
    /// - Throws: A refusal for a position out of range, for a tangle past the ``Limits``, and for any invalid
    ///   polygon if the policy is ``RepairPolicy/refuse``.
    public func repair(polygons: [[[P]]]) throws -> Result {
        try repair(planar: polygons.map { $0.map { $0.map(\.planar) } }, mustBeClosed: false)
    }

    @_specialize(where P == Coordinate)
    @_specialize(where P == Point)
    package func repair(planar stored: [RawPolygon], mustBeClosed: Bool) throws -> Result {
        try options.validate()
        do {
            for point in stored.joined().joined() { try P.surface.validate(point) }
        } catch let error as LassoError {
            throw LassoError(error.cause + outOfRangeAdvice, code: error.specificCode)
        }
        let present = stored.filter { !$0.isEmpty }
        let given = P.surface.isMap ? present.map { $0.map { $0.map(Antimeridian.denoised) } } : present
        let literal = given.map { $0.map(\.asRing) }
        let polygons = P.surface.isMap && !keepsLongEdges ? literal.map(Antimeridian.unwrapped(polygon:)) : literal
        _ = try Crossings.of(polygons.joined().map(\.closed))

        let mended = try PolygonMending(options: options, surface: P.surface).area(of: polygons)
        let area = mended.area.isEmpty ? nil : try Area<P>(mended.area)
        var findings = mended.findings + Self.untidiness(of: given, as: polygons, mustBeClosed: mustBeClosed)
        if P.surface.isMap { findings = findings.map { Finding($0.kind, at: Antimeridian.wrapped($0.location)) } }

        let before = P.surface.area(of: polygons.filter { $0[0].count >= 3 }.map { $0.filter { $0.count >= 3 } })
        var report = RepairReport<P>(findings: findings, areaBefore: before, areaAfter: area?.size ?? 0)
        try measureChange(from: polygons, to: mended, in: &report)
        return Result(area: area, report: report, tookShortWay: try isGuess(reading: literal, as: polygons))
    }

    /// Compares a repair with the minimal one, which judges nothing an accident, and adds the ground that was in doubt.
    private func measureChange(from polygons: [RawPolygon], to mended: Mended, in report: inout RepairReport<P>) throws
    {
        guard !mended.findings.isEmpty else { return }
        var lost = [try PlanarArea.union(of: mended.lost).subtracting(mended.area)]
        var gained = mended.gained
        let judgements: [RepairKind] = [.removedSpike, .removedSpeck, .trimmedTail, .mergedRetrace]
        if mended.findings.contains(where: { options.policy == .allFaces || judgements.contains($0.kind) }) {
            var minimal = options
            minimal.policy = .minimal
            let enclosed = try PolygonMending(options: minimal, surface: P.surface).area(of: polygons).area
            let (before, after) = (enclosed.withoutParts(of: mended.area), mended.area.withoutParts(of: enclosed))
            lost.append(try before.subtracting(after))
            gained.append(try after.subtracting(before))
        }
        report.areaLost = P.surface.area(of: try PlanarArea.union(of: lost).polygons).asMeasure
        report.areaGained = P.surface.area(of: try PlanarArea.union(of: gained).polygons).asMeasure
    }

    private func isGuess(reading literal: [RawPolygon], as polygons: [RawPolygon]) throws -> Bool {
        guard polygons != literal, literal.joined().contains(where: Antimeridian.hasLongEdge) else { return false }
        _ = try Crossings.of(literal.joined().map(\.closed))
        return (try? PlanarArea.validating(literal).get()) != nil
    }

    /// What is put right without changing the region.
    private static func untidiness(of given: [RawPolygon], as unwrapped: [RawPolygon], mustBeClosed: Bool) -> [Finding]
    {
        var findings: [Finding] = []
        for (rings, readings) in zip(given, unwrapped) {
            for (index, (ring, reading)) in zip(rings, readings).enumerated() {
                guard let start = ring.first, let end = ring.last else { continue }
                if mustBeClosed, start != end { findings.append(Finding(.closedRing, at: end)) }
                if let twice = zip(ring, ring.dropFirst()).first(where: ==) {
                    findings.append(Finding(.removedRepeats, at: twice.0))
                }
                if reading.signedArea * (index == 0 ? 1 : -1) < 0 { findings.append(Finding(.rewound, at: start)) }
                if P.surface.isMap, let place = Antimeridian.overrun(of: ring.asRing, readAs: reading) {
                    findings.append(Finding(.wrappedLongitudes, at: place))
                }
            }
        }
        return findings
    }
}
