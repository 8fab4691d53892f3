extension Area {
    /// Up to this many pairs of edges, trying each is quicker than having GEOS build the intersection.
    private static var mostPairs: Int { 10_000 }
    /// Over this many degrees of latitude, a square degree is the same size to a thousandth.
    private static var evenHeight: Double { 0.05 }

    /// Returns the size of the part that lies within another area.
    package func sizeShared(with other: Area) throws -> Double {
        let box = cut.box.union(other.cut.box)
        guard cut.positionCount * other.cut.positionCount <= Self.mostPairs,
            !P.surface.isMap || box.height < Self.evenHeight, !isEmpty
        else { return try intersection(other).size }
        let corner = Point(x: box.minX, y: box.minY)
        let (own, others) = (Trapezium.under(cut, from: corner), Trapezium.under(other.cut, from: corner))
        let shared = own.sum { first in others.sum { first.sign * $0.sign * first.sizeShared(with: $0) } }
        let whole = own.sum { $0.sign * $0.sizeShared(with: $0) }
        return size * (shared / abs(whole)).clamped(to: 0...1)
    }
}

/// The ground under one edge. An area is the signed sum of these, so two areas share the sum of what these share.
private struct Trapezium {
    let left: Point
    let right: Point
    let sign: Double

    static func under(_ area: PlanarArea, from corner: Point) -> [Trapezium] {
        area.outlines.flatMap { outline in
            zip(outline, outline.dropFirst()).filter { $0.x != $1.x }.map { start, end in
                let (from, to) = ((start - corner).asPoint, (end - corner).asPoint)
                return start.x < end.x
                    ? Trapezium(left: from, right: to, sign: -1) : Trapezium(left: to, right: from, sign: 1)
            }
        }
    }

    func sizeShared(with other: Trapezium) -> Double {
        let (start, end) = (max(left.x, other.left.x), min(right.x, other.right.x))
        guard start < end else { return 0 }
        let (before, after) = (height(at: start), height(at: end))
        let (firstLead, lastLead) = (before - other.height(at: start), after - other.height(at: end))
        // The mean height by which this edge lies above the other, which is a triangle where they cross.
        let excess =
            firstLead * lastLead >= 0
            ? max(firstLead + lastLead, 0) / 2
            : max(firstLead, lastLead) * max(firstLead, lastLead) / (2 * abs(firstLead - lastLead))
        return (end - start) * ((before + after) / 2 - excess)
    }

    private func height(at x: Double) -> Double { left.y + (right.y - left.y) * (x - left.x) / (right.x - left.x) }
}
