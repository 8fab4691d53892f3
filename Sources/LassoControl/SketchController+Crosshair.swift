import LassoKit

/// Placing corners without touching them: the map moves, and a button acts on what lies under the crosshair.
extension SketchController {
    /// The position at the map's centre, or `nil` if there is none.
    public var crosshairPosition: P? {
        centerPoint.flatMap(position)
    }

    /// Adds a corner under the crosshair to the open outline, and takes up the `polygon` tool if need be.
    public func addCornerAtCrosshair() {
        mapDidMove()
        tool = .polygon
        if let crosshairPosition { perform(.corner(at: pad.aim(at: crosshairPosition).position)) }
    }

    /// Moves the selection's nearest corner to the crosshair.
    public func moveCornerToCrosshair() {
        mapDidMove()
        if let crosshairPosition { perform(.moveCorner(from: crosshairPosition, to: crosshairPosition)) }
    }

    func position(at point: Point) -> P? { (try? Projection(pad.viewport).position(at: point)).map(P.init(planar:)) }

    /// The feedback with the crosshair, and with the side that a corner there would add.
    func withCrosshair(_ given: Feedback) -> Feedback {
        guard let middle = centerPoint else { return given }
        var feedback = given
        feedback.crosshair = middle
        guard tool == .polygon, let last = given.openOutline.last else { return feedback }
        feedback.openOutline.append(middle)
        if settings.snapsToRightAngles { feedback.guideLines = crosshairPosition.map(pad.aim)?.guideLines ?? [] }
        let side = Feedback.Side([last, middle].compactMap { position(at: $0)?.planar }, in: Projection(pad.viewport))
        feedback.sides = side.map { [$0] } ?? []
        return feedback
    }
}
