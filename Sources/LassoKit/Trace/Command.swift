/// An edit that is given in positions, and so needs no touch.
package enum Command: Sendable, Hashable {
    case corner(Point)
    case outline([Point])
    case fix(Fix)
    case discard
    case moveCorner(from: Point, to: Point)
    case moveHandle(from: Point, to: Point)
    case removeCorner(at: Point)
    case removePart(at: Point)
    case side(length: Double, heading: Heading)
    case duplicate, square
    case turn(degrees: Double)
    case scale(factor: Double)
    case radius(Double)

    /// In degrees clockwise: from north, or from the last side.
    package enum Heading: Sendable, Hashable {
        case bearing(Double)
        case turn(Double)
    }
}

/// Commands are events like any other, so they are reviewed, undone, recorded and replayed.
extension SketchAction {
    /// Adds a corner to the `polygon` tool's outline, exactly there unless a guide takes it.
    public static func corner(at position: some Position) -> SketchAction { SketchAction(.corner(position.planar)) }

    /// Draws a whole area through some positions, whichever tool is in hand. It is repaired and combined like a stroke.
    public static func outline(_ positions: [some Position]) -> SketchAction {
        SketchAction(.outline(positions.map(\.planar)))
    }

    /// Adds a GPS fix to the `walk` tool's outline.
    ///
    /// - Parameters:
    ///   - position: Where the receiver says that it is.
    ///   - accuracy: Its horizontal accuracy in metres, if it is known. A negative one marks the fix as not valid.
    ///   - time: Seconds from any origin, by which fixes that arrive late are put in order.
    /// - Returns: The action.
    public static func fix(at position: some Position, accuracy: Double? = nil, time: Double? = nil) -> SketchAction {
        SketchAction(.fix(Fix(position: position.planar, accuracy: accuracy, time: time)))
    }

    /// Drops the open outline.
    public static var discard: SketchAction { SketchAction(.discard) }

    /// Moves the selection's corner nearest to one position exactly to another, with all that a drag would take along.
    public static func moveCorner<P: Position>(from start: P, to end: P) -> SketchAction {
        SketchAction(.moveCorner(from: start.planar, to: end.planar))
    }

    /// Drags the selection's handle nearest to one position to another, whatever kind of handle it is.
    public static func moveHandle<P: Position>(from start: P, to end: P) -> SketchAction {
        SketchAction(.moveHandle(from: start.planar, to: end.planar))
    }

    /// Deletes the selection's corner nearest to a position.
    public static func removeCorner(at position: some Position) -> SketchAction {
        SketchAction(.removeCorner(at: position.planar))
    }

    /// Removes the selection's hole at a position, or else the separate part or path there.
    public static func removePart(at position: some Position) -> SketchAction {
        SketchAction(.removePart(at: position.planar))
    }

    package init(_ command: Command) { self.init(kind: .command(command)) }
}
