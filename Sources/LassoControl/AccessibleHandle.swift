import LassoKit

/// A handle, or the crosshair, as a screen reader needs it: where it is, what it is, and what can be done with it.
public struct AccessibleHandle: Sendable, Hashable {
    /// Something to do without a drag.
    public struct Action: Sendable, Hashable {
        /// What to call it.
        public let name: String
        /// What to give to ``SketchController/perform(_:)``.
        public let action: SketchAction
    }

    /// Where it is in the view.
    public let point: Point
    /// What it is: for instance "Corner 2 of 4".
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
            let noun = localizer.text(Phrase(handle.kind))
            let label =
                total > 1 ? localizer.text(.numbered, noun, String(counts[handle.kind] ?? 1), String(total)) : noun
            return AccessibleHandle(point: handle.point, label: label, actions: actions(for: handle))
        }
        return handles
            + (feedback.crosshair.map {
                [AccessibleHandle(point: $0, label: localizer.text(.crosshair), actions: crosshairActions)]
            }
                ?? [])
    }

    private func offer(_ control: Phrase.Control, _ action: SketchAction) -> AccessibleHandle.Action {
        AccessibleHandle.Action(name: localizer.text(control.phrase), action: action)
    }

    private var outlineActions: [AccessibleHandle.Action] {
        [offer(.finish, .finish), offer(.undoCorner, .undo), offer(.discard, .discard)]
    }

    private var crosshairActions: [AccessibleHandle.Action] {
        guard let here = crosshairPosition else { return [] }
        guard tool == .polygon else {
            return selection == nil
                ? []
                : [offer(.moveCornerHere, .moveCorner(from: here, to: here))]
        }
        return [offer(.addCorner, .corner(at: pad.aim(at: here).position))]
            + (hasOpenOutline ? outlineActions : [])
    }

    private func actions(for handle: Feedback.Handle) -> [AccessibleHandle.Action] {
        guard !hasOpenOutline else { return outlineActions }
        if handle.kind == .turn {
            return [offer(.turnClockwise, .turn(degrees: 5)), offer(.turnAnticlockwise, .turn(degrees: -5))]
        }
        if handle.kind == .scale { return [offer(.enlarge, .scale(by: 1.1)), offer(.shrink, .scale(by: 1 / 1.1))] }
        guard let here = position(at: handle.point) else { return [] }
        let steps: [(Phrase.Control, Vector)] = [
            (.moveUp, Vector(dx: 0, dy: -1)), (.moveDown, Vector(dx: 0, dy: 1)), (.moveLeft, Vector(dx: -1, dy: 0)),
            (.moveRight, Vector(dx: 1, dy: 0)),
        ]
        let moves = steps.compactMap { control, step in
            position(at: handle.point + step * Self.handleStep).map {
                offer(control, .moveHandle(from: here, to: $0))
            }
        }
        return moves
            + (handle.kind == .corner
                ? [offer(.deleteCorner, .removeCorner(at: here))] : [])
    }
}
