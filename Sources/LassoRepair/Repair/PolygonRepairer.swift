/// Which way round the world a stored edge goes, where its ends lie over 180° of longitude apart.
public enum LongEdgeRule: Sendable {
    /// Across the antimeridian if that is beyond doubt: the polygon is not valid as written, or is a small one there.
    case judged
    /// As written, however long.
    case longWay
    /// Across the antimeridian.
    case shortWay
}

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
        /// Whether the polygons were left as written, though their long edges may have meant the other side of the world.
        ///
        /// ``PolygonRepairer/longEdges`` settles that.
        public let isAmbiguous: Bool
    }

    /// How outlines are repaired.
    public var options: RepairOptions = RepairOptions()
    /// Which way round the world an edge of over 180° goes.
    public var longEdges: LongEdgeRule = .judged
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
            throw LassoError(error.cause + outOfRangeAdvice, code: error.code)
        }
        let present = stored.filter { !$0.isEmpty }
        let given = P.surface.isMap ? present.map { $0.map { $0.map(Antimeridian.denoised) } } : present
        let literal = given.map { $0.map(\.asRing) }
        let short = P.surface.isMap && longEdges != .longWay ? literal.map(Antimeridian.unwrapped(polygon:)) : literal
        let isAmbiguous = try longEdges == .judged && isInDoubt(reading: literal, as: short)
        let polygons = isAmbiguous ? literal : short
        _ = try Crossings.of(polygons.joined().map(\.closed))

        let mended = try PolygonMending(options: options, surface: P.surface).area(of: polygons)
        let area = mended.area.isEmpty ? nil : try Area<P>(mended.area)
        var findings = mended.findings + Self.untidiness(of: given, as: polygons, mustBeClosed: mustBeClosed)
        if P.surface.isMap { findings = findings.map { Finding($0.kind, at: Antimeridian.wrapped($0.location)) } }

        let before = P.surface.area(of: polygons.filter { $0[0].count >= 3 }.map { $0.filter { $0.count >= 3 } })
        var report = RepairReport<P>(findings: findings, areaBefore: before, areaAfter: area?.size ?? 0)
        try measureChange(from: polygons, to: mended, in: &report)
        return Result(area: area, report: report, isAmbiguous: isAmbiguous)
    }

    /// Repairs polygons whose edges are great circles, as MongoDB's are. Those that are valid on the sphere have no findings.
    package func repair(spherical stored: [RawPolygon]) throws -> Result {
        var repairer = self
        repairer.longEdges = .shortWay
        let flat = try repairer.repair(planar: stored, mustBeClosed: true)
        guard let area = flat.area else { return flat }
        let circles = GreatCircles { $0 }
        let rings = stored.map { Antimeridian.unwrapped(polygon: $0.map(\.asRing)) }
        let isWellFormed = stored.joined().allSatisfy { $0.first == $0.last && $0.allSatisfy { abs($0.x) <= 180 } }
        let isValidWhenFlat = flat.report.faults.allSatisfy { $0.kind == .wrappedLongitudes }
        let fault = try circles.fault(in: rings)
        // Over half the world, only crossings are looked for on the sphere, so the flat verdict counts too.
        let isWide = Box(rings.joined().joined()).width >= 180
        if isWellFormed, isWide ? isValidWhenFlat : fault == nil {
            return Result(
                area: area, report: RepairReport(findings: [], areaBefore: area.size, areaAfter: area.size),
                isAmbiguous: false)
        }
        let settled =
            try circles.settled(area.cut).map(Area<P>.init) ?? GeometryBudget(isSpherical: true).fit(area).value
        var report = flat.report
        if isValidWhenFlat, let fault {
            report.findings.append(Finding(.resolvedCrossing, at: Antimeridian.wrapped(fault)))
        }
        return Result(area: settled, report: report, isAmbiguous: false)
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

    /// A polygon at the antimeridian that is this many degrees across, or less, is not meant as a band round the world.
    private static var widestBeyondDoubt: Double { 45 }

    private func isInDoubt(reading literal: [RawPolygon], as short: [RawPolygon]) throws -> Bool {
        guard short != literal else { return false }
        let isDoubtful = literal.joined().contains { ring in
            Antimeridian.longEdges(of: ring).contains {
                max(360 - abs($0.end.x - $0.start.x), Box(ring).height) > Self.widestBeyondDoubt
            }
        }
        guard isDoubtful else { return false }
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
