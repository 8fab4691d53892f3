/// What became of one stored polygon or multi-polygon.
package struct RepairedPolygon: Sendable {
    package let given: [RawPolygon]
    package let space: StoredSpace
    /// What it was repaired on.
    package let surface: Surface
    /// Its area as files have it, or `nil` if it encloses nothing.
    package private(set) var area: PlanarArea?
    package var report: RepairReport<Point>
    /// How far a budget moved its outline.
    package private(set) var deviation: Double?
    /// Whether it is its feature's own geometry, and not that of a further column.
    package var isMain: Bool = true
    private var budget: GeometryBudget = GeometryBudget()
    private var isReshaped: Bool = false

    init(given: [RawPolygon], space: StoredSpace, surface: Surface, area: PlanarArea?, report: RepairReport<Point>) {
        (self.given, self.space, self.surface, self.area, self.report) = (given, space, surface, area, report)
    }

    var isChanged: Bool { isReshaped || !report.findings.isEmpty }

    package var size: Double { surface.area(of: area?.polygons ?? []) }

    /// Puts another area in place of the repaired one, as cleaning a layer does.
    package mutating func reshape(to new: PlanarArea) {
        isReshaped = isReshaped || new != area
        area = new
    }

    /// Returns it within a budget, and refuses if that would part it from a neighbour.
    package func fitted(to budget: GeometryBudget, keeping borders: SharedBorders? = nil) throws -> RepairedPolygon {
        guard !budget.isUnlimited, let area else { return self }
        func fit<P: Position>(as _: P.Type) throws -> (area: PlanarArea, deviation: Double) {
            let result = try budget.fit(Area<P>(area))
            return (result.value.cut, result.deviation)
        }
        let result = try surface.isMap ? fit(as: Coordinate.self) : fit(as: Point.self)
        try borders?.require(keptFrom: area, in: result.area, by: budget)
        var fitted = self
        fitted.reshape(to: result.area)
        (fitted.deviation, fitted.budget) = (result.deviation, budget)
        return fitted
    }

    /// Returns the geometry that it was made from, with this area in it and the altitudes carried over.
    func replacing(_ geometry: StoredGeometry) -> StoredGeometry {
        let altitudes = Altitudes(Array(geometry.parts.joined()).map(inOnePiece))?.moved(by: budget.rounded)
        let parts = area?.polygons(drapedOver: altitudes, on: surface) ?? []
        return geometry.replacing(parts.count > 1 ? .multiPolygon : geometry.kind, parts: parts)
    }

    /// Returns a ring closed, and if repair cut it at the antimeridian, with its edges running across that.
    private func inOnePiece(_ ring: [StoredVertex]) -> [StoredVertex] {
        let closed = ring.first?.position == ring.last?.position ? ring : ring + ring.prefix(1)
        guard report.kinds.contains(.wrappedLongitudes) else { return closed }
        return zip(Antimeridian.unwrapped(closed.map(\.position)), closed).map {
            StoredVertex(position: $0, heights: $1.heights)
        }
    }
}

extension [RepairedPolygon] {
    /// What was done to one feature's polygons, for its `lasso` member; or `nil` if none changed.
    package var report: JSONObject? {
        guard contains(where: \.isChanged) else { return nil }
        var whole = RepairReport<Point>(
            findings: flatMap(\.report.findings), areaBefore: sum(of: \.report.areaBefore), areaAfter: sum(of: \.size))
        whole.areaLost = sum(of: \.report.areaLost)
        whole.areaGained = sum(of: \.report.areaGained)
        var members = whole.summary
        members["deviation"] = compactMap(\.deviation).max().map(JSONValue.init(measure:))
        return members
    }
}
