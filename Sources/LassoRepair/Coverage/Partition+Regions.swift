/// Finding and measuring regions, all in points.
extension Partition {
    /// A piece of under this many square points is too small to see or to aim at.
    package static let fragmentSize: Double = 12
    /// A gap of up to this many points between neighbours was not meant.
    package static let widestGap: Double = 8
    /// A piece whose mean width is under this many points is a sliver, if it is far longer than that.
    private static let sliverWidth: Double = 0.4
    /// A narrow piece under this share of its area's largest is a fragment too.
    static let fragmentShare: Double = 0.02

    /// The connected pieces of a region, largest first. Faces that only touch at a point are not connected.
    package func pieces(of region: Region, partedByInk: Bool = false) -> [Region] {
        var unvisited = Set(region)
        var pieces: [(faces: Region, size: Double)] = []
        for start in region where unvisited.remove(start) != nil {
            var piece = [start]
            var next = 0
            while next < piece.count {
                for border in faces[piece[next]].borders where !(partedByInk && border.isInk) {
                    if let across = border.across, unvisited.remove(across) != nil { piece.append(across) }
                }
                next += 1
            }
            pieces.append((piece.sorted(), size(of: piece)))
        }
        return pieces.sorted { $0.size > $1.size }.map(\.faces)
    }

    package func size(of region: Region) -> Double { region.sum { faces[$0].size } }

    /// The box of its positions.
    package func box(of region: Region) -> Box { region.reduce(.empty) { $0.union(Box(faces[$1].polygon.rings[0])) } }

    /// The edges between a region and all else.
    package func borders(of region: Region) -> [Border] {
        let members = Set(region)
        return region.flatMap { faces[$0].borders.filter { !($0.across.map(members.contains) ?? false) } }
    }

    /// Twice the area over the perimeter: the width of a strip, and the radius of a circle.
    package func meanWidth(of region: Region) -> Double { 2 * size(of: region) / borders(of: region).sum(of: \.length) }

    package func isSliver(_ region: Region) -> Bool {
        let leastElongation = 100.0
        let perimeter = borders(of: region).sum(of: \.length)
        return meanWidth(of: region) < min(Self.sliverWidth, perimeter / leastElongation)
    }

    package func isNarrow(_ region: Region) -> Bool { meanWidth(of: region) < Self.widestGap / 2 }

    /// Whether a region has faces all round it.
    package func isEnclosed(_ region: Region) -> Bool {
        region.allSatisfy { faces[$0].borders.allSatisfy { $0.across != nil } }
    }

    /// The length of edge that a region shares with each owner round it.
    package func sharedLengths(of region: Region) -> [Int: Double] {
        borders(of: region).reduce(into: [:]) { lengths, border in
            for owner in border.across.map({ faces[$0].owners }) ?? [] { lengths[owner, default: 0] += border.length }
        }
    }

    /// The one rule for who gets a sliver or a gap: the neighbour that shares the longest edge with it.
    ///
    /// - Parameter candidates: Gives those that may get it, of whatever lies across one of its borders.
    package func longestNeighbour(of region: Region, among candidates: (Border, _ across: Int) -> [Int]) -> Int? {
        var lengths: [Int: Double] = [:]
        for border in borders(of: region) {
            for candidate in border.across.map({ candidates(border, $0) }) ?? [] {
                lengths[candidate, default: 0] += border.length
            }
        }
        return lengths.max { ($0.value, $0.key) < ($1.value, $1.key) }?.key
    }

    package func recipient(of region: Region, among isEligible: (Int) -> Bool) -> Int? {
        longestNeighbour(of: region) { _, across in faces[across].owners.filter(isEligible) }
    }

    /// The pieces that an edit has cut off from an area, and that are too small or too thin to have been meant.
    package func fragments(of area: Int, isNew: Bool = false) -> [Region] {
        let all = pieces(of: owned(by: area))
        let untouched = Set(isNew ? [] : pieces(of: held(by: area)))
        let largest = all.first.map(size) ?? 0
        return all.dropFirst().filter { piece in
            !untouched.contains(piece)
                && (size(of: piece) < Self.fragmentSize
                    || isNarrow(piece) && size(of: piece) < Self.fragmentShare * largest)
        }
    }
}
