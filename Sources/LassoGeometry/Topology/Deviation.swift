/// How far two outlines stray from each other.
package enum Deviation {
    /// The greatest distance from either set of paths to the other: their Hausdorff distance.
    ///
    /// It is exact at the vertices, and is also taken at seven places along each edge.
    package static func between(_ first: [[Point]], and second: [[Point]]) throws -> Double {
        try greatest(between: first, and: second).distance
    }

    /// Returns the greatest distance between two sets of paths, and the place on either set from which it is measured.
    package static func greatest(between first: [[Point]], and second: [[Point]]) throws -> (
        distance: Double, place: Point
    ) {
        let (there, back) = try (farthest(of: first, from: second), farthest(of: second, from: first))
        return back.distance > there.distance ? back : there
    }

    private static func farthest(of paths: [[Point]], from others: [[Point]]) throws -> (distance: Double, place: Point)
    {
        let vertices = Array(paths.joined())
        let atVertices = try distances(of: vertices, from: others)
        let greatest = atVertices.max() ?? 0
        var (probes, index) = ([Point](), 0)
        for path in paths {
            // Along an edge the distance cannot grow faster than the edge runs, so most edges need no look.
            for (offset, (start, end)) in zip(path, path.dropFirst()).enumerated()
            where atVertices[index + offset] + atVertices[index + offset + 1] + start.distance(to: end) > 2 * greatest {
                probes += (1..<8).map { start.interpolated(to: end, at: Double($0) / 8) }
            }
            index += path.count
        }
        return try zip(atVertices + distances(of: probes, from: others), vertices + probes).max { $0.0 < $1.0 } ?? (
            0, .zero
        )
    }

    private static func distances(of probes: [Point], from paths: [[Point]]) throws -> [Double] {
        guard !probes.isEmpty, paths.contains(where: { $0.count > 1 }) else {
            return probes.map(Array(paths.joined()).distance)
        }
        return try probes.map(PreparedShape(GEOSShape(lines: paths)).distance)
    }
}
