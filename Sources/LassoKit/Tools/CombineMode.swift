/// What a new area does to the areas drawn before it.
public enum CombineMode: String, NamedChoice {

    /// Nothing: it is an overlay of its own.
    case separate
    /// It takes their place.
    case replace
    /// It is merged with those that it meets.
    case union
    /// It is cut out of them.
    case subtract
    /// It gives way to the editable areas, and reaches across gaps of up to 8 points, so that they share their edges.
    /// No gesture then makes two areas overlap.
    case avoid

    var combiner: any Combiner {
        switch self {
        case .separate: Separating()
        case .replace: Replacing()
        case .union: Uniting()
        case .subtract: Subtracting()
        case .avoid: Avoiding()
        }
    }
}
