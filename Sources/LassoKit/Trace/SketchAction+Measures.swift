/// Exact changes. Lengths are metres on a map and units on a canvas; angles are degrees clockwise.
///
/// A value that is out of range is refused when the action is performed, and changes nothing.
extension SketchAction {
    /// Selects several editable overlays.
    public static func selectOverlays(_ ids: [OverlayID]) -> SketchAction {
        SketchAction(kind: .selection(ids.uniqued()))
    }

    /// Copies the selection in place, with new ids, and selects the copies.
    public static var duplicate: SketchAction { SketchAction(.duplicate) }

    /// Makes the selected polygon's near-right corners right.
    public static var square: SketchAction { SketchAction(.square) }

    /// Turns the selection about its middle.
    public static func turn(degrees: Double) -> SketchAction { SketchAction(.turn(degrees: degrees)) }

    /// Scales the selection about its middle.
    public static func scale(by factor: Double) -> SketchAction { SketchAction(.scale(factor: factor)) }

    /// Sets the selected circle's radius.
    public static func radius(_ length: Double) -> SketchAction { SketchAction(.radius(length)) }

    /// Adds a side to the `polygon` tool's open outline, on a bearing from north, or on a canvas from up.
    public static func side(length: Double, bearing: Double) -> SketchAction {
        SketchAction(.side(length: length, heading: .bearing(bearing)))
    }

    /// Adds a side to the `polygon` tool's open outline, turning from the way that its last side ran.
    public static func side(length: Double, turn: Double) -> SketchAction {
        SketchAction(.side(length: length, heading: .turn(turn)))
    }
}
