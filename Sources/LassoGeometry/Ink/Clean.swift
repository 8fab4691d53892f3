extension [Point] {
    /// Samples nearer than this to the one before are a resting finger's tremor, in points.
    private static let jitter: Double = 1
    /// The longest flick, as a finger lands or lifts, that is not part of the drawing: in points, and as a share.
    private static let longestHook: (points: Double, share: Double) = (12, 0.06)

    /// A stroke without repeats, jitter, or hooks at its ends. It keeps its direction, and does not depend on it.
    package var cleaned: [Point] {
        let distinct = withoutRepeats
        let canonical = distinct.inCanonicalDirection
        var steady = canonical.withoutJitter
        let reach = Swift.min(Self.longestHook.points, Self.longestHook.share * steady.length)
        for _ in 0..<2 {
            steady.removeHook(within: reach)
            steady.reverse()
        }
        if canonical != distinct { steady.reverse() }
        return steady
    }

    private var withoutJitter: [Point] {
        guard var anchor = first, let end = last else { return [] }
        var kept = [anchor]
        kept.reserveCapacity(count)
        for point in self where (point - anchor).squaredLength >= Self.jitter * Self.jitter {
            kept.append(point)
            anchor = point
        }
        if anchor != end, kept.count > 1 { kept[kept.count - 1] = end }
        return kept
    }

    /// Ends the stroke where it got farthest, if in its last `reach` points it turns back.
    private mutating func removeHook(within reach: Double) {
        guard count > 3 else { return }
        let hookStart = index(before: count - 1, by: reach)
        let heading = (self[hookStart] - self[index(before: hookStart, by: reach)]).direction
        let end = self[count - 1]
        let farthest =
            (hookStart..<count).max { (self[$0] - end).dot(heading) < (self[$1] - end).dot(heading) } ?? count - 1
        if farthest > hookStart, (self[farthest] - end).dot(heading) > Self.jitter { removeLast(count - 1 - farthest) }
    }

    private func index(before start: Int, by distance: Double) -> Int {
        var index = start
        var travelled = 0.0
        while index > 0, travelled < distance {
            travelled += self[index].distance(to: self[index - 1])
            index -= 1
        }
        return index
    }
}
