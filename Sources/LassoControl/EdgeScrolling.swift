import LassoKit

/// Moves the map once a drawing finger waits near the view's edge. One that only passes there moves nothing.
struct EdgeScrolling {
    /// Scrolling starts this many points from an edge, and reaches this many points a second at the edge itself.
    private static let margin: Double = 28
    private static let topSpeed: Double = 420
    /// A finger waits if it stays within so many points for so many seconds.
    private static let restRadius: Double = 8
    private static let restDuration: Double = 0.5

    private var rest: (point: Point, seconds: Double)?

    /// How far to scroll, in points, now that some more seconds have passed.
    mutating func step(finger: Point, in frame: Box, over seconds: Double) -> Vector {
        let velocity = Self.velocity(at: finger, in: frame)
        // Once the map moves, the finger may go deeper into the margin, to speed it up.
        guard velocity != .zero, let (point, waited) = rest,
            point.distance(to: finger) <= (waited < Self.restDuration ? Self.restRadius : Self.margin)
        else {
            rest = (finger, 0)
            return .zero
        }
        rest = (point, waited + seconds)
        return waited < Self.restDuration ? .zero : velocity * seconds
    }

    /// In points a second, towards the edges that a finger is near.
    private static func velocity(at finger: Point, in frame: Box) -> Vector {
        func speed(_ distance: Double) -> Double { topSpeed * (1 - distance / margin).clamped(to: 0...1) }
        return Vector(
            dx: speed(frame.maxX - finger.x) - speed(finger.x - frame.minX),
            dy: speed(frame.maxY - finger.y) - speed(finger.y - frame.minY))
    }
}
