/// An area in the planar core, with what was done to get it.
package struct Mended {
    package var area: PlanarArea
    package var findings: [Finding] = []
    /// Where the rings' roles were in doubt: ground that another reading would keep, and ground that it would leave out.
    var lost: [PlanarArea] = []
    var gained: [PlanarArea] = []
}

/// From a stroke to the region that was meant.
struct StrokeRepair {
    let tolerances: Tolerances

    /// Places on a hole's rim at which the band round it is measured.
    private static let rimSamples: Int = 24
    /// A stroke is searched for turns in at most this many steps.
    private static let mostTurnSamples: Double = 4_000
    /// It turns back where the ink this many steps before and after are nearer than `turnGap` steps.
    private static let turnReach: Int = 6
    private static let turnGap: Double = 4.2

    /// The region, which is empty if the stroke encloses nothing. It is the same for the stroke drawn backwards.
    func region(of stroke: [Point]) throws -> Mended {
        let path = MeasuredPath(stroke.withoutRepeats.inCanonicalDirection)
        var mended = try enclosed(by: path)
        let crossesItself = mended.findings.contains { $0.kind == .resolvedCrossing }
        if mended.area.meanWidth < tolerances.retraceWidth(crossesItself: crossesItself),
            let pass = longestPass(of: path)
        {
            let once = try enclosed(by: pass)
            if once.area.meanWidth > 3 * tolerances.wobble {
                mended = Mended(
                    area: once.area,
                    findings: [Finding(.mergedRetrace, at: pass.point(at: pass.length))] + once.findings)
            }
        }
        return mended.area.meanWidth < tolerances.leastMeanWidth ? Mended(area: .empty) : mended
    }

    private func enclosed(by path: MeasuredPath) throws -> Mended {
        let loop = Loop(path, samples: Loop.fineSamples).withoutTailStumps(reach: tolerances.wobble)
        let (ring, spikeTips) = Spikes.removed(from: loop.path.asRing, tolerances: tolerances)
        guard ring.count >= 3 else { return Mended(area: .empty) }
        let lines = [ring.closed] + loop.tails
        let crossings = try Crossings.of(lines)
        var findings = closingFindings(of: loop) + spikeTips.map { Finding(.removedSpike, at: $0) }
        findings += crossings.map { Finding(.resolvedCrossing, at: $0) }
        // Most strokes cross only where they close, if at all, and their tails then shut nothing in.
        let join = path.point(at: loop.start)
        if crossings.allSatisfy({ $0.distance(to: join) < tolerances.wobble }),
            case .success(let area) = try PlanarArea.validating([[ring]])
        {
            return Mended(area: area, findings: findings)
        }
        let faces = try withoutWebs(Faces(of: lines).all, of: loop)
        let filled = try fill(faces, of: ring, findings: &findings)
        return Mended(area: withoutSpecks(filled, findings: &findings), findings: findings)
    }

    private func closingFindings(of loop: Loop) -> [Finding] {
        let stroke = loop.stroke
        let candidates = [
            (loop.gap, Finding(.closedGap, at: stroke.point(at: loop.end))),
            (loop.start, Finding(.trimmedTail, at: stroke.point(at: 0))),
            (stroke.length - loop.end, Finding(.trimmedTail, at: stroke.point(at: stroke.length))),
        ]
        return candidates.filter { $0.0 > tolerances.slip }.map(\.1)
    }

