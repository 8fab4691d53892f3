/// One sample of one finger.
///
/// ```swift
/// var pad = Sketchpad(tool: .pin)
/// try pad.handle(Touch(.began, at: Point(x: 40, y: 60), time: 0))
/// try pad.handle(Touch(.ended, at: Point(x: 40, y: 60), time: 0.1))
/// ```
public struct Touch: Sendable, Hashable {
    /// Where a touch is in its life. These five are final, so a `switch` over them may be exhaustive.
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

        /// The spelling in traces.
        public var name: String { rawValue }
    }

    /// What touches the screen.
    public struct Pointer: NamedChoice {
        /// The spelling in traces.
        public let name: String

        /// A finger, or perhaps a palm.
        public static let finger: Pointer = Pointer(name: "finger")
        /// A pen. While one is down no finger draws, and its landing drops a finger's stroke.
        public static let pen: Pointer = Pointer(name: "pen")
        /// A mouse or a trackpad, with its main button down.
        public static let mouse: Pointer = Pointer(name: "mouse")
        /// Every pointer.
        public static let allCases: [Pointer] = [finger, pen, mouse]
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
    public var pointer: Pointer {
        get { Pointer.allCases[Int(pointerIndex)] }
        set { pointerIndex = UInt8(Pointer.allCases.firstIndex(of: newValue) ?? 0) }
    }
    /// One byte in place of a name, since touches are copied by the million.
    private var pointerIndex: UInt8 = 0

    /// Creates a touch of a pen or a mouse.
    public init(_ phase: Phase, at location: Point, time: Double? = nil, finger: Int = 0, pointer: Pointer) {
        self.init(phase, at: location, time: time, finger: finger)
        self.pointer = pointer
    }

    /// Creates a finger's touch.
    public init(_ phase: Phase, at location: Point, time: Double? = nil, finger: Int = 0) {
        self.phase = phase
        self.location = location
        self.time = time
        self.finger = finger
    }

    /// A finger that travels less than this many points has tapped.
    package static let tapTravel: Double = 10

    /// By default a finger reaches what lies within this many points of it.
    package static let reach: Double = 22

    /// A second tap within this many seconds makes a double tap.
    static let doubleTapInterval: Double = 0.3

    package func validate() throws {
        try location.validateInView()
        if let time, !time.isFinite { throw LassoError("t is not a finite number") }
    }
}
