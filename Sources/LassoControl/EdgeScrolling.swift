import LassoKit

/// How the map moves while a drawing finger is near the view's edge.
enum EdgeScrolling {
    /// Scrolling starts this many points from an edge, and reaches this many points a second at the edge itself.
    private static let margin: Double = 28
    private static let topSpeed: Double = 420

    /// In points a second, towards the edges that a finger is near.
    static func velocity(at finger: Point, in frame: Box) -> Vector {
        func speed(_ distance: Double) -> Double { topSpeed * (1 - distance / margin).clamped(to: 0...1) }
        return Vector(
            dx: speed(frame.maxX - finger.x) - speed(finger.x - frame.minX),
            dy: speed(frame.maxY - finger.y) - speed(finger.y - frame.minY))
    }
}
