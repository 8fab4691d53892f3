extension [Point] {
    /// The most points that are simplified as one run. Douglas–Peucker is quadratic at worst, and this bounds it.
    private static let longestRun: Int = 1_024

    /// Few of these points, though not always the fewest, that keep the path within `tolerance` of all of them
    /// (Douglas and Peucker 1973).
    ///
    /// - Complexity: O(*n*), with no recursion.
    package func simplified(tolerance: Double) -> [Point] {
        count > 2 ? indicesKept(tolerance: tolerance) { _ in true }.map { self[$0] } : self
    }

    /// The same by index. A stretch that is straight enough is still split if `allowsChord` refuses it.
    @inline(__always)
    func indicesKept(tolerance: Double, allowsChord: (ClosedRange<Int>) -> Bool) -> [Int] {
        var kept = [0]
        kept.reserveCapacity(Swift.min(count, 64))
        var anchor = 0
        var pendingEnds = [Int](stride(from: count - 1, to: 0, by: -Self.longestRun))
        while let end = pendingEnds.last {
            if let split = farthestIndex(between: anchor, and: end, beyond: tolerance) {
                pendingEnds.append(split)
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
