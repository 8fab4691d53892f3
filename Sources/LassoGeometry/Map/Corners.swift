/// The positions under the four corners of a view or of an image.
public struct Corners<P: Position>: Sendable, Hashable {
    /// The position under the top left corner.
    public var topLeft: P
    /// The position under the top right corner.
    public var topRight: P
    /// The position under the bottom right corner.
    public var bottomRight: P
    /// The position under the bottom left corner.
    public var bottomLeft: P

    /// Creates corners.
    public init(topLeft: P, topRight: P, bottomRight: P, bottomLeft: P) {
        self.topLeft = topLeft
        self.topRight = topRight
        self.bottomRight = bottomRight
        self.bottomLeft = bottomLeft
    }

    /// The corners of a parallelogram, whose fourth follows from these three.
    public init(topLeft: P, topRight: P, bottomLeft: P) {
        let last = P(planar: topRight.planar + (bottomLeft.planar - topLeft.planar))
        self.init(topLeft: topLeft, topRight: topRight, bottomRight: last, bottomLeft: bottomLeft)
    }

    /// The corners from the top left round by the top right.
    package var all: [P] { [topLeft, topRight, bottomRight, bottomLeft] }

    /// The reverse of `all`; `nil` unless there are four.
    package init?(_ all: [P]) {
        guard all.count == 4 else { return nil }
        self.init(topLeft: all[0], topRight: all[1], bottomRight: all[2], bottomLeft: all[3])
    }
}
