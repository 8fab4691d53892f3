/// A place where overlays are kept: a ``Coordinate`` on a map, or a ``Point`` on a plain canvas.
///
/// One planar core serves both. Only those two types are meant to conform.
public protocol Position: Sendable, Hashable {
    /// What positions of this type lie on.
    static var surface: Surface { get }

    /// The position in GeoJSON's order: x is the longitude and y the latitude on a map. It is not projected.
    var planar: Point { get }

    /// Creates a position from its ``planar`` form.
    init(planar: Point)
}

extension Point: Position {
    /// A plain canvas.
    @inlinable public static var surface: Surface { .canvas }

    /// The point itself.
    @inlinable public var planar: Point { self }

    /// Creates the same point.
    @inlinable public init(planar: Point) { self = planar }
}
