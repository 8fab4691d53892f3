/// One reading of a GPS receiver.
package struct Fix: Sendable, Hashable {
    package let position: Point
    /// In metres. Core Location gives a negative one for a fix that is not valid.
    package let accuracy: Double?
    package let time: Double?

    package init(position: Point, accuracy: Double? = nil, time: Double? = nil) {
        self.position = position
        self.accuracy = accuracy
        self.time = time
    }

    func validate(on surface: Surface) throws {
        try surface.validate(position)
        guard [accuracy, time].allSatisfy({ $0?.isFinite ?? true }) else {
            throw LassoError("a fix's accuracy and time must be finite numbers")
        }
    }
}

/// GPS fixes as a stroke: without the poor and the wild ones, or the cloud where the walker stood still.
///
/// It is seen in a view in which the receiver strays as far as a finger does, so that all that is done for strokes suits it.
struct Walk {
    let view: Projection
    let stroke: [Point]

    /// The receiver's usual error, in points of the walk's view.
    private static let error: Double = 6
    /// The error in metres, where the fixes do not state theirs: as little as a survey receiver's, or up to a phone's.
    private static let unstatedErrors: ClosedRange<Double> = 0.05...5
    /// A receiver drifts by about this many times as much as it scatters from one fix to the next.
    private static let driftPerScatter: Double = 6
    /// A fix is poor if it states this many times the usual error, and wild if it lies that far from those round it.
    private static let outlierFactor: Double = 3
    /// A fix is compared with this many to either side, so a run of up to so many wild ones is seen through.
    private static let neighbourCount: Int = 7
    /// Fixes within this many points of their mean are one place.
    private static let restRadius: Double = 4

    /// `nil` if no fix is valid.
    init?(_ given: [Fix], on surface: Surface) {
        let valid = given.filter { $0.accuracy ?? 0 >= 0 }
        let ordered = valid.contains { $0.time == nil } ? valid : valid.sorted { $0.time ?? 0 < $1.time ?? 0 }
        let stated = ordered.compactMap(\.accuracy).filter { $0 > 0 }.median
        let fixes = ordered.filter { $0.accuracy ?? 0 <= Self.outlierFactor * (stated ?? .infinity) }.map(\.position)
        guard let anchor = fixes.dropFirst(fixes.count / 2).first else { return nil }
        let positions = fixes.map { surface.nearestCopy(of: $0, to: anchor) }
        let middle = positions.median
        let metres = positions.map(LocalPlane(around: middle, pointSize: 1, on: surface).point)
        let error = stated?.clamped(to: Self.unstatedErrors.lowerBound...1e4) ?? Self.error(of: metres)
        view = Projection(around: middle, pointSize: error / Self.error, on: surface)
        stroke = Self.withoutRests(Self.withoutWildFixes(view.viewPoints(for: positions, middle: middle))).simplified(
            tolerance: Self.error / 3)
    }

    private static func error(of path: [Point]) -> Double {
        let scatter = path.indices.dropFirst().dropLast().map { [path[$0 - 1], path[$0 + 1]].distance(to: path[$0]) }
            .median
        return (driftPerScatter * (scatter ?? 0)).clamped(to: unstatedErrors)
    }

    /// A Hampel filter. Its bound grows with the pace, since a corner that is driven round lies off the median too.
    private static func withoutWildFixes(_ path: [Point]) -> [Point] {
        let pace = zip(path, path.dropFirst()).map { $0.distance(to: $1) }.median ?? 0
        return path.indices.filter { index in
            let window = Array(path[max(index - neighbourCount, 0)...min(index + neighbourCount, path.count - 1)])
            let steps = zip(window, window.dropFirst()).map { $0.distance(to: $1) }
            let bound = max(outlierFactor * error, Double(neighbourCount) * max(pace, steps.median ?? 0))
            return path[index].distance(to: window.median) <= bound
        }.map { path[$0] }
    }

    /// Each run of fixes that stays near its own mean becomes that mean.
    private static func withoutRests(_ path: [Point]) -> [Point] {
        var places: [Point] = []
        var count = 0.0
        for point in path {
            if let mean = places.last, mean.distance(to: point) <= restRadius {
                count += 1
                places[places.count - 1] = mean.interpolated(to: point, at: 1 / count)
            } else {
                places.append(point)
                count = 1
            }
        }
        return places
    }
}

extension [Double] {
    fileprivate var median: Double? { isEmpty ? nil : sorted()[(count - 1) / 2] }
}

extension [Point] {
    /// Along each axis alone.
    fileprivate var median: Point { Point(x: map(\.x).median ?? 0, y: map(\.y).median ?? 0) }
}
