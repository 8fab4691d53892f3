#if canImport(CoreGraphics)
    import CoreGraphics
#else
    import Foundation
#endif

extension Point {
    /// Converts a point.
    public init(_ point: CGPoint) { self.init(x: Double(point.x), y: Double(point.y)) }
}

extension CGPoint {
    /// Converts a point.
    public init(_ point: Point) { self.init(x: point.x, y: point.y) }
}

extension ViewSize {
    /// Converts a size.
    public init(_ size: CGSize) { self.init(width: Double(size.width), height: Double(size.height)) }
}

extension CGSize {
    /// Converts a size.
    public init(_ size: ViewSize) { self.init(width: size.width, height: size.height) }
}