    /// The faces without the flat ones that only the closing chord makes, as it passes outside the ink.
    private func withoutWebs(_ faces: [Faces.Face], of loop: Loop) throws -> [Faces.Face] {
        guard loop.gap > tolerances.wobble else { return faces }
        let chord = [loop.start, loop.end].map(loop.stroke.point)
        let total = faces.sum(of: \.area)
        func isWeb(_ face: Faces.Face) -> Bool {
            let rim = face.rings[0].closed
            let isOnChord = rim.map { chord.distance(to: $0) < 1e-6 * tolerances.wobble }
            let share = rim.indices.dropFirst().sum {
                isOnChord[$0 - 1] && isOnChord[$0] ? rim[$0 - 1].distance(to: rim[$0]) : 0
            }
            return tolerances.isWeb(area: face.area, chordShare: share / rim.length, beside: total)
        }
        guard faces.contains(where: isWeb) else { return faces }
        let inked = try Faces(of: [loop.stroke.points]).all
        return try faces.filter { face in
            guard isWeb(face) else { return true }
            let inside = try face.interiorPoint()
            return inked.contains { $0.rings[0].winding(around: inside) != 0 }
        }
    }

    /// Every face but the lakes: large ones that the ring does not run round, with a wide band about them.
    private func fill(_ faces: [Faces.Face], of ring: Ring, findings: inout [Finding]) throws -> PlanarArea {
        let whole = try Faces.dissolve(faces)
        let total = faces.sum(of: \.area)
        guard 2 * total / ring.perimeter > tolerances.bandWidth else { return whole }
        let shore = whole.polygons.map { $0[0].closed }
        /// A point within a face, if that face is a lake.
        func middle(ofLake face: Faces.Face) throws -> Point? {
            guard !tolerances.isSpeck(area: face.area, beside: total / 2),
                !tolerances.isSliver(area: face.area, perimeter: face.rings[0].perimeter, beside: total)
            else { return nil }
            let inside = try face.interiorPoint()
            let isLake =
                ring.winding(around: inside) == 0 && bandWidth(round: face, within: shore) > tolerances.bandWidth
            return isLake ? inside : nil
        }

        var land: [Faces.Face] = []
        for face in faces {
            if let lake = try middle(ofLake: face) {
                findings.append(Finding(.keptHole, at: lake))
            } else {
                land.append(face)
            }
        }
        return land.count == faces.count ? whole : try Faces.dissolve(land)
    }

    /// The distance from a face to the outside that two thirds of its rim exceeds.
    private func bandWidth(round face: Faces.Face, within shore: [[Point]]) -> Double {
        let rim = MeasuredPath(face.rings[0].closed).samples(count: Self.rimSamples)
        return rim.map { point in shore.map { $0.distance(to: point) }.min() ?? 0 }.sorted()[rim.count / 3]
    }

    private func withoutSpecks(_ area: PlanarArea, findings: inout [Finding]) -> PlanarArea {
        let largest = area.polygons.map { $0[0].signedArea }.max() ?? 0
        return area.keeping { rings in
            let size = rings[0].signedArea
            let isStray =
                tolerances.isSpeck(area: size, beside: largest)
                || tolerances.isSliver(area: size, perimeter: rings[0].perimeter, beside: largest)
            if isStray, size > tolerances.slip * tolerances.slip {
                findings.append(Finding(.removedSpeck, at: rings[0].mean))
            }
            return !isStray
        }
    }

    /// The longest stretch in which the stroke does not turn back on itself, if it ever does.
    func longestPass(of path: MeasuredPath) -> MeasuredPath? {
        let step = max(tolerances.wobble / 2, path.length / Self.mostTurnSamples)
        let samples = path.samples(count: Int(path.length / step) + 1, step: step)
        let reach = Self.turnReach
        let turns = samples.indices.dropFirst(reach).dropLast(reach).filter { index in
            samples[index - reach].distance(to: samples[index + reach]) < Self.turnGap * step
        }
        guard !turns.isEmpty else { return nil }
        // A turn shows at several samples running, so a pass reaches on to about the middle of them.
        let stops = [0] + turns.map { Double($0) * step } + [path.length]
        guard let (start, end) = zip(stops, stops.dropFirst()).max(by: { $0.1 - $0.0 < $1.1 - $1.0 }) else {
            return nil
        }
        return MeasuredPath(path.section(from: start - step, to: end + step))
    }
}
