extension LocalPlane {
    /// Returns where the vertices of a closed path go to make its near-right corners right.
    ///
    /// A vertex that lies along a side, as at a neighbour's corner, keeps its place on that side.
    func moves(squaring path: [Point]) throws -> [Point: Point?] {
        let ring = path.indices.dropLast().filter { !path.isFromDensifying(at: $0, on: surface) }.map { path[$0] }
        guard ring.count <= Limits.outlineCorners else {
            throw LassoError.limit("a ring to square", Limits.outlineCorners, "corners")
        }
        let view = flatView
        let seen = view.viewPoints(for: ring, middle: origin)
        let corners = seen.corners(beyond: hairline)
        guard corners.count > 2 else { return [:] }
        let squared = corners.map { seen[$0] }.withRightAngles
        var moves: [Point: Point?] = [:]
        for (side, first) in corners.enumerated() {
            let (start, end) = (seen[first], seen[corners[cyclic: side + 1]])
            let length = (corners[cyclic: side + 1] - first + ring.count) % ring.count
            for index in first..<first + length {
                let share = seen[cyclic: index].fraction(alongSegment: start, end)
                let shift = (squared[side] - start) * (1 - share) + (squared[cyclic: side + 1] - end) * share
                guard shift.length > 2 * roundingError else { continue }
                let vertex = ring[cyclic: index]
                moves[vertex] = surface.nearestCopy(of: try view.position(at: seen[cyclic: index] + shift), to: vertex)
            }
        }
        return moves
    }
}

extension Ring {
    /// Returns the indices of the vertices that the ring needs to stay within a tolerance of itself.
    fileprivate func corners(beyond tolerance: Double) -> [Int] {
        // The vertex that is farthest from another is sure to be a corner.
        guard let start = indices.max(by: { self[$0].distance(to: self[0]) < self[$1].distance(to: self[0]) }) else {
            return []
        }
        let kept = Set(Array(self[start...] + self[...start]).simplified(tolerance: tolerance))
        return indices.filter { kept.contains(self[$0]) }
    }
}
