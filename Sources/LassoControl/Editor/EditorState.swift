import LassoKit

/// All that an editor shows round its map, in the person's language. A view only has to lay it out.
public struct EditorState: Sendable, Hashable {
    /// Something to press. Give it to ``SketchController/press(_:)``.
    public struct Button: Sendable, Hashable, Identifiable {
        /// Its phrase's key.
        public let id: String
        /// Its name, to show or to speak.
        public let title: String
        /// The name of an SF Symbol for it, if it has one.
        public let symbol: String?
        /// Whether pressing it would do anything.
        public internal(set) var isEnabled: Bool = true
        /// Whether it is the tool in hand.
        public internal(set) var isSelected: Bool = false
        /// `nil` puts the tool down.
        let action: SketchAction?
    }

    /// The button that gives the map back to the finger, and then the controller's ``SketchController/offeredTools``.
    public internal(set) var tools: [Button] = []
    /// Undo and redo, and then what can be done to the open outline or the selection.
    public internal(set) var actions: [Button] = []
    /// Other readings of the last stroke.
    public internal(set) var alternatives: [Button] = []
    /// The size of what is being drawn or is selected.
    public internal(set) var measure: String?
    /// Why the last gesture did not do as it might have.
    public internal(set) var message: String?

    /// Creates a state with nothing to show.
    public init() {}
}

extension SketchController {
    /// What an editor shows now.
    public var editorState: EditorState {
        var state = EditorState()
        func button(
            _ phrase: Phrase, _ symbol: String?, _ action: SketchAction?, isEnabled: Bool = true,
            isSelected: Bool = false
        )
            -> EditorState.Button
        {
            EditorState.Button(
                id: phrase.key, title: localizer.text(phrase), symbol: symbol, isEnabled: isEnabled,
                isSelected: isSelected,
                action: action)
        }
        state.tools =
            [button(Phrase.Control.pan.phrase, "hand.raised", nil, isSelected: mode == .off)]
            + offeredTools.map {
                button(Phrase($0), $0.symbol, .select(tool: $0), isSelected: mode != .off && $0 == tool)
            }
        let hasSelection = !pad.feedback.selectedIDs.isEmpty
        let actions: [(control: Phrase.Control, symbol: String, action: SketchAction, isOffered: Bool)] = [
            (.finish, "checkmark", .finish, hasOpenOutline),
            (.square, "square.dashed", .square, selection.map { $0.kind == .polygon && !$0.isCurved } ?? false),
            (.duplicate, "plus.square.on.square", .duplicate, hasSelection), (.delete, "trash", .delete, hasSelection),
        ]
        state.actions =
            [
                button(Phrase.Control.undo.phrase, "arrow.uturn.backward", .undo, isEnabled: canUndo),
                button(Phrase.Control.redo.phrase, "arrow.uturn.forward", .redo, isEnabled: canRedo),
            ] + actions.filter(\.isOffered).map { button($0.control.phrase, $0.symbol, $0.action) }
        state.alternatives = offeredReadings.map { button(Phrase($0), nil, .choose($0)) }
        state.measure = pad.feedback.measure.map { localizer.text(area: $0.area, length: $0.length, on: P.surface) }
        state.message = notice.map { localizer.text($0) }
        return state
    }

    /// Does what a button of ``editorState`` stands for.
    public func press(_ button: EditorState.Button) {
        notice = nil
        if let action = button.action { perform(action) }
        if button.action == nil { mode = .off } else if button.action?.selectedTool != nil { mode = .continuous }
    }

    /// Working them out takes milliseconds, and they change only with the model.
    private var offeredReadings: [StrokeReading] {
        guard pad.hasAlternatives else { return [] }
        if knownReadings?.revision != model.revision { knownReadings = (model.revision, alternatives.map(\.reading)) }
        return knownReadings?.readings ?? []
    }
}

extension DrawingTool {
    fileprivate var symbol: String? {
        let symbols: [DrawingTool: String] = [
            .auto: "wand.and.stars", .polygon: "pentagon", .edit: "cursorarrow", .lasso: "lasso",
            .rectangle: "rectangle",
            .circle: "circle", .diameter: "circle.slash", .route: "scribble", .pin: "mappin",
            .reshape: "pencil.and.outline",
            .split: "scissors", .merge: "arrow.triangle.merge", .walk: "figure.walk", .pick: "rectangle.dashed",
        ]
        return symbols[self]
    }
}
