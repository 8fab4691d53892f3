/// Makes areas that were drawn one by one tile: no overlaps, no narrow gaps, and the same vertices along shared edges.
///
/// ```swift
/// var cleaner = LayerCleaner<Coordinate>()
/// cleaner.gapWidth = 5
/// for result in try cleaner.clean([area]) { print(result.area.size, result.areaLost, result.areaGained) }
/// ```
///
/// It mends only accidents. An edge that was drawn twice is laid halfway between its two versions, an enclave keeps its
/// ground, and a broad overlap stays. Distances are metres on a map, and a canvas's own units.
public struct LayerCleaner<P: Position>: Sendable {
    /// One area after cleaning.
    public struct Result: Sendable, Hashable {
        /// The cleaned area. It is the given one if nothing had to change, or if under half of it would be left.
        public let area: Area<P>
        /// The ground that it gave up, in m² or a canvas's square units.
        public let areaLost: Double
        /// The ground that it took in, in m² or a canvas's square units.
        public let areaGained: Double
        /// The indices of the areas that it still overlaps, since that seems meant.
        public let overlapped: [Int]

        /// Whether it lost or gained over a tenth of its size, which deserves a person's look.
        public var isLargeChange: Bool { max(areaLost, areaGained) > (area.size + areaLost - areaGained) / 10 }
    }

    /// A place where a layer does not tile.
    public struct Fault: Sendable, Hashable {
        /// What is wrong there.
        public enum Kind: Sendable {
            /// Ground that several areas hold by accident, or an enclave that is not cut out of its host.
            case overlap
            /// Narrow ground between areas that none holds.
            case gap
            /// Two edges that differ by a few centimetres at most.
            case hairline
            /// Ground that several areas seem meant to hold. Cleaning leaves it.
            case meantOverlap
        }

        /// What is wrong there.
        public let kind: Kind
        /// The indices of the areas that overlap, or that lie round the gap.
        public let areas: [Int]
        /// A position within it.
        public let location: P
        /// Its size, in m² or a canvas's square units. A hairline has none.
        public let size: Double
    }

    /// Enclosed gaps in which no circle of this width fits are closed, an area's own holes too.
    ///
    /// With `nil`, it is a hundredth of the median area's width but at most 2 m, and holes stay.
    public var gapWidth: Double?
    /// Lines, such as streets, to lay edges on before all else.
    public var guides: Guides<P> = Guides()
    /// How far from a guide an edge may run and be laid on it. With 0, none is.
    public var guideDistance: Double = 0
    /// How far an edge may stray when it is simplified, last of all. With 0, none is.
    public var simplifyTolerance: Double = 0

    /// Creates a cleaner that closes the narrowest gaps, and neither follows guides nor simplifies.
    public init() {}

    /// Cleans a layer. The result does not depend on the areas' order.
    ///
    /// - Returns: A result for each area, in their order.
    /// - Throws: ``LassoError/Code/outOfRange`` for a distance that is negative or not finite, and
    ///   ``LassoError/Code/limitExceeded`` past ``Limits/crossingsInPiles``.
    /// - Complexity: O(*n* log *n*) in the layer's vertices and crossings.
    public func clean(_ areas: [Area<P>]) throws -> [Result] { try clean(areas) { _ in } }

    /// Returns the places where a layer does not tile, as it is.
    ///
    /// - Throws: What ``clean(_:)`` throws.
    public func faults(in areas: [Area<P>]) throws -> [Fault] {
        try validate()
        guard areas.contains(where: { !$0.isEmpty }) else { return [] }
        let layer = try Layer(areas, gaps: GapRule(width: gapWidth, for: areas))
        func fault(_ kind: Fault.Kind, among owners: [Int], at place: Point, size: Double = 0) -> Fault {
            Fault(
                kind: kind, areas: owners.map { layer.order[$0] }.sorted(),
                location: P(planar: P.surface.nearestCopy(of: place, to: .zero)), size: size)
        }
        let disputes = try Disputes(among: layer.areas, gaps: layer.gaps, on: P.surface)
        let partition = disputes.partition
        var faults = (partition.faces.indices.filter { partition.faces[$0].holders.count > 1 } + disputes.gaps).map {
            index in
            let face = partition.faces[index]
            return fault(
                face.holders.isEmpty ? .gap : disputes.intentions.allow(face.holders) ? .meantOverlap : .overlap,
                among: face.holders.isEmpty ? Array(partition.sharedLengths(of: [index]).keys) : face.holders,
                at: face.interior,
                size: P.surface.area(of: [face.polygon.rings]))
        }
        var listed = Set(faults.filter { $0.kind != .meantOverlap }.map(\.areas))
        for contact in layer.welder.contacts(among: layer.areas) where contact.distance > partition.tolerance {
            let hairline = fault(.hairline, among: layer.welder.areas(at: contact), at: contact.vertex)
            if listed.insert(hairline.areas).inserted { faults.append(hairline) }
        }
        return faults.sorted { $0.areas.lexicographicallyPrecedes($1.areas) }
    }

    /// Returns the overlaps of circles, which cleaning never changes, with each other and with some areas.
    ///
    /// The circles' indices follow those of the areas.
    package func overlaps(ofCircles circles: [Area<P>], among areas: [Area<P>]) throws -> [Fault] {
        let all = areas + circles
        let tree = all.indices.reduce(into: BoxTree<Int>()) { $0.insert($1, in: all[$1].cut.box) }
        return try all.indices.suffix(circles.count).flatMap { circle in
            var near: [Int] = []
            tree.forEach(meeting: all[circle].cut.box) { if $0 < circle { near.append($0) } }
            return try near.sorted().compactMap { other -> Fault? in
                let shared = try all[circle].intersection(all[other])
                return shared.isEmpty
                    ? nil
                    : Fault(
                        kind: .meantOverlap, areas: [other, circle], location: shared.labelPosition, size: shared.size)
            }
        }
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
        guard areas.contains(where: { !$0.isEmpty }) else {
            return areas.map { Result(area: $0, areaLost: 0, areaGained: 0, overlapped: []) }
        }
        var laid = areas
        if guideDistance > 0, !guides.isEmpty {
            announce("laying edges on the guides")
            laid = try areas.map(Conflation(guides: guides, reach: guideDistance).laid)
        }
        let layer = try Layer(laid, gaps: GapRule(width: gapWidth, for: areas))
        var (cleaned, sharers) = try layer.tiled(announce: announce)
        if simplifyTolerance > 0 {
            announce("simplifying edges")
            cleaned = try CoverageSimplifier(cleaned, on: P.surface).simplified(tolerance: simplifyTolerance)
        }
        announce("measuring what moved")
        var overlapped: [Int: [Int]] = [:]
        for pair in sharers {
            overlapped[pair.first, default: []].append(layer.order[pair.second])
            overlapped[pair.second, default: []].append(layer.order[pair.first])
        }
        return try layer.order.enumerated().sorted { $0.element < $1.element }.map { place, index in
            let (given, others) = (areas[index], (overlapped[place] ?? []).sorted())
            let area = cleaned[place] == layer.areas[place] ? laid[index] : try Area(cleaned[place])
            let kept = area == given ? given.size : try given.sizeShared(with: area)
            // Simplifying and guides move edges on request, and alike for both neighbours.
            guard kept >= given.size / 2 || simplifyTolerance > 0 && !area.isEmpty || laid[index] != given else {
                return Result(area: given, areaLost: 0, areaGained: 0, overlapped: others)
            }
            return Result(
                area: area, areaLost: max(given.size - kept, 0), areaGained: max(area.size - kept, 0),
                overlapped: others)
        }
    }
}
