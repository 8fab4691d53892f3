/// Makes areas that were drawn one by one tile: no overlaps, no narrow gaps, and the same vertices along shared edges.
///
/// ```swift
/// var cleaner = LayerCleaner<Coordinate>()
/// cleaner.gapWidth = 5
/// for result in try cleaner.clean([area]) { print(result.area.size, result.areaLost, result.areaGained) }
/// ```
///
/// An edge that was drawn twice is laid halfway between its two versions. An area that lies mostly inside another
/// is an enclave, and keeps its ground. Distances are metres on a map, and points on a canvas.
public struct LayerCleaner<P: Position>: Sendable {
    /// One area after cleaning.
    public struct Result: Sendable, Hashable {
        /// The cleaned area. It is the given one if nothing had to change.
        public let area: Area<P>
        /// The ground that it gave up, in m² or points².
        public let areaLost: Double
        /// The ground that it took in, in m² or points².
        public let areaGained: Double
        /// Whether others hold all of its ground, as when it was stored twice. It then stays as it came, and overlaps them.
        public let isCovered: Bool

        /// Whether it lost or gained over a tenth of its size, which deserves a person's look.
        public var isLargeChange: Bool { max(areaLost, areaGained) > (area.size + areaLost - areaGained) / 10 }
    }

    /// An overlap, or a narrow gap.
    public struct Fault: Sendable, Hashable {
        /// Whether it is a gap, and not an overlap.
        public let isGap: Bool
        /// The indices of the areas that overlap, or that lie round the gap.
        public let areas: [Int]
        /// A position within it.
        public let location: P
        /// Its size, in m² or points².
        public let size: Double
    }

    /// Enclosed gaps in which no circle of this width fits are closed, an area's own holes too.
    ///
    /// With `nil`, it is a hundredth of the median area's width, and holes stay.
    public var gapWidth: Double?
    /// Lines, such as streets, to lay edges on before all else.
    public var guides: Guides<P> = Guides()
    /// How far from a guide an edge may run and be laid on it. With 0, none is.
    public var guideDistance: Double = 0
    /// How far an edge may stray when it is simplified, last of all. With 0, none is.
    public var simplifyTolerance: Double = 0

    /// Creates a cleaner that closes the narrowest gaps, and neither follows guides nor simplifies.
    public init() {}

    /// Cleans a layer.
    ///
    /// - Returns: A result for each area, in their order.
    /// - Throws: ``LassoError/Code/outOfRange`` for a distance that is negative or not finite.
    /// - Complexity: O(*n* log *n*) in the layer's vertices and crossings.
    public func clean(_ areas: [Area<P>]) throws -> [Result] { try clean(areas) { _ in } }

    /// The overlaps and the narrow gaps of a layer, as it is. An enclave that is not cut out of its host is an overlap.
    ///
    /// - Throws: ``LassoError/Code/outOfRange`` for a distance that is negative or not finite.
    public func faults(in areas: [Area<P>]) throws -> [Fault] {
        try validate()
        guard areas.contains(where: { !$0.isEmpty }) else { return [] }
        let disputes = try Disputes(
            among: Self.planar(areas), gaps: GapRule(width: gapWidth, for: areas), on: P.surface)
        let partition = disputes.partition
        return (disputes.overlaps + disputes.gaps).map { index in
            let face = partition.faces[index]
            return Fault(
                isGap: face.holders.isEmpty,
                areas: face.holders.isEmpty ? partition.sharedLengths(of: [index]).keys.sorted() : face.holders,
                location: P(planar: P.surface.isMap ? Antimeridian.wrapped(face.interior) : face.interior),
                size: P.surface.area(of: [face.polygon.rings]))
        }.sorted { $0.areas.lexicographicallyPrecedes($1.areas) }
    }

    package func validate() throws {
        for (name, distance) in [
            ("the gap", gapWidth ?? 0), ("the guides' distance", guideDistance), ("the tolerance", simplifyTolerance),
        ] {
            try distance.require(name, in: 0...1e9)
        }
    }

    /// - Parameter announce: Is told of each stage in words, as it begins.
    package func clean(_ areas: [Area<P>], announce: (String) -> Void) throws -> [Result] {
        try validate()
        var laid = areas
        if guideDistance > 0, !guides.isEmpty {
            announce("laying edges on the guides")
            laid = try areas.map(Conflation(guides: guides, reach: guideDistance).laid)
        }
        let rough = try Self.planar(laid)
        var cleaned = try tiled(rough, gaps: GapRule(width: gapWidth, for: areas), announce: announce)
        if simplifyTolerance > 0 {
            announce("simplifying edges")
            cleaned = try CoverageSimplifier(cleaned, on: P.surface).simplified(tolerance: simplifyTolerance)
        }
        announce("measuring what moved")
        return try areas.indices.map { index in
            let given = areas[index]
            let area =
                cleaned[index].isEmpty ? given : cleaned[index] == rough[index] ? laid[index] : try Area(cleaned[index])
            let kept = area == given ? given.size : try area.intersection(given).size
            return Result(
                area: area, areaLost: max(given.size - kept, 0), areaGained: max(area.size - kept, 0),
                isCovered: cleaned[index].isEmpty && !given.isEmpty)
        }
    }

    private func tiled(_ areas: [PlanarArea], gaps: GapRule, announce: (String) -> Void) throws -> [PlanarArea] {
        guard areas.contains(where: { !$0.isEmpty }) else { return areas }
        func disputes(ink: [[Point]]) throws -> Disputes {
            var disputes = try Disputes(among: areas, ink: ink, gaps: gaps, on: P.surface)
            disputes.settleEnclaves(noNarrowerThan: gaps.width)
            return disputes
        }
        func parted() throws -> Disputes {
            let midlines: [[Point]]
            do {
                let whole = try disputes(ink: [])
                midlines = whole.midlines
                if midlines.isEmpty { return whole }
            }
            announce("laying edges between their versions")
            return try disputes(ink: midlines)
        }
        announce("finding overlaps and gaps")
        var settled = try parted()
        announce("rebuilding areas")
        settled.settle()
        let rebuilt = try settled.partition.rebuilt(nodingAll: true)
        return areas.indices.map { rebuilt[$0]?.area ?? areas[$0] }
    }

    /// The areas in one copy of the world. Only a layer that goes most of the way round it is left cut.
    private static func planar(_ areas: [Area<P>]) throws -> [PlanarArea] {
        let box = P.surface.box(enclosing: areas.flatMap(\.joined.shellBoxes))
        let mostOfTheWayRound = 300.0
        guard P.surface.isMap, box.maxX > 180, box.width < mostOfTheWayRound else { return areas.map(\.cut) }
        return try areas.map(LocalPlane(around: box.center, pointSize: 1, on: P.surface).nearby)
    }
}
