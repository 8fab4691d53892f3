import LassoControl
import LassoKit

/// How the playground presents a tool. Its icon has the tool's name.
struct ToolButton {
    private let name: String
    private let title: String
    private let key: Character
    private let hint: String

    static let all: [ToolButton] = [
        ToolButton(name: "pan", title: "Pan", key: "H", hint: "Drag to move the map."),
        ToolButton(.auto, key: "A", hint: "Draw any shape, or a rough line along the streets."),
        ToolButton(
            .polygon, key: "P", hint: "Tap each corner. Tap the first again, or double-click, to finish."),
        ToolButton(.edit, key: "E", hint: "Tap a shape to name it, colour it or drag its handles."),
        ToolButton(.pick, key: "V", hint: "Draw round the shapes to select, or tap each."),
        ToolButton(.reshape, key: "R", hint: "Draw a new border, from an area's edge to its edge."),
        ToolButton(.split, key: "S", hint: "Draw right across an area to cut it in two."),
        ToolButton(.merge, key: "M", hint: "Draw from one area into its neighbour."),
        ToolButton(.lasso, key: "L", hint: "Draw round an area. It stays as you drew it."),
        ToolButton(.rectangle, key: "B", hint: "Drag from one corner to the opposite one."),
        ToolButton(.circle, key: "C", hint: "Drag from the middle outwards."),
        ToolButton(.diameter, key: "I", hint: "Drag from one side of a circle to the other."),
        ToolButton(.route, key: "T", hint: "Draw a line."),
        ToolButton(.pin, key: "N", hint: "Tap to drop a pin."),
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
    private init(_ tool: DrawingTool, key: Character, hint: String) {
        self.init(name: tool.name, title: Phrase(tool).english, key: key, hint: hint)
    }
}
