/// Makes an area of one ring, as a policy says.
package struct RingRepair {
    package let options: RepairOptions

    package init(options: RepairOptions) {
        self.options = options
    }

    /// The area of a live stroke in view points, or `nil` if it crosses itself and the policy refuses that.
    package func area(ofStroke stroke: [Point]) throws -> Mended? {
        if options.policy == .refuse, try !Crossings.of([stroke.asRing.closed]).isEmpty { return nil }
        guard options.policy == .allFaces || options.policy == .minimal else {
            return try StrokeRepair(tolerances: Tolerances(wobble: options.wobble)).region(of: stroke)
        }
        var mended = try literalArea(of: stroke.inCanonicalDirection.asRing)
        if stroke.endGap > Tolerances(wobble: options.wobble).slip {
            mended.findings.insert(Finding(.closedGap, at: stroke[stroke.count - 1]), at: 0)
        }
        return mended
    }

    /// The area of a stored ring that is not valid.
    package func area(ofStored ring: Ring, brokenBy fault: Invalidity, on surface: Surface) throws -> Mended {
        var mended = options.policy == .intended ? try intendedArea(of: ring, on: surface) : try literalArea(of: ring)
        if mended.area.isEmpty {
            return Mended(area: .empty, findings: [Finding(.droppedEmptyRing, at: fault.location)])
        }
        // A ring that only touches itself, or runs back along itself, has no crossing to show for it.
        if !mended.findings.contains(where: { $0.kind == .resolvedCrossing }) {
            mended.findings.insert(Finding(.resolvedCrossing, at: fault.location), at: 0)
        }
        return mended
    }

    private func intendedArea(of ring: Ring, on surface: Surface) throws -> Mended {
        guard ring.count >= 3 else { return Mended(area: .empty) }
        let plane = EvenPlane(near: Box(ring).center, on: surface)
        let mended = try StoredRingRepair(ring.map(plane.even)).result()
        return Mended(
            area: plane.restored(area: mended.area),
            findings: mended.findings.map { Finding($0.kind, at: plane.restored($0.location)) })
    }

    /// The area under the policies that judge nothing to be an accident.
    private func literalArea(of ring: Ring) throws -> Mended {
        guard ring.count >= 3 else { return Mended(area: .empty) }
        let findings = try Crossings.of([ring.closed]).map { Finding(.resolvedCrossing, at: $0) }
        let area =
            options.policy == .allFaces
            ? try Faces.dissolve(Faces(of: [ring.closed]).all) : try Faces.enclosed(by: ring)
        return Mended(area: area, findings: findings)
    }
}
