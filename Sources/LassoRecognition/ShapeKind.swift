/// What a drawing was recognised as.
public enum ShapeKind: String, NamedChoice {

    /// A round outline, about as long as it is wide.
    case circle
    /// A round outline that is plainly longer than it is wide.
    case ellipse
    /// Four right angles, at any angle to the screen. Squares are rectangles too.
    case rectangle
    /// Three straight sides.
    case triangle
    /// Any other closed figure with straight sides.
    case polygon
    /// One straight stroke.
    case line
    /// A tap.
    case point
    /// None of the others: the drawing is kept as it was drawn.
    case freeform
}
