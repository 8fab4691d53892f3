/// A path that is addressed by distance along it.
package struct MeasuredPath: Sendable, Hashable {
    package let points: [Point]
    /// The distance along the path at each point.
    package let distances: [Double]

    package init(_ points: [Point]) {
        let points = points.isEmpty ? [.zero] : points
        var travelled = 0.0
        var previous = points[0]
        distances = Array(count: points.count) { index in
            travelled += previous.distance(to: points[index])
            previous = points[index]
            return travelled
        }
        self.points = points
    }

    package var length: Double { distances[distances.count - 1] }

    /// The point at a distance from the start, held to the path's ends.
    package func point(at distance: Double) -> Point { point(at: distance, after: lastIndex(upTo: distance)) }

    /// The part between two distances, with its ends interpolated.
    package func section(from start: Double, to end: Double) -> [Point] {
        let first = lastIndex(upTo: start)
        let last = lastIndex(upTo: end)
        var section: [Point] = []
        section.reserveCapacity(max(last - first, 0) + 2)
        section.append(point(at: start, after: first))
        if first < last { section += points[(first + 1)...last] }
        section.append(point(at: end, after: last))
        return section.withoutRepeats
    }

    /// Points at even steps along the path, the first of them at `start`.
    package func samples(count: Int, step: Double, from start: Double = 0) -> [Point] {
        var index = lastIndex(upTo: start)
        return Array(count: count) { sample in
            let distance = start + Double(sample) * step
            while index + 1 < points.count, distances[index + 1] <= distance { index += 1 }
            return point(at: distance, after: index)
        }
    }

    /// Evenly spaced points from end to end.
    package func samples(count: Int) -> [Point] { samples(count: count, step: length / Double(max(count - 1, 1))) }

    private func lastIndex(upTo distance: Double) -> Int {
        var low = 0
        var high = points.count - 1
        while low < high {
            let middle = (low + high + 1) / 2
            if distances[middle] <= distance { low = middle } else { high = middle - 1 }
        }
        return low
    }

    @inline(__always)
    private func point(at distance: Double, after index: Int) -> Point {
        guard index + 1 < points.count, distance > distances[index] else { return points[index] }
        let fraction = (distance - distances[index]) / (distances[index + 1] - distances[index])
        return points[index].interpolated(to: points[index + 1], at: fraction)
    }
}
