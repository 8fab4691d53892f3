extension [Point] {
    /// The length of the open path through these points.
    package var length: Double {
        indices.dropFirst().sum { self[$0 - 1].distance(to: self[$0]) }
    }

    /// The straight distance between the path's ends.
    package var endGap: Double { isEmpty ? 0 : self[0].distance(to: self[count - 1]) }

    package var withoutRepeats: [Point] {
        guard indices.dropFirst().contains(where: { self[$0] == self[$0 - 1] }) else { return self }
        var kept: [Point] = []
        kept.reserveCapacity(count)
        for point in self where point != kept.last { kept.append(point) }
        return kept
    }

    /// The points in an order that does not depend on the end that the path was drawn from, so that what follows cannot depend on direction.
    package var inCanonicalDirection: [Point] {
        reversed().lexicographicallyPrecedes(self) { $0.precedes($1) } ? reversed() : self
    }

    /// Returns the path with each edge cut into so many equal pieces.
    @inline(__always)
    func densified(pieces: (_ start: Point, _ end: Point) -> Int) -> [Point] {
        var fine = Array(prefix(1))
        fine.reserveCapacity(count)
        for (start, end) in zip(self, dropFirst()) {
            let count = pieces(start, end)
            for piece in 1..<count { fine.append(start.interpolated(to: end, at: Double(piece) / Double(count))) }
            fine.append(end)
        }
        return fine
    }

    /// The distance from `point` to the nearest part of the path.
    package func distance(to point: Point) -> Double {
        guard var previous = first else { return .infinity }
        var nearest = Double.infinity
        for next in self {
            nearest = Swift.min(nearest, point.squaredDistance(toSegment: previous, next))
            previous = next
        }
        return nearest.squareRoot()
    }
}
