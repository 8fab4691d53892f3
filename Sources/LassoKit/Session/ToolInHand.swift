/// The tool that hears the touches, with the mode that it was taken up in. The app may have chosen others since.
struct ToolInHand: Sendable {
    let name: DrawingTool
    var combine: CombineMode
    var tool: any Tool
    /// Kept here, so that a moving finger asks the tool nothing.
    let showsInk: Bool
    var ownsDrag: Bool = true

    init(_ name: DrawingTool, combine: CombineMode) {
        self.name = name
        self.combine = combine
        tool = name.behaviour
        showsInk = tool.showsInk
    }

    /// The tool, if it builds one outline from several gestures.
    var outline: (any OutlineTool)? {
        get { tool.asOutlineTool }
        set { tool = newValue ?? tool }
    }

    mutating func forget() { tool.restore([]) }
}
