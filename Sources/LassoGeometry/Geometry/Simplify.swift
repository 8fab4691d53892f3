extension [Point] {
    /// A stretch of more points than this is never split near its ends, which would make the work quadratic.
    private static let longStretch: Int = 1_024

    /// Few of these points, though not always the fewest, that keep the path within `tolerance` of all of them
    /// (Douglas and Peucker 1973).
    ///
    /// - Complexity: O(*n* log *n*), with no recursion.
    package func simplified(tolerance: Double) -> [Point] {
        count > 2 ? indicesKept(tolerance: tolerance) { _ in true }.map { self[$0] } : self
    }

    /// Returns the indices of the vertices that simplifying keeps. A stretch that is straight enough is still split if `allowsChord` refuses it.
    @inline(__always)
    func indicesKept(tolerance: Double, allowsChord: (ClosedRange<Int>) -> Bool) -> [Int] {
        var kept = [0]
        kept.reserveCapacity(Swift.min(count, 64))
        var anchor = 0
        var pendingEnds = count > 1 ? [count - 1] : []
        while let end = pendingEnds.last {
            if let split = farthestIndex(between: anchor, and: end, beyond: tolerance) {
                let margin = end - anchor > Self.longStretch ? (end - anchor) / 8 : 0
                let isBalanced = (anchor + margin...end - margin).contains(split)
                pendingEnds.append(
                    isBalanced
                        ? split
                        : farthestIndex(between: anchor + margin, and: end - margin, beyond: 0) ?? anchor + margin)
            } else if end > anchor + 1, !allowsChord(anchor...end) {
                pendingEnds.append(farthestIndex(between: anchor, and: end, beyond: 0) ?? (anchor + end) / 2)
            } else {
                anchor = pendingEnds.removeLast()
                kept.append(anchor)
            }
        }
        return kept
    }

    private func farthestIndex(between start: Int, and end: Int, beyond tolerance: Double) -> Int? {
        let from = self[start]
        let along = self[end] - from
        // Distances are compared times the chord's length, which spares the loop a division.
        let scale = along.squaredLength > 0 ? along.squaredLength : 1
        let direction = along.squaredLength > 0 ? along : Vector(dx: 1, dy: 0)
        var farthest = start
        var greatest = tolerance * tolerance * scale
        for index in (start + 1)..<end {
            let offset = self[index] - from
            let reach = offset.dot(direction)
            let overshoot = Swift.max(Swift.max(-reach, reach - along.squaredLength), 0)
            let distance = Vector(dx: direction.cross(offset), dy: overshoot).squaredLength
            if distance > greatest {
                farthest = index
                greatest = distance
            }
        }
        return farthest == start ? nil : farthest
    }
}

extension [Point] {
    /// The simplified path, with the same vertices whichever end it was drawn from.
    package func simplifiedEitherWay(tolerance: Double) -> [Point] {
        let canonical = inCanonicalDirection
        let simple = canonical.simplified(tolerance: tolerance)
        return canonical == self ? simple : simple.reversed()
    }
}
