/// One reading of a GPS receiver.
package struct Fix: Sendable, Hashable {
    package let position: Point
    /// In metres. Core Location gives a negative one for a fix that is not valid.
    package let accuracy: Double?
    package let time: Double?

    package init(position: Point, accuracy: Double? = nil, time: Double? = nil) {
        self.position = position
        self.accuracy = accuracy
        self.time = time
    }

    package func validate(on surface: Surface) throws {
        try surface.validate(position)
        guard [accuracy, time].allSatisfy({ $0?.isFinite ?? true }) else {
            throw LassoError("a fix's accuracy and time must be finite numbers")
        }
    }
}
