/// One sample of one finger.
///
/// ```swift
/// var pad = Sketchpad(tool: .pin)
/// try pad.handle(Touch(.began, at: Point(x: 40, y: 60), time: 0))
/// try pad.handle(Touch(.ended, at: Point(x: 40, y: 60), time: 0.1))
/// ```
public struct Touch: Sendable, Hashable {
    /// Where a touch is in its life.
    public enum Phase: String, NamedChoice {
        /// The finger has landed.
        case began
        /// The finger has moved.
        case moved
        /// The finger is down and still.
        case stationary
        /// The finger has lifted.
        case ended
        /// The system took the touch away.
        case cancelled
    }

    /// What touches the screen.
    public enum Pointer: String, NamedChoice {

        /// A finger, or perhaps a palm.
        case finger
        /// A pen. While one is down no finger draws, and its landing drops a finger's stroke.
        case pen
        /// A mouse or a trackpad, with its main button down.
        case mouse
    }

    /// Where the touch is in its life.
    public var phase: Phase
    /// The place in the view, in points from the top left.
    public var location: Point
    /// Seconds from any origin, if known.
    public var time: Double?
    /// Tells fingers apart while several are down.
    public var finger: Int

    /// What touches the screen.
    public var pointer: Pointer

    /// Creates a touch.
    public init(_ phase: Phase, at location: Point, time: Double? = nil, finger: Int = 0, pointer: Pointer = .finger) {
        self.phase = phase
        self.location = location
        self.time = time
        self.finger = finger
        self.pointer = pointer
    }

    /// A finger that travels less than this many points has tapped.
    package static let tapTravel: Double = Chain.leastSize

    /// By default a finger reaches what lies within this many points of it.
    package static let reach: Double = 22

    /// A second tap within this many seconds makes a double tap.
    static let doubleTapInterval: Double = 0.3

    package func validate() throws {
        try location.validateInView()
        if let time, !time.isFinite { throw LassoError("t is not a finite number") }
    }
}
