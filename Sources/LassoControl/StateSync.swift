import LassoKit

/// Keeps a declarative view's state and a controller in step, without either echoing the other.
@MainActor
package final class StateSync {
    package struct State {
        package var center: Coordinate
        package var tool: DrawingTool
        package var mode: DrawingMode
        package var model: OverlayModel<Coordinate>

        package init(center: Coordinate, tool: DrawingTool, mode: DrawingMode, model: OverlayModel<Coordinate>) {
            self.center = center
            self.tool = tool
            self.mode = mode
            self.model = model
        }
    }

    /// A change that began on the map, for the view's state.
    package enum Change {
        case center(Coordinate)
        case mode(DrawingMode)
        case model(OverlayModel<Coordinate>)
    }

    package let controller: DrawingController
    package var onChange: (Change) -> Void = { _ in }
    private let moveMap: (Coordinate) -> Void
    /// The model that the view still has, until it has heard of a change that its own update caused.
    private var staleRevision: Revision?
    private var agreedCenter: Coordinate?
    private(set) var isApplying: Bool = false

    /// A map reports a centre that it was given with its last digits changed. About ten centimetres, in degrees.
    private static let samePlace: Double = 1e-6

    package init(controller: DrawingController, moveMap: @escaping (Coordinate) -> Void) {
        self.controller = controller
        self.moveMap = moveMap
        controller.sync = self
    }

    /// Brings the map to the view's state. Nothing that this causes is reported back.
    package func apply(_ state: State) {
        isApplying = true
        defer { isApplying = false }
        if agree(on: state.center) { moveMap(state.center) }
        if state.model.revision != staleRevision { controller.model = state.model }
        controller.mode = state.mode
        let revision = controller.model.revision
        controller.tool = state.tool
        // Another tool closes an open outline, and the view's state must not then take that back.
        guard controller.model.revision != revision else { return }
        staleRevision = state.model.revision
        Task {
            staleRevision = nil
            report(.model(controller.model))
        }
    }

    package func mapDidMove(to center: Coordinate) {
        controller.mapDidMove()
        if !isApplying, agree(on: center) { report(.center(center)) }
    }

    /// Notes a centre, and says whether it is a new one.
    private func agree(on center: Coordinate) -> Bool {
        if let agreedCenter, agreedCenter.planar.distance(to: center.planar) < Self.samePlace { return false }
        agreedCenter = center
        return true
    }

    func report(_ change: Change) { if !isApplying { onChange(change) } }
}
