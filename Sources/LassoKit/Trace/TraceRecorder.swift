/// Collects a recording's events, with times that count from its first touch.
struct TraceRecorder: Sendable {
    private(set) var trace: Trace
    private var firstTime: Double?

    init(_ trace: Trace, firstTime: Double?) {
        self.trace = trace
        self.firstTime = firstTime
    }

    /// Records a touch. Times count from the first touch, so that a trace does not tell the device's uptime.
    mutating func record(_ touch: Touch) {
        var recorded = touch
        firstTime = firstTime ?? touch.time
        recorded.time = touch.time.map(elapsed)
        trace.events.append(.touch(recorded))
    }

    /// Records an action.
    mutating func record(_ action: SketchAction) { trace.events.append(.action(action)) }

    mutating func insert(_ action: SketchAction, at index: Int) { trace.events.insert(.action(action), at: index) }

    mutating func record(marks: [Mark], of tool: DrawingTool? = nil) {
        record(
            SketchAction(
                kind: .marks(
                    marks.map { mark in
                        var recorded = mark
                        recorded.time = mark.time.map(elapsed)
                        return recorded
                    }, of: tool)))
    }

    private func elapsed(at time: Double) -> Double { (time - (firstTime ?? 0)).rounded(decimals: 6) }
}
