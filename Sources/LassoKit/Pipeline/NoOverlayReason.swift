/// Why a gesture left no overlay.
public enum NoOverlayReason: Sendable, Hashable, CaseIterable, CustomStringConvertible {
    /// The system cancelled the touch.
    case cancelled
    /// A second finger made it a pinch.
    case pinch
    /// A pen landed, so it was a palm.
    case palm
    /// The finger hardly moved.
    case tap
    /// The `pin` tool got a drag.
    case notATap
    /// The stroke encloses nothing.
    case noArea
    /// The stroke crosses itself, and the repair policy refuses that.
    case selfCrossing
    /// A second tap took the pin back.
    case pinTakenBack
    /// A subtraction met no drawn area.
    case nothingToCut
    /// A subtraction removed all that it met.
    case erased

    /// It added to the outline that the `polygon` tool has open.
    case outlineOpen
    /// A tap selected an overlay.
    case selected
    /// A tap found nothing to select.
    case deselected
    /// A drag or a deletion had no selection to act on.
    case noSelection
    /// A drag began away from the selection.
    case missedSelection
    /// A drag ended where it began.
    case unchanged
    /// An area would be left with under three corners, or a route with under two.
    case tooFewCorners
    /// A `reshape` stroke did not run from an editable area's edge to its edge.
    case missedEdge
    /// A `split` stroke went right across no editable area.
    case nothingToSplit
    /// A corner at which neighbours' edges part ways cannot be deleted.
    case junction
    /// Nothing would be left of the area or of a neighbour, or under `avoid` two would overlap.
    case noRoom

    /// A `merge` stroke did not go through two editable areas that adjoin.
    case nothingToMerge
    /// The selection has no hole or part there that it could do without.
    case nothingToRemove

    /// The stroke crosses itself or other edges in too many places to make sense of.
    case tooTangled

    /// The reading that was chosen is not among the last stroke's alternatives, or that stroke's result has changed since.
    case notOnOffer

    /// A corner was given without the `polygon` tool in hand, or a fix without the `walk` tool.
    case wrongTool

    /// The app refused it, in these words.
    case refused(String)
    /// The engine could not close an outline, and its error had these words.
    case failed(String)

    /// A name that stays the same in every release, for programs.
    public var name: String { spelling.name }
    /// The reason in words, for people.
    public var description: String { spelling.words }

    private var spelling: (name: String, words: String) {
        switch self {
        case .cancelled: ("cancelled", "the stroke was cancelled")
        case .pinch: ("pinch", "a second finger made it a pinch")
        case .palm: ("palm", "a pen landed, so it was a palm")
        case .tap: ("tap", "it was a tap")
        case .notATap: ("not-a-tap", "a pin needs a tap, not a drag")
        case .noArea: ("no-area", "the stroke encloses no area")
        case .selfCrossing: ("self-crossing", "the stroke crosses itself")
        case .pinTakenBack: ("pin-taken-back", "a second tap took the pin back")
        case .nothingToCut: ("nothing-to-cut", "there is no drawn area to cut it from")
        case .erased: ("erased", "it erased the areas that it met")
        case .outlineOpen: ("outline-open", "the outline is still open")
        case .selected: ("selected", "it selected an overlay")
        case .deselected: ("deselected", "there is nothing editable there")
        case .noSelection: ("no-selection", "nothing is selected")
        case .missedSelection: ("missed-selection", "the drag began away from the selection")
        case .unchanged: ("unchanged", "the drag left the shape as it was")
        case .tooFewCorners: ("too-few-corners", "too few corners would be left")
        case .missedEdge: ("missed-edge", "the stroke must begin and end at one area's edge")
        case .nothingToSplit: ("nothing-to-split", "the stroke must go right across an area")
        case .junction: ("junction", "deleting that corner would open a gap between neighbours")
        case .noRoom: ("no-room", "it would leave no room for an area")
        case .nothingToMerge: ("nothing-to-merge", "the stroke must go through areas that adjoin")
        case .nothingToRemove: ("nothing-to-remove", "there is no hole or separate part there")
        case .tooTangled: ("too-tangled", "the stroke is too tangled")
        case .notOnOffer: ("not-on-offer", "that reading is no longer on offer")
        case .wrongTool: ("wrong-tool", "a corner needs the polygon tool, and a fix the walk tool")
        case .refused(let words): ("refused", words)
        case .failed(let words): ("failed", words)
        }
    }

    /// Whether the person is still on the way to a result, so that drawing should go on.
    package var isOnTheWay: Bool {
        [
            .pinch, .palm, .tap, .notATap, .outlineOpen, .selected, .deselected, .noSelection, .missedSelection,
            .tooFewCorners, .notOnOffer, .wrongTool,
        ].contains(self)
    }

    /// Every reason that has no words of its own, as for translating them by ``name``.
    public static let allCases: [NoOverlayReason] = [
        cancelled, pinch, palm, tap, notATap, noArea, selfCrossing, pinTakenBack, nothingToCut, erased, outlineOpen,
        selected, deselected, noSelection, missedSelection, unchanged, tooFewCorners, missedEdge, nothingToSplit,
        junction, noRoom, nothingToMerge, nothingToRemove, tooTangled, notOnOffer, wrongTool,
    ]

    /// Whether a person should be told. The others are what anybody would expect, such as a tap that selects.
    public var isWorthShowing: Bool {
        ![
            .cancelled, .pinch, .palm, .tap, .pinTakenBack, .erased, .outlineOpen, .selected, .deselected,
            .missedSelection, .unchanged,
        ].contains(self)
    }
}
