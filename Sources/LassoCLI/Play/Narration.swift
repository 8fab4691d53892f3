import LassoControl
import LassoKit
import LassoRender

/// Says what happened in whole sentences, for a person who has never read the manual.
enum Narration {
    private static let repairs: [RepairKind: String] = [
        .closedGap: "The ends were joined.",
        .trimmedTail: "A tail past the join was left out.",
        .resolvedCrossing: "The outline crossed itself, and all that it goes round was kept.",
        .removedSpike: "A thin spike was left out.",
        .removedSpeck: "A stray loop or sliver was left out.",
        .keptHole: "The middle was kept as a hole.",
        .mergedRetrace: "The outline was drawn twice, and counts once.",
        .recutHoles: "A hole crossed an edge, and was cut out again.",
        .promotedHole: "A hole lay outside the shape, and became an area.",
        .renestedRing: "The outline and its holes were in the wrong order, and were sorted out.",
        .mergedParts: "Parts that overlapped were joined.",
        .absorbedPart: "A part lay inside another, and was filled in.",
        .droppedEmptyRing: "An outline with nothing inside was left out.",
        .closedRing: "The outline was left open, and was closed.",
        .wrappedLongitudes: "It crosses the date line, and is saved in two parts.",
    ]

    private static let reasons: [NoOverlayReason: String] = [
        .noArea: "That goes round nothing. Try a loop.",
        .noRoom: "There is no room for that between its neighbours. To make a hole, such as a pond, choose Cut out.",
        .noSelection: "",
        .missedEdge: "Start on an area's edge, and end on the same area's edge.",
        .nothingToSplit: "Draw right across an area, from outside to outside.",
        .nothingToMerge: "Draw from one area into another that touches it.",
        .nothingToCut: "There is no area there to cut it out of.",
    ]

    /// It is empty for what needs no telling, such as a tap that selects.
    static func account<P>(of outcome: Outcome<P>, tool: DrawingTool, combine: CombineMode, with localizer: Localizer)
        -> String
    {
        if let reason = outcome.reason {
            return reason.isWorthShowing ? reasons[reason] ?? sentence(reason.description) : ""
        }
        guard let overlay = outcome.overlay else { return "" }
        let following = outcome.followed.isEmpty ? [] : ["It follows the lines on the map."]
        let repaired = account(of: outcome.repairReport?.kinds ?? [])
        return ([headline(of: overlay, tool: tool, combine: combine, with: localizer)] + following + repaired).joined(
            separator: " ")
    }

    static func account(of kinds: [RepairKind]) -> [String] { kinds.compactMap { repairs[$0] } }

    static func size<P>(of overlay: Overlay<P>, with localizer: Localizer) -> String? {
        overlay.geometry.length.map { size(area: overlay.area?.size, length: $0, on: P.surface, with: localizer) }
    }

    static func size(area: Double?, length: Double, on surface: Surface, with localizer: Localizer) -> String {
        localizer.text(area: area, length: length, on: surface)
            + (surface.isMap ? "" : area == nil ? " units" : " square units")
    }

    /// An error's or a reason's words, with a capital and a full stop.
    static func sentence(_ words: String) -> String { words.prefix(1).uppercased() + words.dropFirst() + "." }

    private static func headline<P>(
        of overlay: Overlay<P>, tool: DrawingTool, combine: CombineMode, with localizer: Localizer
    ) -> String {
        guard let size = size(of: overlay, with: localizer) else {
            return tool == .pin ? "Dropped a pin." : "Moved the pin."
        }
        switch tool {
        case .split: return "Split the area."
        case .merge: return "Merged them into one area of \(size)."
        case .edit, .reshape, .pick: return "It now measures \(size)."
        default:
            if combine == .subtract, overlay.area != nil { return "Cut it out, which leaves \(size)." }
            let noun = overlay.area != nil && [nil, .freeform].contains(overlay.shape) ? "area" : overlay.noun
            return "\("aeiou".contains(noun.prefix(1)) ? "An" : "A") \(noun) of \(size)."
        }
    }
}
