/// The edge between two points, which is the same whichever way it is run along.
@usableFromInline package struct Segment: Sendable, Hashable {
    @usableFromInline package let start: Point
    @usableFromInline package let end: Point

    @inlinable package init(_ first: Point, _ second: Point) {
        (start, end) = first.precedes(second) ? (first, second) : (second, first)
    }

    /// Hashes one word in place of four, since hashing is most of the cost of finding guides and shared edges.
    @inlinable package func hash(into hasher: inout Hasher) {
        hasher.combine(start.x + .pi * start.y + 7 * end.x + 11 * .pi * end.y)
    }

    @inlinable package var middle: Point { start.interpolated(to: end, at: 0.5) }
}

extension [[Point]] {
    /// These paths with each edge only once, however many of them run along it.
    package var withoutRepeatedEdges: [[Point]] {
        var seen = Set<Segment>(minimumCapacity: reduce(0) { $0 + $1.count } / 2)
        return flatMap { $0.runs { $0 != $1 && seen.insert(Segment($0, $1)).inserted } }
    }

    /// These paths, with some that meet at their ends made one.
    package var joinedEndToEnd: [[Point]] {
        // A search of the latest few finds nearly all, and keeps this linear.
        let recent = 8
        return reduce(into: []) { joined, next in
            var path = next
            while let index = joined.indices.suffix(recent).last(where: { joined[$0].sharesEnd(with: path) }) {
                var other = joined.remove(at: index)
                if other.first == path.first || other.first == path.last { other.reverse() }
                path = other + (other.last == path.first ? path : path.reversed()).dropFirst()
            }
            joined.append(path)
        }
    }
}

extension [Point] {
    /// The edges of the open path through these points.
    package var segments: [Segment] { zip(self, dropFirst()).map(Segment.init) }

    fileprivate func sharesEnd(with other: [Point]) -> Bool {
        first == other.first || first == other.last || last == other.first || last == other.last
    }

    /// The unbroken stretches of the path whose edges pass a test. It is asked once for each edge, in order.
    package func runs(where isKept: (_ start: Point, _ end: Point) -> Bool) -> [[Point]] {
        var runs: [[Point]] = []
        var isInRun = false
        for (start, end) in zip(self, dropFirst()) {
            let wasInRun = isInRun
            isInRun = isKept(start, end)
            guard isInRun else { continue }
            if wasInRun { runs[runs.count - 1].append(end) } else { runs.append([start, end]) }
        }
        return runs
    }

    /// The path without the vertices that make no difference within a window: those whose neighbours lie beyond the
    /// same side of it (by the outcodes of Cohen and Sutherland).
    package func culled(to window: Box) -> [Point] {
        func outcode(_ point: Point) -> Int {
            (point.x < window.minX ? 1 : point.x > window.maxX ? 2 : 0)
                | (point.y < window.minY ? 4 : point.y > window.maxY ? 8 : 0)
        }
        var kept: [Point] = []
        for (index, point) in enumerated() {
            if let last = kept.last, index + 1 < count, outcode(last) & outcode(point) & outcode(self[index + 1]) != 0 {
                continue
            }
            kept.append(point)
        }
        return kept
    }
}
