/// One finger's way from landing to lifting. The map may move under it.
struct Stroke: Sendable {
    let finger: Int
    let isPen: Bool
    /// Whether it is of a pen or a mouse.
    let isPrecise: Bool
    let startTime: Double?
    private(set) var endTime: Double?
    /// Where it began and where it has got to, in the present view.
    private(set) var first: Point
    private(set) var last: Point
    /// Whether the finger has stayed within a tap's travel of where it landed.
    private(set) var isTap: Bool = true
    /// What was drawn before the map last moved, as positions. Each point is put on the ground once.
    private var unprojected: [GroundPoint] = []
    /// What has been drawn since, in view points, and when.
    private var recent: [Point]
    private var times: [Double?]

    /// A finger that stays within this many points for this many seconds is resting.
    private static let restTravel: Double = 4
    private static let restTime: Double = 0.5
    /// A nudge goes at least this many points, and takes at least this many seconds.
    private static let shortestNudge: Double = 2
    private static let quickestNudge: Double = 0.25
    /// No device samples half a second more often, and touches with no times must not be searched to their start.
    private static let mostRestSamples: Int = 2_000

    init(_ touch: Touch) {
        finger = touch.finger
        isPen = touch.pointer == .pen
        isPrecise = touch.pointer != .finger
        startTime = touch.time
        endTime = touch.time
        first = touch.location
        last = touch.location
        recent = [touch.location]
        times = [touch.time]
        recent.reserveCapacity(256)
        times.reserveCapacity(256)
    }

    /// Whether it is a slow drag of a few points, which is too short to be anything but a tap to most tools.
    var isNudge: Bool {
        guard isTap, let startTime, let endTime else { return false }
        return first.distance(to: last) >= Self.shortestNudge && endTime.seconds(from: startTime) >= Self.quickestNudge
    }

    var count: Int { unprojected.count + recent.count }

    /// Whether the finger has come to rest.
    var isHeld: Bool {
        guard let now = endTime else { return false }
        return recent.indices.suffix(Self.mostRestSamples).reversed().lazy.prefix {
            recent[$0].distance(to: last) <= Self.restTravel
        }
        .contains { now.seconds(from: times[$0] ?? now) >= Self.restTime }
    }

    mutating func extend(to touch: Touch) throws {
        guard count < Limits.strokePoints else { throw LassoError.limit("the stroke", Limits.strokePoints, "points") }
        recent.append(touch.location)
        times.append(touch.time)
        last = touch.location
        endTime = touch.time ?? endTime
        isTap = isTap && last.distance(to: first) < Touch.tapTravel
    }

    /// - Complexity: O(1) for each point that was drawn since the map last moved.
    mutating func carry(from old: Projection, to new: Projection) throws {
        for position in try recent.map(old.ground) {
            unprojected.append(old.surface.nearestCopy(of: position, to: unprojected.last ?? position))
        }
        recent.removeAll(keepingCapacity: true)
        times.removeAll(keepingCapacity: true)
        first = unprojected.first.flatMap(new.point) ?? first
        last = unprojected.last.flatMap(new.point) ?? last
    }

    /// The points in the present view, evenly thinned if there are more than `limit`.
    func points(in view: Projection, limit: Int = .max) -> [Point] {
        guard !unprojected.isEmpty || count > limit else { return recent }
        let step = (count - 1) / limit + 1
        func thinned<Sample>(_ points: [Sample]) -> [Sample] {
            stride(from: 0, to: points.count - 1, by: step).map { points[$0] } + points.suffix(1)
        }
        return view.points(for: thinned(unprojected)) + thinned(recent)
    }

    /// The points from one on, in the present view.
    func points(from start: Int, in view: Projection) -> [Point] {
        view.points(for: unprojected.dropFirst(start)) + recent.dropFirst(max(start - unprojected.count, 0))
    }

    /// The stroke as a tool reads it.
    func ink(in view: Projection, limit: Int = .max) throws -> Ink {
        let points = points(in: view, limit: limit)
        guard points.count >= min(count, limit / 2) else {
            throw LassoError("the stroke lies behind the view's camera", code: .aboveHorizon)
        }
        if !unprojected.isEmpty { for point in points { try point.validateInView() } }
        return Ink(
            points: points, isTap: isTap, isNudge: isNudge, isHeld: isHeld, startTime: startTime, endTime: endTime)
    }
}

/// A stroke in one view, as it would be if the finger lifted.
struct Ink {
    /// Never empty.
    let points: [Point]
    let isTap: Bool
    let isNudge: Bool
    let isHeld: Bool
    let startTime: Double?
    let endTime: Double?

    var first: Point { points[0] }
    var last: Point { points[points.count - 1] }

    /// Whether it is a second tap, soon enough after one that ended at `time` to make a double tap.
    func isSecondTap(after time: Double?) -> Bool {
        guard isTap, let time, let startTime else { return false }
        return startTime.seconds(from: time) <= Touch.doubleTapInterval
    }
}

extension Double {
    /// The time between two moments, rounded so that it does not depend on where the clock started.
    func seconds(from other: Double) -> Double { (abs(self - other) * 1e4).rounded() / 1e4 }
}
