/// An edit that is given in positions, and so needs no touch.
package enum Command: Sendable, Hashable {
    case removePart(at: Point)
}

extension SketchAction {
    /// Removes the selection's hole at a position, or else the separate part or path there.
    public static func removePart(at position: some Position) -> SketchAction {
        SketchAction(.removePart(at: position.planar))
    }

    package init(_ command: Command) { self.init(kind: .command(command)) }
}
