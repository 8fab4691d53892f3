extension [Point] {
    /// Longer rings are left to GEOS, whose index then pays for itself.
    private static let longestPlainRing: Int = 2_048
    /// In a longer ring, runs of edges are compared before the edges themselves.
    private static let longestWholeRing: Int = 16
    /// Up to here, the products in `side` are far from overflowing.
    private static let largestPlainOrdinate: Double = 1e15

    /// Whether this ring is simple beyond any doubt that rounding could raise. `false` only means that GEOS must judge.
    ///
    /// Most rings are small and plainly valid, and for those GEOS takes longer to build its geometry than this to answer.
    package var isPlainlySimple: Bool { closed.isPlainlySimpleLoop }

    /// Whether a path that returns to its start is simple beyond any doubt of rounding.
    package var isPlainlySimpleLoop: Bool {
        let edgeCount = count - 1
        guard (3...Self.longestPlainRing).contains(edgeCount),
            allSatisfy({ abs($0.x) < Self.largestPlainOrdinate && abs($0.y) < Self.largestPlainOrdinate })
        else { return false }
        var before = self[edgeCount - 1]
        for index in 0..<edgeCount {
            if Self.mayFoldBack(before, self[index], self[index + 1]) { return false }
            before = self[index]
        }
        return withUnsafeTemporaryAllocation(of: Box.self, capacity: edgeCount) { room in
            for index in 0..<edgeCount { room.initializeElement(at: index, to: Box(self[index], self[index + 1])) }
            return !mayMeetItself(edges: UnsafeBufferPointer(rebasing: room[..<edgeCount]))
        }
    }

    /// Whether any two edges may meet, given the box of each.
    private func mayMeetItself(edges: UnsafeBufferPointer<Box>) -> Bool {
        let edgeCount = edges.count
        guard edgeCount > Self.longestWholeRing else { return mayMeet(edges.indices, edges.indices, within: edges) }
        let edgesPerRun = Int(Double(edgeCount / 2).squareRoot()) + 1
        let runs = stride(from: 0, to: edgeCount, by: edgesPerRun).map { start in
            let run = start..<Swift.min(start + edgesPerRun, edgeCount)
            return (edges: run, box: run.reduce(edges[start]) { $0.union(edges[$1]) })
        }
        for first in runs.indices {
            for second in first..<runs.count where runs[first].box.intersects(runs[second].box) {
                if mayMeet(runs[first].edges, runs[second].edges, within: edges) { return true }
            }
        }
        return false
    }

    /// Returns whether this ring is simple beyond doubt, given a simple one from which it differs in one short stretch.
    func isPlainlySimple(changedFrom old: Ring) -> Bool {
        let head = zip(self, old).prefix(while: ==).count
        let tail = zip(self[head...].reversed(), old[head...].reversed()).prefix(while: ==).count
        guard count > Self.longestPlainRing, head > 0, tail > 0, count - head - tail < Self.longestPlainRing else {
            return false
        }
        let changed = head - 1..<count - tail
        let window = Box(self[changed.lowerBound...changed.upperBound])
        guard
            (changed.lowerBound...changed.upperBound).allSatisfy({
                !Self.mayFoldBack(self[cyclic: $0 - 1], self[$0], self[cyclic: $0 + 1])
            })
        else { return false }
        for other in indices where window.intersects(Box(self[other], self[cyclic: other + 1])) {
            let (c, d) = (self[other], self[cyclic: other + 1])
            for edge in changed where ![0, 1, count - 1].contains(abs(edge - other)) {
                let (a, b) = (self[edge], self[edge + 1])
                if Box(a, b).intersects(Box(c, d)), Self.straddle(c, d, lineThrough: a, b),
                    Self.straddle(a, b, lineThrough: c, d)
                {
                    return false
                }
            }
        }
        return true
    }

    /// Whether any edges of two runs may meet, other than neighbours at their shared vertex.
    private func mayMeet(_ firsts: Range<Int>, _ seconds: Range<Int>, within boxes: UnsafeBufferPointer<Box>) -> Bool {
        for first in firsts {
            let box = boxes[first]
            for second in seconds.clamped(to: first + 2..<first + count - 2) where box.gap(to: boxes[second]) <= 0 {
                let (a, b, c, d) = (self[first], self[first + 1], self[second], self[second + 1])
                if Self.straddle(c, d, lineThrough: a, b), Self.straddle(a, b, lineThrough: c, d) { return true }
            }
        }
        return false
    }

    /// Whether two different edges may have more in common than one end.
    static func mayMeet(_ first: Segment, _ second: Segment) -> Bool {
        let (a, b, c, d) = (first.start, first.end, second.start, second.end)
        if a == c || a == d { return mayFoldBack(b, a, a == c ? d : c) }
        if b == c || b == d { return mayFoldBack(a, b, b == c ? d : c) }
        return straddle(c, d, lineThrough: a, b) && straddle(a, b, lineThrough: c, d)
    }

    private static func straddle(_ one: Point, _ other: Point, lineThrough start: Point, _ end: Point) -> Bool {
        side(of: one, start, end) * side(of: other, start, end) <= 0
    }

    private static func mayFoldBack(_ before: Point, _ vertex: Point, _ after: Point) -> Bool {
        isTooNearToTell(after, before, vertex) && (vertex - before).dot(after - vertex) <= 0
    }

    /// 1 or −1 for the side of a line that a point is on, or 0 if it is too near to tell.
    private static func side(of point: Point, _ start: Point, _ end: Point) -> Int {
        isTooNearToTell(point, start, end) ? 0 : (end - start).cross(point - start) > 0 ? 1 : -1
    }

    /// Whether rounding could have changed the side of a line that a point is on (Shewchuk's filter, 1997).
    private static func isTooNearToTell(_ point: Point, _ start: Point, _ end: Point) -> Bool {
        let left = (end.x - start.x) * (point.y - start.y)
        let right = (end.y - start.y) * (point.x - start.x)
        let (relativeError, underflow) = (1e-14, 1e-290)
        return abs(left - right) <= relativeError * (abs(left) + abs(right)) + underflow
    }
}
