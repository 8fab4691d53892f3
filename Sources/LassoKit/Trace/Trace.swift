/// A recording of touches and actions, with all that is needed to replay them.
///
/// ```swift
/// let recorded = Trace(events: touches.map(TraceEvent.touch), viewport: viewport)
/// var replayer = try TraceReplayer<Coordinate>(recorded)
/// print(try replayer.run().count)
/// ```
public struct Trace: Sendable, Hashable {
    /// A name for the recording.
    public var id: String?
    /// What the person meant to draw, for measuring recognition.
    public var label: String?
    /// The tool in hand at the start.
    public var tool: DrawingTool = .auto
    /// The combine mode at the start.
    public var combine: CombineMode = .separate
    /// What the view showed at the start, or `nil` on a plain canvas.
    public var viewport: Viewport?
    /// The settings that the app used.
    public var settings: SketchSettings = SketchSettings()
    /// What happened, in order.
    public var events: [TraceEvent]

    /// Creates a trace.
    public init(events: [TraceEvent] = [], viewport: Viewport? = nil) {
        self.events = events
        self.viewport = viewport
    }

    /// What its results lie on.
    public var surface: Surface { Projection(viewport).surface }

    /// What the view showed at the end.
    package var finalViewport: Viewport? {
        for case .action(let action) in events.reversed() {
            if let viewport = action.newViewport { return viewport }
        }
        return viewport
    }

    /// Returns this trace with other tools in hand.
    package func replacingTools(_ replacement: (DrawingTool) -> DrawingTool) -> Trace {
        var trace = self
        trace.tool = replacement(tool)
        for index in events.indices {
            guard case .action(let action) = events[index], let tool = action.selectedTool else { continue }
            trace.events[index] = .action(.select(tool: replacement(tool), combine: action.selectedCombineMode))
        }
        return trace
    }

}

/// One thing that happened in a trace. These two cases are final: new kinds of event will be actions.
public enum TraceEvent: Sendable, Hashable {
    /// A sample of a finger.
    case touch(Touch)
    /// Anything else.
    indirect case action(SketchAction)

    var isCommand: Bool { if case .action(let action) = self, case .command = action.kind { true } else { false } }

    /// The time of a touch, in seconds, if it has one.
    public var time: Double? { if case .touch(let touch) = self { touch.time } else { nil } }
}
