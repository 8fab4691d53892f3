/// The state machine that sorts untidy touches into strokes.
struct Gesture: Sendable {
    /// What a touch means, given the touches before it.
    enum Meaning {
        case begins, extends, ends, cancels
        /// The stroke's own finger lands again, so its end was lost.
        case restarts
        /// A second finger lands before the first has gone anywhere.
        case pinches
        /// A pen lands while something else draws, which must have been a palm.
        case displacesPalm
        /// It belongs to a finger that does not draw.
        case bystander
        /// It belongs to no finger that has landed.
        case stray
    }

    /// No hand has more fingers; beyond this, the oldest have surely lifted unreported.
    private static let mostBystanders: Int = 10

    private(set) var stroke: Stroke?
    /// The fingers that are down but not drawing: those of a pinch, and those that came late.
    private var bystanders: [Int] = []
    private var isPinching: Bool = false

    var fingers: [Int] { (stroke.map { [$0.finger] } ?? []) + bystanders }

    var pinchingFingers: [Int] { isPinching ? bystanders : [] }

    func meaning(of touch: Touch) -> Meaning {
        if touch.phase == .began, touch.pointer == .pen, stroke?.isPen != true {
            return stroke == nil ? .begins : .displacesPalm
        }
        if stroke?.finger == touch.finger {
            switch touch.phase {
            case .began: return .restarts
            case .moved, .stationary: return .extends
            case .ended: return .ends
            case .cancelled: return .cancels
            }
        }
        let isKnown = bystanders.contains(touch.finger)
        guard touch.phase == .began else { return isKnown ? .bystander : .stray }
        guard let isTap = stroke?.isTap else { return isPinching && !isKnown ? .bystander : .begins }
        return isTap && stroke?.isPen == false ? .pinches : .bystander
    }

    mutating func begin(_ stroke: Stroke) {
        self.stroke = stroke
        isPinching = false
        bystanders.removeAll { $0 == stroke.finger }
    }

    mutating func extend(to touch: Touch) throws { try stroke?.extend(to: touch) }

    mutating func end() { stroke = nil }

    /// Drops the stroke, whose finger is still down.
    mutating func sideline() {
        bystanders = fingers
        stroke = nil
    }

    mutating func pinch(with touch: Touch) {
        bystanders = [stroke?.finger, touch.finger].compactMap { $0 }
        stroke = nil
        isPinching = true
    }

    mutating func note(bystander touch: Touch) {
        guard touch.phase != .moved, touch.phase != .stationary else { return }
        bystanders.removeAll { $0 == touch.finger }
        if touch.phase == .began { bystanders = bystanders.suffix(Self.mostBystanders) + [touch.finger] }
        isPinching = isPinching && !bystanders.isEmpty
    }

    mutating func carry(from old: Projection, to new: Projection) throws { try stroke?.carry(from: old, to: new) }
}
