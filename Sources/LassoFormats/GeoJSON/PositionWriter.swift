import LassoKit

/// Writes a repaired geometry's rings with the digits and the altitudes of the geometry that it came from.
struct PositionWriter {
    private let given: [Point: [JSONValue]]
    private let origins: VertexOrigins<[JSONValue]>

    /// - Parameter cleaned: An area whose new vertices take their altitudes from their edges, and not from the nearest vertex.
    init<P>(keeping geometry: JSONValue, budget: GeometryBudget, cleaned: Area<P>?) throws {
        let rings = try geometry.finishedPolygons().flatMap { $0.array ?? [] }.map { ring in
            try (ring.array ?? []).map { (point: try Point(position: $0), ordinates: $0.array ?? []) }
        }
        var positions = Array(rings.joined())
        if let cleaned {
            let raised = rings.map { ring in
                ring.map { StoredVertex(position: $0.point, heights: $0.ordinates.dropFirst(2).compactMap(\.number)) }
            }
            positions += cleaned.vertices(drapedOver: raised).map {
                ($0.position, ([$0.position.x, $0.position.y] + $0.heights).map { JSONValue($0) })
            }
        }
        given = Dictionary(positions.map { ($0.point, $0.ordinates) }) { first, _ in first }
        origins = VertexOrigins(
            positions.filter { $0.ordinates.count > 2 }.map { ($0.point, $0.ordinates) }, budget: budget)
    }

    func ring(_ ring: Ring) -> JSONValue { .array(ring.closed.map(position)) }

    private func position(_ point: Point) -> JSONValue {
        let own = given[point]
        if let own, own.prefix(2).allSatisfy({ $0.string == nil }) { return .array(own) }
        let nearest =
            own ?? origins.nearest(to: point)
        return .array([JSONValue(point.x), JSONValue(point.y)] + (nearest ?? []).dropFirst(2))
    }
}
