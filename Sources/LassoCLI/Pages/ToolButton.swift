import LassoKit

/// How the playground presents a tool. Its icon has the tool's name.
struct ToolButton {
    private let name: String
    private let title: String
    private let key: Character
    private let hint: String

    static let all: [ToolButton] = [
        ToolButton(name: "pan", title: "Move", key: "H", hint: "Drag to move the map."),
        ToolButton(.auto, "Draw", key: "A", hint: "Draw any shape, or a rough line along the streets."),
        ToolButton(
            .polygon, "Corners", key: "P", hint: "Tap each corner. Tap the first again, or double-click, to finish."),
        ToolButton(.edit, "Select", key: "E", hint: "Tap a shape to name it, colour it or drag its handles."),
        ToolButton(.reshape, "Reshape", key: "R", hint: "Draw a new border, from an area's edge to its edge."),
        ToolButton(.split, "Split", key: "S", hint: "Draw right across an area to cut it in two."),
        ToolButton(.merge, "Merge", key: "M", hint: "Draw from one area into its neighbour."),
        ToolButton(.lasso, "Freehand", key: "L", hint: "Draw round an area. It stays as you drew it."),
        ToolButton(.rectangle, "Box", key: "B", hint: "Drag from one corner to the opposite one."),
        ToolButton(.circle, "Circle", key: "C", hint: "Drag from the middle outwards."),
        ToolButton(.diameter, "Across", key: "I", hint: "Drag from one side of a circle to the other."),
        ToolButton(.route, "Route", key: "T", hint: "Draw a line."),
        ToolButton(.pin, "Pin", key: "N", hint: "Tap to drop a pin."),
    ]

    private var icon: String { "<svg aria-hidden=\"true\"><use href=\"#icon-\(name)\"/></svg>" }

    var html: String {
        """
        <label data-tip="\(title) (\(key))"><input type="radio" name="tool" value="\(name)" aria-label="\(title)" \
        aria-keyshortcuts="\(key)" data-hint="\(hint)"><span>\(icon)<small>\(title)</small></span></label>
        """
    }

    var helpRow: String { "<tr><td>\(icon)<th scope=\"row\">\(title)<td>\(hint)<td><kbd>\(key)</kbd></tr>" }
}

extension ToolButton {
    private init(_ tool: DrawingTool, _ title: String, key: Character, hint: String) {
        self.init(name: tool.name, title: title, key: key, hint: hint)
    }
}
