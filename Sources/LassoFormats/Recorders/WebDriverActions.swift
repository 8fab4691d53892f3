import LassoKit

/// W3C WebDriver actions, as Selenium and Appium send them: a list of steps for each input source, run in ticks.
enum WebDriverActions: ForeignLayout {
    static func recognizes(_ first: JSONValue) -> Bool { first["actions"]?.array != nil }

    static func touches(from sources: [JSONValue]) throws -> [Touch] {
        let steps = try sources.map { try $0.required("actions").elements(named: "actions") }
        var pointers = sources.enumerated().map { finger, source in
            ScriptedPointer(
                finger: finger,
                kind: source["parameters"]?["pointerType"]?.string.flatMap(Touch.Pointer.init(webName:)) ?? .finger)
        }
        var touches = [Touch]()
        var clock = 0.0
        var active = Array(sources.indices)
        for tick in 0..<(steps.map(\.count).max() ?? 0) {
            active.removeAll { tick >= steps[$0].count }
            var longest = 0.0
            for source in active {
                try locating("action \(tick + 1)") {
                    let seconds = try (steps[source][tick].optionalNumber("duration") ?? 0) / 1_000
                    longest = max(longest, seconds)
                    touches += try take(steps[source][tick], with: &pointers[source], at: clock + seconds)
                }
            }
            clock += longest
        }
        return touches
    }

    private static func take(_ step: JSONValue, with pointer: inout ScriptedPointer, at time: Double) throws -> [Touch]
    {
        switch try step.required("type").string?.lowercased() {
        case "pointerdown" where step["button"]?.number ?? 0 != 0, "pointerup" where step["button"]?.number ?? 0 != 0:
            return []
        case "pointerdown": return pointer.touches(.began, at: time)
        case "pointerup": return pointer.touches(.ended, at: time)
        case "pointercancel": return pointer.touches(.cancelled, at: time)
        case "pointermove":
            let target = Point(x: try step.number("x"), y: try step.number("y"))
            switch (step["origin"] ?? .string("viewport")).string?.lowercased() {
            case "viewport": pointer.location = target
            case "pointer": pointer.location = pointer.location + target.asVector
            default:
                throw LassoError(
                    "the origin is an element, whose place is not in the file; use \"viewport\" or \"pointer\"")
            }
            return pointer.touches(.moved, at: time)
        default: return []
        }
    }
}

/// Appium's older `TouchAction` chains: press, moveTo, wait and release.
enum AppiumTouchActions: ForeignLayout {
    static func recognizes(_ first: JSONValue) -> Bool {
        ["press", "longpress", "tap"].contains(first["action"]?.string?.lowercased()) && first["options"] != nil
    }

    static func touches(from steps: [JSONValue]) throws -> [Touch] {
        let phases: [String: [Touch.Phase]] = [
            "press": [.began], "longpress": [.began], "tap": [.began, .ended], "moveto": [.moved], "release": [.ended],
            "cancel": [.cancelled], "wait": [],
        ]
        var touches = [Touch]()
        var pointer = ScriptedPointer(finger: 0)
        var clock = 0.0
        try steps.forEach(numberedAs: "action") { step in
            let name = try step.required("action").string ?? ""
            let options = step["options"] ?? .null
            guard let sequence = phases[name.lowercased()] else {
                throw LassoError.unknown("action", name, among: phases.keys.sorted())
            }
            guard options["element"] == nil else {
                throw LassoError("it is relative to an element, whose place is not in the file")
            }
            if sequence.first == .began || sequence.first == .moved {
                pointer.location = Point(x: try options.number("x"), y: try options.number("y"))
            }
            touches += sequence.flatMap { pointer.touches($0, at: clock) }
            clock += try (options.optionalNumber("ms", "duration") ?? 0) / 1_000
        }
        return touches
    }
}

/// A pointer that a script moves about. It touches only between a press and a release.
private struct ScriptedPointer {
    let finger: Int
    let kind: Touch.Pointer
    var location: Point = .zero
    private var isDown: Bool = false

    init(finger: Int, kind: Touch.Pointer = .finger) {
        self.finger = finger
        self.kind = kind
    }

    mutating func touches(_ phase: Touch.Phase, at time: Double) -> [Touch] {
        guard isDown != (phase == .began) else { return [] }
        isDown = phase == .began || phase == .moved
        return [Touch(phase, at: location, time: time.rounded(decimals: 6), finger: finger, pointer: kind)]
    }
}
