/// A place by which a selected overlay can be dragged, and what dragging it does.
struct Grip: Sendable {
    enum Action: Sendable, Equatable {
        case moveCorner, addCorner, pull, changeRadius, turn, moveWhole
        /// Which side of its oriented moves, along each axis: −1, 0 or 1.
        case resize(Vector)
    }

    let action: Action
    let position: Point
}
