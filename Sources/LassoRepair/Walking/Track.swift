/// A walk's fixes in a plane of metres, without those that cannot be where the walker was.
package struct Track {
    package struct Place {
        /// Its index among the given fixes.
        package let index: Int
        /// As it was given, in the walk's copy of the world.
        package let position: Point
        package var point: Point
        package let accuracy: Double?
        package let time: Double?
    }

    package private(set) var places: [Place]
    package let plane: LocalPlane
    /// The receiver's usual error, in metres.
    package let error: Double
    /// Whether the fixes are few and far apart, so that each is a corner which somebody chose.
    package let isSparse: Bool
    /// The usual distance from one fix to the next.
    private let pace: Double

    /// Real fixes are smooth, so their scatter says nothing of their error. Where they state none, it is taken as this.
    private static let unstatedError: Double = 4
    /// A receiver's error is never taken as less than a survey receiver's, or as more than this share of the walk's size.
    private static let leastError: Double = 0.05
    private static let errorShare: Double = 0.1
    /// Up to so many fixes, with at least so many metres between them as a rule, are corners.
    private static let corners: (most: Int, spacing: Double) = (80, 8)
    /// A receiver that has gone wild recovers within this many fixes.
    private static let longestGlitch: Int = 10
    /// Nobody surveys at over this many metres a second, unless the rest of the walk shows that they drive.
    private static let topSpeed: Double = 7

    /// `nil` if no fix is valid.
    package init?(_ fixes: [Fix], on surface: Surface) {
        let valid = fixes.enumerated().filter { $1.accuracy ?? 0 >= 0 }
        let ordered =
            valid.contains { $1.time == nil } ? valid : valid.sorted { $0.element.time ?? 0 < $1.element.time ?? 0 }
        guard let anchor = ordered.dropFirst(ordered.count / 2).first?.element.position else { return nil }
        let positions = ordered.map { surface.nearestCopy(of: $1.position, to: anchor) }
        let plane = LocalPlane(
            around: Point(x: positions.map(\.x).median, y: positions.map(\.y).median), pointSize: 1, on: surface)
        let all = zip(ordered, positions).map {
            Place(
                index: $0.offset, position: $1, point: plane.point(for: $1),
                accuracy: $0.element.accuracy.flatMap { $0 > 0 ? $0 : nil }, time: $0.element.time)
        }
        // A receiver with no position says 0, 0, or where it last was: many times further off than the walk is wide.
        let spread = all.map(\.point.asVector.length).sorted()[all.count * 3 / 4 - (all.count == 4 ? 1 : 0)]
        places = all.filter { $0.point.asVector.length <= max(100 * spread, 10_000) }
        self.plane = plane
        let stated = places.compactMap(\.accuracy)
        let size = Box(places.map(\.point)).diagonal
        error = max(min(stated.isEmpty ? Self.unstatedError : stated.median, Self.errorShare * size), Self.leastError)
        let steps = places.map(\.point).withoutRepeats.steps
        pace = steps.median
        isSparse = places.count <= Self.corners.most && (pace >= Self.corners.spacing || pace >= size / 8)
        if !isSparse {
            dropGlitches()
            for _ in 0..<2 {
                dropColdStart()
                places.reverse()
            }
        }
        turnResumedPart()
    }

    /// The path, on which the cloud of each rest is its mean.
    package var path: [Point] {
        let (radius, fewest) = (2 * error / 3, 8)
        var path: [Point] = []
        var (run, mean) = ([Point](), Point.zero)
        for point in places.map(\.point) {
            if !run.isEmpty, mean.distance(to: point) > radius {
                path += run.count >= fewest ? [mean] : run
                run = []
            }
            run.append(point)
            mean = run.count == 1 ? point : mean.interpolated(to: point, at: 1 / Double(run.count))
        }
        return (path + (run.count >= fewest ? [mean] : run)).withoutRepeats
    }

    /// A step of over this many metres is no stride.
    var longestStride: Double { max(4 * pace, 2 * error) }

    private func distance(_ first: Int, _ second: Int) -> Double {
        places[first].point.distance(to: places[second].point)
    }

    /// Returns whether there was time to get from one fix to another, or `nil` if the fixes do not say.
    private func hadTime(_ first: Int, _ second: Int) -> Bool? {
        guard let start = places[first].time, let end = places[second].time else { return nil }
        return distance(first, second) <= max(Self.topSpeed, 2 * pace) * abs(end - start) + error
    }

    private func isPoor(_ place: Place) -> Bool { place.accuracy ?? 0 > max(2.5 * error, 10) }

    /// Drops each short run that jumps off the path and back, or that states a poor accuracy. A long one is a stretch
    /// under trees, and is all that there is to say where the boundary runs.
    private mutating func dropGlitches() {
        var kept: [Place] = []
        var index = 0
        while index < places.count {
            kept.append(places[index])
            let ends = (index + 2..<max(min(index + 2 + Self.longestGlitch, places.count), index + 2))
            let jumps = !ends.isEmpty && distance(index, index + 1) > longestStride && hadTime(index, index + 1) != true
            let back = ends.first { end in
                let isOnTheWay = distance(index, end) <= 1.5 * pace * Double(end - index) + error
                if jumps { return isOnTheWay && distance(end - 1, end) > longestStride / 2 }
                return isOnTheWay && !isPoor(places[index]) && !isPoor(places[end])
                    && places[index + 1..<end].allSatisfy(isPoor)
            }
            index = back ?? index + 1
        }
        places = kept
    }

    /// Drops the first fixes if the receiver had not yet found its place: they are poor, or are followed by a jump.
    private mutating func dropColdStart() {
        let early = places.indices.prefix(min(Self.longestGlitch, places.count / 4))
        let last = places.count - 1
        let jump = early.last { index in
            guard distance(index, index + 1) > longestStride else { return false }
            // A corner that was taken before the walking began leaves no wider gap than there would be without it.
            let isAside = distance(0, last) + 2 * error > distance(index + 1, last)
            return hadTime(index, index + 1).map { !$0 } ?? isAside
        }
        places.removeFirst(jump.map { $0 + 1 } ?? 0)
        if let good = places.indices.prefix(3 * Self.longestGlitch).first(where: { !isPoor(places[$0]) }),
            good < places.count / 4
        {
            places.removeFirst(good)
        }
    }

    /// Somebody who is stopped by a ditch goes back to the start, and walks the rest the other way round.
    private mutating func turnResumedPart() {
        let last = places.count - 1
        func share(turningAfter index: Int) -> Double {
            (distance(index, last) + distance(index + 1, 0)) / (distance(index, index + 1) + distance(last, 0))
        }
        let jumps = places.indices.dropLast().filter { isSparse || distance($0, $0 + 1) > 2 * longestStride }
        guard let best = jumps.min(by: { share(turningAfter: $0) < share(turningAfter: $1) }),
            share(turningAfter: best) < 0.4
        else { return }
        places[(best + 1)...].reverse()
    }
}

extension [Double] {
    /// The lower middle value, or 0 if there is none.
    var median: Double { isEmpty ? 0 : sorted()[(count - 1) / 2] }
}

extension [Point] {
    /// The length of each edge of the open path.
    package var steps: [Double] { zip(self, dropFirst()).map { $0.distance(to: $1) } }
}
