/// Makes one valid area of stored polygons: each ring first, then each polygon's rings, then the polygons together.
package struct PolygonMending {
    package let options: RepairOptions
    package let surface: Surface

    package init(options: RepairOptions, surface: Surface) {
        self.options = options
        self.surface = surface
    }

    package func area(of polygons: [RawPolygon]) throws -> Mended {
        switch try PlanarArea.validating(polygons) {
        case .success(let area):
            return Mended(area: area)
        case .failure(let fault):
            if options.policy == .refuse {
                throw LassoError("\(fault.reason) at \(fault.location.text)", code: .invalidGeometry)
            }
            guard polygons.count > 1 else { return try area(of: polygons[0], brokenBy: fault) }
            let parts = try polygons.map { try area(of: [$0]) }
            var findings = parts.flatMap(\.findings)
            var absorbed: [PlanarArea] = []
            if case .failure(let overlap) = try PlanarArea.validating(parts.flatMap(\.area.polygons)) {
                absorbed = try Self.innerParts(among: parts.map(\.area))
                findings.append(Finding(.mergedParts, at: overlap.location))
                findings += absorbed.map { Finding(.absorbedPart, at: $0.polygons[0][0][0]) }
            }
            return Mended(
                area: try .union(of: parts.map(\.area)), findings: findings, lost: parts.flatMap(\.lost),
                gained: parts.flatMap(\.gained) + absorbed)
        }
    }

    private func area(of polygon: RawPolygon, brokenBy fault: Invalidity) throws -> Mended {
        let repair = RingRepair(options: options)
        guard polygon.count > 1 else { return try repair.area(ofStored: polygon[0], brokenBy: fault, on: surface) }
        let rings = try polygon.map { try area(of: [[$0]]) }
        let nesting = try Nesting(rings.map(\.area))
        let findings = rings.flatMap(\.findings) + nesting.findings
        return Mended(
            area: try nesting.area(),
            findings: findings.isEmpty ? [Finding(.recutHoles, at: fault.location)] : findings,
            lost: [try nesting.outlyingGround()], gained: [try nesting.overlaps()])
    }

    /// The parts that lie wholly within a larger one, and so may have been meant as its holes.
    private static func innerParts(among parts: [PlanarArea]) throws -> [PlanarArea] {
        let measured = parts.filter { !$0.isEmpty }.map { (area: $0, box: $0.box, size: $0.planarSize) }
        let tree = measured.indices.reduce(into: BoxTree<Int>()) { $0.insert($1, in: measured[$1].box) }
        return try measured.filter { inner in
            var near: [Int] = []
            tree.forEach(meeting: inner.box) { near.append($0) }
            return try near.map { measured[$0] }.contains {
                try $0.size > inner.size * (1 + .roundingError) && $0.box.union(inner.box) == $0.box
                    && $0.area.covers(inner.area)
            }
        }.map(\.area)
    }
}
