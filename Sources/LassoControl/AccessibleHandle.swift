import LassoKit

/// A handle, or the crosshair, as a screen reader needs it: where it is, what it is, and what can be done with it.
public struct AccessibleHandle: Sendable, Hashable {
    /// Something to do without a drag.
    public struct Action: Sendable, Hashable {
        /// What to call it, in English.
        public let name: String
        /// What to give to ``SketchController/perform(_:)``.
        public let action: SketchAction
    }

    /// Where it is in the view.
    public let point: Point
    /// What it is, in English: for instance "Corner 2 of 4".
    public let label: String
    /// What can be done with it.
    public let actions: [Action]
}

extension SketchController {
    /// An action moves a handle by this many points, so zooming in makes it finer.
    private static var handleStep: Double { 10 }

    /// The handles that are on show, and then the crosshair. They change whenever ``feedback`` does.
    public var accessibleHandles: [AccessibleHandle] {
        let feedback = feedback
        let byKind = Dictionary(grouping: feedback.handles, by: \.kind)
        var counts: [Feedback.Handle.Kind: Int] = [:]
        let handles = feedback.handles.map { handle in
            counts[handle.kind, default: 0] += 1
            let total = byKind[handle.kind]?.count ?? 1
            let place = total > 1 ? " \(counts[handle.kind] ?? 1) of \(total)" : ""
            return AccessibleHandle(
                point: handle.point, label: Self.noun(for: handle.kind) + place, actions: actions(for: handle))
        }
        return handles
            + (feedback.crosshair.map { [AccessibleHandle(point: $0, label: "Crosshair", actions: crosshairActions)] }
                ?? [])
    }

    private static func noun(for kind: Feedback.Handle.Kind) -> String {
        [
            .corner: "Corner", .side: "Middle of side", .resize: "Resize handle", .turn: "Turn handle",
            .close: "First corner", .scale: "Scale handle",
        ][kind] ?? "Handle"
    }

    private var outlineActions: [AccessibleHandle.Action] {
        [("Finish outline", SketchAction.finish), ("Undo last corner", .undo), ("Discard outline", .discard)].map(
            AccessibleHandle.Action.init)
    }

    private var crosshairActions: [AccessibleHandle.Action] {
        guard let here = crosshairPosition else { return [] }
        guard tool == .polygon else {
            return selection == nil
                ? []
                : [AccessibleHandle.Action(name: "Move nearest corner here", action: .moveCorner(from: here, to: here))]
        }
        return [AccessibleHandle.Action(name: "Add corner", action: .corner(at: pad.aim(at: here).position))]
            + (hasOpenOutline ? outlineActions : [])
    }

    private func actions(for handle: Feedback.Handle) -> [AccessibleHandle.Action] {
        guard !hasOpenOutline else { return outlineActions }
        if handle.kind == .turn {
            return [("Turn clockwise", SketchAction.turn(degrees: 5)), ("Turn anticlockwise", .turn(degrees: -5))].map(
                AccessibleHandle.Action.init)
        }
        if handle.kind == .scale {
            return [("Enlarge", SketchAction.scale(by: 1.1)), ("Shrink", .scale(by: 1 / 1.1))].map(
                AccessibleHandle.Action.init)
        }
        guard let here = position(at: handle.point) else { return [] }
        let steps = [
            ("up", Vector(dx: 0, dy: -1)), ("down", Vector(dx: 0, dy: 1)), ("left", Vector(dx: -1, dy: 0)),
            ("right", Vector(dx: 1, dy: 0)),
        ]
        let moves = steps.compactMap { name, step in
            position(at: handle.point + step * Self.handleStep).map {
                AccessibleHandle.Action(name: "Move " + name, action: .moveHandle(from: here, to: $0))
            }
        }
        return moves
            + (handle.kind == .corner
                ? [AccessibleHandle.Action(name: "Delete corner", action: .removeCorner(at: here))] : [])
    }
}
