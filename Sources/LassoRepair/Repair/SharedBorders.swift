/// The edges that neighbouring areas share. Simplifying one of those areas alone would open gaps along them.
package struct SharedBorders: Sendable {
    private struct DirectedEdge: Hashable {
        let start: Point
        let end: Point
    }

    private let shared: Set<Segment>

    /// Neighbours run along their border in opposite directions, which tells them from two copies of one area.
    package init(among areas: [PlanarArea]) {
        let edges = Set(areas.flatMap(\.outlines).flatMap { zip($0, $0.dropFirst()).map(DirectedEdge.init) })
        shared = Set(
            edges.filter { edges.contains(DirectedEdge(start: $0.end, end: $0.start)) }.map {
                Segment($0.start, $0.end)
            })
    }

    /// Refuses a simplified area that has lost a shared edge. A cover may, since it is asked to overlap.
    package func require(keptFrom original: PlanarArea, in fitted: PlanarArea, by budget: GeometryBudget) throws {
        guard let limit = budget.maximumVertices, original.positionCount > limit, !budget.coversOriginal else { return }
        let kept = Set(fitted.outlines.flatMap(\.segments))
        let lost = original.outlines.flatMap(\.segments).first { edge in
            let rounded = Segment(budget.rounded(edge.start), budget.rounded(edge.end))
            return shared.contains(edge) && rounded.start != rounded.end && !kept.contains(rounded)
        }
        guard let lost else { return }
        throw LassoError(
            "it shares its edge at \(lost.start.text) with a neighbour, and simplifying it alone would open a gap; "
                + "lasso clean --simplify, or LayerCleaner, simplifies neighbours together", code: .budgetNotMet)
    }
}
