#if LASSO_SYSTEM_GEOS
    import CGEOS
#else
    import geos
#endif

/// Why polygons are not valid, in GEOS's words, and where.
package struct Invalidity: Error, Sendable, Hashable {
    package let reason: String
    package let location: Point
}

/// Polygons that are known to be valid, with shells of positive area and holes of negative.
package struct PlanarArea: Sendable, Hashable {
    package let polygons: [RawPolygon]

    package static let empty: PlanarArea = PlanarArea(known: [])

    private init(known polygons: [RawPolygon]) {
        self.polygons = polygons.map { rings in
            rings.enumerated().map { index, ring in
                (ring.signedArea > 0) == (index == 0) ? ring : ring.prefix(1) + ring.dropFirst().reversed()
            }
        }
    }

    /// The polygons of a geometry, mended if they are not valid.
    package init(_ shape: GEOSShape) throws {
        self = try shape.invalidity() == nil ? PlanarArea(known: shape.polygons) : PlanarArea(invalid: shape)
    }

    private init(invalid shape: GEOSShape) throws {
        var mended = try shape.madeValid()
        // GEOS 3.11 now and then leaves a fault where edges nearly coincide, which its slower method then mends.
        if try mended.invalidity() != nil {
            mended = try GEOSShape(polygons: mended.applying(GEOSMakeValid_r).polygons)
            if let fault = try mended.invalidity() {
                throw LassoError("GEOS left a \(fault.reason)", code: .topologyFailure)
            }
        }
        self.init(known: mended.polygons)
    }

    /// The polygons as they are if they are valid, or else their first fault.
    package static func validating(_ polygons: [RawPolygon]) throws -> Result<PlanarArea, Invalidity> {
        let polygons = polygons.filter { !$0.isEmpty }
        if isPlain(polygons) { return .success(PlanarArea(known: polygons)) }
        if let short = polygons.joined().first(where: { $0.count < 3 }) {
            return .failure(Invalidity(reason: "too few points", location: short.first ?? .zero))
        }
        if let fault = try GEOSShape(polygons: polygons).invalidity() { return .failure(fault) }
        return .success(PlanarArea(known: polygons))
    }

    /// Returns this area with some vertices moved, added or removed, if that is valid.
    ///
    /// Where a long ring has changed in one place, only the edges there have to be tested.
    package func changed(to polygons: [RawPolygon]) throws -> PlanarArea? {
        if self.polygons.count == 1, polygons.count == 1, self.polygons[0].count == 1, polygons[0].count == 1,
            polygons[0][0].isPlainlySimple(changedFrom: self.polygons[0][0])
        {
            return PlanarArea(known: polygons)
        }
        return try? Self.validating(polygons).get()
    }

    /// Returns what lies within a box. Far vertices are dropped first, so it is quick for a long outline.
    package func clipped(to window: Box) throws -> PlanarArea {
        guard window.union(box) != window else { return self }
        let frame = try PlanarArea(mending: [[window.corners]])
        guard polygons.count == 1, polygons[0].count == 1 else { return try intersection(frame) }
        let near = polygons[0][0].closed.culled(to: window.expanded(by: window.diagonal))
        return try PlanarArea(mending: [[near]]).intersection(frame)
    }

    /// Polygons that are valid but for what rounding or a change of plane may have done to them.
    package init(mending polygons: [RawPolygon]) throws {
        let rings = polygons.map { $0.map(\.asRing) }
        guard !Self.isPlain(rings) else {
            self.init(known: rings)
            return
        }
        let whole = rings.filter { ($0.first?.count ?? 0) >= 3 }.map { $0.filter { $0.count >= 3 } }
        let shape = try GEOSShape(polygons: whole)
        self = try shape.invalidity() == nil ? PlanarArea(known: whole) : PlanarArea(invalid: shape)
    }

    private static func isPlain(_ polygons: [RawPolygon]) -> Bool {
        polygons.count == 1 && polygons[0].count == 1 && polygons[0][0].isPlainlySimple
    }

    package var isEmpty: Bool { polygons.isEmpty }
    package var rings: [Ring] { Array(polygons.joined()) }
    package var shellBoxes: [Box] { polygons.map { Box($0[0]) } }
    package var box: Box { polygons.reduce(Box.empty) { $0.union(Box($1[0])) } }

    /// The area of shells less holes, in the plane's own units.
    package var planarSize: Double { polygons.joined().sum(of: \.signedArea) }

    /// Twice the area over the perimeter: the width of a strip, and the radius of a circle.
    package var meanWidth: Double { isEmpty ? 0 : 2 * planarSize / polygons.joined().sum(of: \.perimeter) }

    /// Each polygon as an area of its own.
    package var parts: [PlanarArea] { polygons.map { PlanarArea(known: [$0]) } }

    /// The positions that GeoJSON takes to write it, closing ones included.
    package var positionCount: Int { polygons.joined().reduce(0) { $0 + $1.count + 1 } }

    /// Returns this area without some of its polygons, which cannot make it invalid.
    package func keeping(_ isKept: (RawPolygon) -> Bool) -> PlanarArea { PlanarArea(known: polygons.filter(isKept)) }

    /// Returns this area without the polygons that another has too, vertex for vertex.
    package func withoutParts(of other: PlanarArea) -> PlanarArea {
        let shared = Dictionary(grouping: other.polygons) { $0[0][0] }
        return keeping { shared[$0[0][0]]?.contains($0) != true }
    }

    /// The area stretched along x by a power of two, which rounds nothing and so cannot make it invalid.
    package func stretched(byPowerOfTwo factor: Double) -> PlanarArea {
        PlanarArea(known: polygons.map { $0.map { $0.map { Point(x: $0.x * factor, y: $0.y) } } })
    }

    package func mapped(_ transform: (Point) throws -> Point) throws -> PlanarArea {
        try PlanarArea(mending: polygons.map { try $0.map { try $0.map(transform) } })
    }

    package func shape() throws -> GEOSShape { try GEOSShape(polygons: polygons) }

    /// Each ring as a path that returns to its start.
    package var outlines: [[Point]] { rings.map(\.closed) }

    package var vertices: [Point] { Array(polygons.joined().joined()) }

    /// The area whose outlines are these, changed.
    package func changingOutlines(_ change: ([[Point]]) -> [[Point]]) throws -> PlanarArea {
        let given = outlines
        var changed = change(given)[...]
        return changed == given[...]
            ? self : try PlanarArea(mending: polygons.map { $0.compactMap { _ in changed.popFirst() } })
    }
}
