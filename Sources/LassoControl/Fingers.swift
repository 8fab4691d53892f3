import LassoKit

/// Where each finger that is down lies.
struct Fingers {
    /// Two fingers, as far as the map is concerned.
    struct Pinch: Equatable {
        let middle: Point
        /// The points between them.
        let spread: Double
    }

    /// Fingers are never nearer than this many points, so a smaller spread would only magnify noise.
    private static let leastSpread: Double = 10

    private var locations: [Int: Point] = [:]

    mutating func note(_ touch: Touch) {
        locations[touch.finger] = touch.phase == .ended || touch.phase == .cancelled ? nil : touch.location
    }

    /// The pinch of the first two of some fingers, if they are both down.
    func pinch(of fingers: [Int]) -> Pinch? {
        let points = fingers.compactMap { locations[$0] }
        guard points.count >= 2 else { return nil }
        return Pinch(
            middle: points[0].interpolated(to: points[1], at: 0.5),
            spread: max(points[0].distance(to: points[1]), Self.leastSpread))
    }
}
