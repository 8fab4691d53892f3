/// Several strokes as one path, joined at their nearest ends whatever their order and direction.
package struct Chain {
    /// Ink that spans fewer points than this is a tap.
    package static let leastSize: Double = 10
    package private(set) var points: [Point]
    /// The length of the joins, which nobody drew.
    package private(set) var linkLength: Double = 0

    /// More strokes than this make a picture, not a shape, and are strung together as they come.
    package static let mostStrokes: Int = 24

    package init(_ strokes: [[Point]]) {
        var paths = strokes.filter { !$0.isEmpty }
        guard (2...Self.mostStrokes).contains(paths.count) else {
            points = paths.count == 1 ? paths[0] : Array(paths.joined())
            linkLength = paths.count == 1 ? 0 : points.length - paths.sum(of: \.length)
            return
        }
        while let (first, second) = Self.takeNearestPair(from: &paths) {
            let before = MeasuredPath(first)
            let after = MeasuredPath(second)
            let step = min(before.length, after.length) / 48
            let join = Join(
                between: before.samples(count: 16, step: step), and: after.samples(count: 16, step: step), step: step
            ) { _, _ in true }
            linkLength += join.gap
            paths.append(
                before.section(from: join.firstTrim, to: before.length).reversed()
                    + after.section(from: join.secondTrim, to: after.length))
        }
        points = paths[0]
    }

    /// Removes the two paths with the nearest ends, and gives each starting from that end.
    private static func takeNearestPair(from paths: inout [[Point]]) -> ([Point], [Point])? {
        let ends = paths.enumerated().flatMap { index, path in
            [(index: index, point: path[0]), (index: index, point: path[path.count - 1])]
        }
        let pairs = ends.flatMap { one in ends.filter { $0.index > one.index }.map { (one, $0) } }
        guard
            let (one, other) = pairs.min(by: {
                $0.0.point.distance(to: $0.1.point) < $1.0.point.distance(to: $1.1.point)
            })
        else { return nil }
        let second = paths.remove(at: other.index)
        let first = paths.remove(at: one.index)
        return (first[0] == one.point ? first : first.reversed(), second[0] == other.point ? second : second.reversed())
    }
}
