/// Why a gesture left no overlay.
public struct NoOverlayReason: Sendable, Hashable, CustomStringConvertible {
    /// A name that stays the same in every release, for programs.
    public let name: String
    /// The reason in words, for people.
    public let description: String
    /// Whether the person is still on the way to a result, so that drawing should go on.
    package let isOnTheWay: Bool

    init(_ name: String, _ description: String, isOnTheWay: Bool = false) {
        self.name = name
        self.description = description
        self.isOnTheWay = isOnTheWay
    }

    /// The system cancelled the touch.
    public static let cancelled: NoOverlayReason = NoOverlayReason("cancelled", "the stroke was cancelled")
    /// A second finger made it a pinch.
    public static let pinch: NoOverlayReason = NoOverlayReason(
        "pinch", "a second finger made it a pinch", isOnTheWay: true)
    /// A pen landed, so it was a palm.
    public static let palm: NoOverlayReason = NoOverlayReason(
        "palm", "a pen landed, so it was a palm", isOnTheWay: true)
    /// The finger hardly moved.
    public static let tap: NoOverlayReason = NoOverlayReason("tap", "it was a tap", isOnTheWay: true)
    /// The `pin` tool got a drag.
    public static let notATap: NoOverlayReason = NoOverlayReason(
        "not-a-tap", "a pin needs a tap, not a drag", isOnTheWay: true)
    /// The stroke encloses nothing.
    public static let noArea: NoOverlayReason = NoOverlayReason("no-area", "the stroke encloses no area")
    /// The stroke crosses itself, and the repair policy refuses that.
    public static let selfCrossing: NoOverlayReason = NoOverlayReason("self-crossing", "the stroke crosses itself")
    /// A second tap took the pin back.
    public static let pinTakenBack: NoOverlayReason = NoOverlayReason(
        "pin-taken-back", "a second tap took the pin back")
    /// A subtraction met no drawn area.
    public static let nothingToCut: NoOverlayReason = NoOverlayReason(
        "nothing-to-cut", "there is no drawn area to cut it from")
    /// A subtraction removed all that it met.
    public static let erased: NoOverlayReason = NoOverlayReason("erased", "it erased the areas that it met")

    /// It added to the outline that the `polygon` tool has open.
    public static let outlineOpen: NoOverlayReason = NoOverlayReason(
        "outline-open", "the outline is still open", isOnTheWay: true)
    /// A tap selected an overlay.
    public static let selected: NoOverlayReason = NoOverlayReason(
        "selected", "it selected an overlay", isOnTheWay: true)
    /// A tap found nothing to select.
    public static let deselected: NoOverlayReason = NoOverlayReason(
        "deselected", "there is nothing editable there", isOnTheWay: true)
    /// A drag or a deletion had no selection to act on.
    public static let noSelection: NoOverlayReason = NoOverlayReason(
        "no-selection", "nothing is selected", isOnTheWay: true)
    /// A drag began away from the selection.
    public static let missedSelection: NoOverlayReason = NoOverlayReason(
        "missed-selection", "the drag began away from the selection", isOnTheWay: true)
    /// A drag ended where it began.
    public static let unchanged: NoOverlayReason = NoOverlayReason("unchanged", "the drag left the shape as it was")
    /// An area would be left with under three corners, or a route with under two.
    public static let tooFewCorners: NoOverlayReason = NoOverlayReason(
        "too-few-corners", "too few corners would be left", isOnTheWay: true)
    /// A `reshape` stroke did not run from an editable area's edge to its edge.
    public static let missedEdge: NoOverlayReason = NoOverlayReason(
        "missed-edge", "the stroke must begin and end at one area's edge")
    /// A `split` stroke went right across no editable area.
    public static let nothingToSplit: NoOverlayReason = NoOverlayReason(
        "nothing-to-split", "the stroke must go right across an area")
    /// A corner at which neighbours' edges part ways cannot be deleted.
    public static let junction: NoOverlayReason = NoOverlayReason(
        "junction", "deleting that corner would open a gap between neighbours")
    /// Nothing would be left of the area or of a neighbour, or under `avoid` two would overlap.
    public static let noRoom: NoOverlayReason = NoOverlayReason("no-room", "it would leave no room for an area")

    /// A `merge` stroke did not go through two editable areas that adjoin.
    public static let nothingToMerge: NoOverlayReason = NoOverlayReason(
        "nothing-to-merge", "the stroke must go through areas that adjoin")
    /// The selection has no hole or part there that it could do without.
    public static let nothingToRemove: NoOverlayReason = NoOverlayReason(
        "nothing-to-remove", "there is no hole or separate part there")
    /// Returns the reason for an outline that the engine could not close, with the error's words.
    public static func failed(_ words: String) -> NoOverlayReason { NoOverlayReason("failed", words) }

    /// The stroke crosses itself or other edges in too many places to make sense of.
    public static let tooTangled: NoOverlayReason = NoOverlayReason("too-tangled", "the stroke is too tangled")

    /// The reading that was chosen is not among the last stroke's alternatives, or that stroke's result has changed since.
    public static let notOnOffer: NoOverlayReason = NoOverlayReason(
        "not-on-offer", "that reading is no longer on offer", isOnTheWay: true)

    /// A corner was given without the `polygon` tool in hand, or a fix without the `walk` tool.
    public static let wrongTool: NoOverlayReason = NoOverlayReason(
        "wrong-tool", "a corner needs the polygon tool, and a fix the walk tool", isOnTheWay: true)

    /// Every reason but the app's own refusals, as for translating them by ``name``.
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

    /// The app refused it, in these words. Its name is `refused`.
    public static func refused(_ words: String) -> NoOverlayReason { NoOverlayReason("refused", words) }
}
