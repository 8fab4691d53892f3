/// Why an overlay gets another geometry, which decides what else of it still holds.
enum GeometryChange {
    /// It has more vertices along the same edges, and is all that it was.
    case refinement
    /// It was moved whole, so its altitudes and the outline as drawn go along.
    case motion((Point) throws -> Point)
    /// It was resized or turned, so it is the same shape but no longer what was drawn.
    case transformation((Point) throws -> Point)
    /// A part of its outline has changed. Some places on its edges may have become vertices, and some vertices moved.
    case reshaping(added: [Point] = [], moves: [Point: Point] = [:])
}

extension Overlay {
    /// The one way in which the engine changes an overlay's geometry.
    ///
    /// - Parameter neighbours: The altitudes round about, from which new vertices get theirs so that neighbours agree.
    mutating func replaceGeometry(
        with given: OverlayGeometry<P>, by change: GeometryChange, among neighbours: [Altitudes] = []
    ) throws {
        let old = self
        let new = try given.keepingDigits(of: old.geometry)
        geometry = new
        var altitudes = old.stored.altitudes?.among(neighbours)
        stored.hasCorners = old.stored.hasCorners
        switch change {
        case .refinement:
            if case .circle(let disc, _) = old.geometry.form, let area = new.area {
                geometry = OverlayGeometry(.circle(disc, area))
            }
            shape = old.shape
            repairReport = old.repairReport
            sketch = old.sketch
        case .motion(let move), .transformation(let move):
            shape = old.shape
            altitudes = try altitudes?.moved(by: move)
            if case .motion = change {
                sketch = try old.sketch.map { Sketch(path: try $0.path.map(move), pointSize: $0.pointSize) }
            }
        case .reshaping(let added, let moves):
            shape = old.area == nil ? old.shape.map { _ in .freeform } : old.isCurved ? .freeform : .polygon
            stored.hasCorners = false
            let anchor = moves.keys.first ?? .zero
            altitudes = altitudes?.adding(added, on: P.surface).moved {
                moves[P.surface.nearestCopy(of: $0, to: anchor)] ?? $0
            }
        }
        stored.altitudes = altitudes?.draped(over: new.linework, on: P.surface)
    }

    /// Whether its outline is freehand or round, and so has no corners to speak of.
    package var isCurved: Bool {
        kind == .circle || !stored.hasCorners && [.circle, .ellipse, .freeform].contains(shape)
    }

    /// Marks it as the result of a union or a subtraction.
    mutating func becomeFreeform(keepingCorners: Bool) {
        if kind == .circle, let area { geometry = OverlayGeometry(.polygon(area)) }
        sketch = nil
        shape = .freeform
        stored.hasCorners = keepingCorners
    }
}

extension OverlayGeometry {
    /// Returns this polygon with an earlier one's last digits, which a trip to another copy of the world rounds off.
    fileprivate func keepingDigits(of old: OverlayGeometry) throws -> OverlayGeometry {
        guard P.surface.isMap, case .polygon(let area) = form, let before = old.area?.cut else { return self }
        var originals: [Point: Point] = [:]
        for vertex in before.polygons.joined().joined() where vertex.x.rounded(decimals: 10) != vertex.x {
            for turns in [-1.0, 1] {
                originals[Antimeridian.shifted(Antimeridian.shifted(vertex, turns: turns), turns: -turns)] = vertex
            }
        }
        guard !originals.isEmpty else { return self }
        let restored = try area.cut.changingOutlines { $0.map { $0.map { originals[$0] ?? $0 } } }
        return restored == area.cut ? self : OverlayGeometry(.polygon(try Area(restored)))
    }
}
