import LassoKit

/// Something that a person reads or hears, with the key to translate it by.
public struct Phrase: Sendable, Hashable {
    /// It stays the same in every release.
    public let key: String
    /// The words in English, with `{0}` and `{1}` where values go.
    public let english: String

    init(_ key: String, _ english: String) {
        self.key = key
        self.english = english
    }

    private init(_ key: String, sentence words: String) { self.init(key, words.capitalizedFirst + ".") }

    /// The name of a tool. An app's own has the key `tool.` and its name.
    public init(_ tool: DrawingTool) {
        self.init("tool." + tool.name, Self.toolNames[tool] ?? tool.name.capitalizedFirst)
    }

    /// The name of an alternative.
    public init(_ reading: StrokeReading) {
        self.init("reading." + reading.name, Self.readingNames[reading] ?? reading.name.capitalizedFirst)
    }

    /// The name of a handle.
    public init(_ handle: Feedback.Handle.Kind) { self.init("handle." + handle.name, Self.handleNames[handle] ?? "") }

    /// Why a gesture left no overlay. An app's refusal is in its own words, which are their own key.
    public init(_ reason: NoOverlayReason) {
        switch reason {
        case .refused(let words): self.init(words, words)
        case .failed: self = .failure
        default: self.init("reason." + reason.name, sentence: reason.description)
        }
    }

    /// A warning.
    public init(_ warning: SketchWarning) { self.init("warning." + warning.name, sentence: warning.description) }

    /// Every phrase of LassoKit's own.
    public static var all: [Phrase] {
        DrawingTool.allCases.map(Phrase.init) + StrokeReading.allCases.map(Phrase.init)
            + Feedback.Handle.Kind.allCases.map(Phrase.init)
            + NoOverlayReason.allCases.filter(\.isWorthShowing).map(Phrase.init)
            + SketchWarning.allCases.filter(\.isWorthShowing).map(Phrase.init) + Control.allCases.map(\.phrase)
            + [.failure, .crosshair, .numbered]
    }

    static var failure: Phrase { Phrase("error", "That could not be done.") }
    static var crosshair: Phrase { Phrase("crosshair", "Crosshair") }
    static var numbered: Phrase { Phrase("handle.numbered", "{0} {1} of {2}") }

    /// What a button or one of VoiceOver's actions does. Its key is its name.
    enum Control: String, CaseIterable {
        case pan = "Move the map"
        case undo = "Undo"
        case redo = "Redo"
        case delete = "Delete"
        case duplicate = "Duplicate"
        case square = "Square corners"
        case finish = "Finish outline"
        case undoCorner = "Undo last corner"
        case discard = "Discard outline"
        case addCorner = "Add corner"
        case deleteCorner = "Delete corner"
        case moveCornerHere = "Move nearest corner here"
        case moveUp = "Move up"
        case moveDown = "Move down"
        case moveLeft = "Move left"
        case moveRight = "Move right"
        case turnClockwise = "Turn clockwise"
        case turnAnticlockwise = "Turn anticlockwise"
        case enlarge = "Enlarge"
        case shrink = "Shrink"

        var phrase: Phrase { Phrase("control.\(self)", rawValue) }
    }

    private static let toolNames: [DrawingTool: String] = [
        .auto: "Draw", .polygon: "Corners", .edit: "Select", .lasso: "Freehand", .rectangle: "Box", .diameter: "Across",
        .pick: "Several",
    ]
    private static let readingNames: [StrokeReading: String] = [
        .asDrawn: "As drawn", .followed: "On the lines", .unrepaired: "Keep it all", .filled: "Filled in",
    ]
    private static let handleNames: [Feedback.Handle.Kind: String] = [
        .corner: "Corner", .side: "Middle of side", .resize: "Resize handle", .turn: "Turn handle",
        .close: "First corner", .scale: "Scale handle",
    ]
}

extension String {
    fileprivate var capitalizedFirst: String { prefix(1).uppercased() + dropFirst() }
}
