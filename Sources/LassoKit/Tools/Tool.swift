/// A tool's behaviour and state. It only reads the sketchpad, and proposes what to change.
protocol Tool: Sendable {
    /// Whether the ink itself is shown under the finger.
    var showsInk: Bool { get }

    /// Whether it heeds the workspace's chosen reading.
    var offersAlternatives: Bool { get }
    /// Itself, if it builds an outline. Every event asks, and a cast would be slow.
    var asOutlineTool: (any OutlineTool)? { get }
    /// The closed figure to show under the finger, in place of the ink.
    func rubberBand(from first: Point, to last: Point) -> Ring?

    /// Hears a finger land, and says whether a drag from there is its own.
    mutating func begin<P>(at point: Point, in workspace: Workspace<P>) -> Bool

    /// Hears that the map has moved under a finger.
    mutating func viewDidChange<P>(in workspace: Workspace<P>)
    /// Whether what it shows stays the same while a finger that is still a tap moves.
    func ignores(tapSoFar stroke: Stroke) -> Bool
    /// Adds what it has to show beside the preview, while a stroke is under way or between two.
    func show<P>(_ stroke: Stroke?, in workspace: Workspace<P>, on feedback: inout Feedback) throws

    /// What lifting the finger would do. The tool's new state is kept only if that is then done.
    mutating func read<P>(_ ink: Ink, in workspace: Workspace<P>) throws -> Proposal<P>

    /// Hears what its proposal came to, once that has an id and the app has had its say.
    mutating func committed<P>(_ overlay: Overlay<P>?)

    /// Writes down what it remembers between gestures, for a recording or a saved state.
    func saved() -> [Mark]

    /// Takes up what `saved()` gave.
    mutating func restore(_ marks: [Mark])
}

/// A tool that builds one outline from several gestures, which undo takes back one by one.
protocol OutlineTool: Tool {
    /// Whether it has pieces that have not been taken back, and pieces that have.
    var isOpen: Bool { get }
    var canRedo: Bool { get }

    /// Whether taking up another tool closes the outline. If not, it waits for the tool to be taken up again.
    var closesWhenPutDown: Bool { get }

    mutating func undo()
    mutating func redo()

    /// What closing the outline would do.
    mutating func close<P>(in workspace: Workspace<P>) throws -> Proposal<P>
}

extension Tool {
    var showsInk: Bool { true }
    var offersAlternatives: Bool { false }
    var asOutlineTool: (any OutlineTool)? { nil }

    func rubberBand(from first: Point, to last: Point) -> Ring? { nil }
    func begin<P>(at point: Point, in workspace: Workspace<P>) -> Bool { true }
    func show<P>(_ stroke: Stroke?, in workspace: Workspace<P>, on feedback: inout Feedback) {}
    func committed<P>(_ overlay: Overlay<P>?) {}
    func viewDidChange<P>(in workspace: Workspace<P>) {}
    func ignores(tapSoFar stroke: Stroke) -> Bool { true }
    func saved() -> [Mark] { [] }
    func restore(_ marks: [Mark]) {}
}

extension OutlineTool {
    var asOutlineTool: (any OutlineTool)? { self }
    var closesWhenPutDown: Bool { true }
}
