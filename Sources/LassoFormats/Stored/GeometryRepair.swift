import LassoKit

/// Repairs the polygons inside stored geometry, leaves all else as it was, and keeps an account of each polygon.
package struct GeometryRepair<P: Position> {
    /// What became of one polygonal geometry.
    package struct Case: Sendable {
        /// The feature that it belongs to, for a message.
        package let name: String?
        package let given: [RawPolygon]
        package let area: Area<P>?
        /// Whether the area is one of the replacements, and not its repair.
        let isReplaced: Bool
        package let report: RepairReport<P>
        package let deviation: Double?
        package let tookShortWay: Bool
    }

    private let repairer: PolygonRepairer<P>
    let budget: GeometryBudget
    /// Whether lines are read as the boundaries of polygons.
    package var closesLines: Bool = false
    /// Whether a valid polygon is rewound and rid of repeats, or left alone.
    package var tidies: Bool = true
    /// What is to stand for each polygonal geometry in turn, in place of its repair. `nil` leaves that.
    package var replacements: [Area<P>?] = []
    package private(set) var cases: [Case] = []
    /// The refusals of features within collections, which were passed through as they came.
    package internal(set) var refusals: [LassoError] = []
    package internal(set) var warnings: [String] = []

    package init(repairer: PolygonRepairer<P> = PolygonRepairer(), budget: GeometryBudget = GeometryBudget()) {
        self.repairer = repairer
        self.budget = budget
    }

    /// The geometry repaired, or `nil` if it needs no change.
    package mutating func repaired(_ stored: StoredGeometry) throws -> StoredGeometry? {
        var geometry = closesLines ? stored.closingLines : stored
        geometry.members = try geometry.members.map { try repaired($0) ?? $0 }
        if geometry.kind.single == .polygon {
            let item = try mend(geometry.polygons(), name: nil)
            if item.isReplaced || !item.report.findings.isEmpty || !budget.isUnlimited {
                geometry.setPolygons(to: item.area, roundedAs: budget, alongEdges: item.isReplaced)
            }
        }
        return geometry == stored ? nil : geometry
    }

    mutating func mend(_ given: [RawPolygon], name: String?) throws -> Case {
        let result = try repairer.repair(planar: given, mustBeClosed: true)
        let fitted = budget.isUnlimited ? nil : try result.area.map(budget.fit)
        var report = result.report
        if !tidies, report.faults.isEmpty {
            report = RepairReport(findings: [], areaBefore: report.areaBefore, areaAfter: report.areaAfter)
        }
        let replacement = cases.count < replacements.count ? replacements[cases.count] : nil
        let item = Case(
            name: name, given: given, area: replacement ?? fitted?.value ?? result.area, isReplaced: replacement != nil,
            report: report, deviation: fitted?.deviation, tookShortWay: result.isAmbiguous)
        cases.append(item)
        if let warning = budget.warning(for: item.area) { warnings.append((name.map { $0 + ": " } ?? "") + warning) }
        return item
    }
}

extension StoredGeometry {
    /// - Parameter alongEdges: Whether a new vertex takes its altitude from its edge, and not from the nearest vertex.
    fileprivate mutating func setPolygons<P>(
        to area: Area<P>?, roundedAs budget: GeometryBudget, alongEdges: Bool = false
    ) {
        var raised = hasAltitudes || hasMeasures ? parts.joined().joined().map { ($0.point, $0) } : []
        if alongEdges, !raised.isEmpty, let area {
            let rings = parts.joined().map { ring in
                ring.map { StoredVertex(position: $0.point, heights: [$0.altitude, $0.measure].compactMap { $0 }) }
            }
            raised += area.vertices(drapedOver: rings).map { draped in
                let altitude = hasAltitudes ? draped.heights.first : nil
                let measure = hasMeasures ? draped.heights.last : nil
                return (draped.position, Vertex(point: draped.position, altitude: altitude, measure: measure))
            }
        }
        let origins = VertexOrigins(raised, budget: budget)
        parts = (area?.cut.polygons ?? []).map { rings in
            rings.map { ring in
                ring.closed.map { point in
                    let origin = origins.nearest(to: point)
                    return Vertex(point: point, altitude: origin?.altitude, measure: origin?.measure)
                }
            }
        }
        if parts.count > 1 { kind = .multiPolygon }
    }
}

extension StoredFeature {
    /// A walked boundary without its wild fixes and its rests. Any other feature, and a walk round nothing, stays as it is.
    package func cleaningWalk() throws -> StoredFeature {
        guard isWalk, let track = geometry?.polygons(of: Coordinate.self).first?.first,
            let area = try Area(walkedAlong: Array(track.dropLast(track.count > 3 ? 1 : 0)))
        else { return self }
        var cleaned = self
        cleaned.geometry = geometry?.notingAltitudes
        cleaned.geometry?.setPolygons(to: area, roundedAs: GeometryBudget())
        return cleaned
    }
}

/// Finds the given vertex from which a repaired one takes its altitude.
struct VertexOrigins<Vertex> {
    private let exact: [Point: Vertex]
    /// Where a new vertex looks. They are thinned if there are many.
    private let landmarks: [(point: Point, vertex: Vertex)]

    private static var mostLandmarks: Int { 2_000 }

    init(_ given: [(point: Point, vertex: Vertex)], budget: GeometryBudget) {
        exact = Dictionary(given.map { ($0.point, $0.vertex) } + given.map { (budget.rounded($0.point), $0.vertex) }) {
            first, _ in first
        }
        landmarks = stride(from: 0, to: given.count, by: given.count / Self.mostLandmarks + 1).map { given[$0] }
    }

    func nearest(to point: Point) -> Vertex? {
        guard !landmarks.isEmpty else { return nil }
        return exact[point] ?? landmarks.min { $0.point.distance(to: point) < $1.point.distance(to: point) }?.vertex
    }
}

extension Area {
    /// Its vertices, with the altitudes that some rings have there. Neighbours that share an edge get the same.
    func vertices(drapedOver rings: [[StoredVertex]]) -> [StoredVertex] {
        Array((Relief(rings)?.vertices(of: cut.rings, on: P.surface) ?? []).joined())
    }
}
