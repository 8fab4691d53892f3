#if LASSO_SYSTEM_GEOS
    import CGEOS
#else
    import geos
#endif

/// The pieces into which a tangle of lines cuts the plane. Loose ends bound no piece, and so fall away.
package struct Faces {
    package struct Face {
        package let rings: RawPolygon
        package let area: Double

        package func interiorPoint() throws -> Point {
            try GEOSShape(polygons: [rings]).applying(GEOSPointOnSurface_r).points.first ?? rings[0][0]
        }

        /// Its constrained Delaunay triangulation, which has no vertices but its own.
        package static func triangles(of polygon: RawPolygon) throws -> [Ring] {
            try GEOSShape(polygons: [polygon]).applying(GEOSConstrainedDelaunayTriangulation_r).polygons.map { $0[0] }
        }
    }

    package let all: [Face]

    package init(of lines: [[Point]]) throws {
        // A unary union nodes strokes on which `GEOSNode` fails to converge.
        try self.init(within: GEOSShape(lines: lines).applying(GEOSUnaryUnion_r))
    }

    /// Creates the faces of lines that meet only at their vertices, which spares GEOS the search for crossings.
    package init(ofNoded lines: [[Point]]) throws {
        var degrees: [Point: Int] = Dictionary(minimumCapacity: lines.joined().count)
        for line in lines {
            for index in line.indices {
                degrees[line[index], default: 0] += index == 0 || index == line.count - 1 ? 1 : 2
            }
        }
        let arcs = lines.flatMap { line in
            let ends = line.indices.filter { $0 == 0 || $0 == line.count - 1 || degrees[line[$0]] != 2 }
            return zip(ends, ends.dropFirst()).map { Array(line[$0...$1]) }
        }
        try self.init(within: GEOSShape(lines: arcs))
    }

    private init(within noded: GEOSShape) throws {
        let pieces = try noded.applying { handle, linework in GEOSPolygonize_r(handle, [linework], 1) }
        all = pieces.polygons.filter { $0.allSatisfy { $0.count >= 3 } }.map { rings in
            Face(rings: rings, area: abs(rings[0].signedArea) - rings.dropFirst().sum { abs($0.signedArea) })
        }
    }

    /// All that a ring runs round: its faces of non-zero winding.
    package static func enclosed(by ring: Ring) throws -> PlanarArea {
        guard ring.count >= 3 else { return .empty }
        return try Lobes(of: ring)?.area() ?? enclosed(byTangled: ring)
    }

    package static func enclosed(byTangled ring: Ring) throws -> PlanarArea {
        let faces = try Faces(of: [ring.closed]).all
        guard faces.count > 1 else { return try dissolve(faces) }
        return try dissolve(faces.filter { try ring.winding(around: $0.interiorPoint()) != 0 })
    }

    /// The area that some of the faces make together.
    package static func dissolve(_ faces: [Face]) throws -> PlanarArea {
        guard faces.count > 1 else { return try PlanarArea(mending: faces.map(\.rings)) }
        // Lobes that meet only at points are an area as they stand.
        if faces.count <= 4, case .success(let area) = try PlanarArea.validating(faces.map(\.rings)) { return area }
        let pieces = try GEOSShape(polygons: faces.map(\.rings))
        // Faces share their edges exactly, which the far quicker coverage union needs. It can still refuse a sliver.
        if let merged = try? pieces.applying(GEOSCoverageUnion_r),
            case .success(let area) = try PlanarArea.validating(merged.polygons)
        {
            return area
        }
        return try PlanarArea(pieces.applying(GEOSUnaryUnion_r))
    }
}
