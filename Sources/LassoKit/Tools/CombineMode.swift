/// What a new area does to the areas drawn before it.
public struct CombineMode: NamedChoice {
    /// The spelling in traces and on the command line.
    public let name: String
    let combiner: any Combiner

    /// Nothing: it is an overlay of its own.
    public static let separate: CombineMode = CombineMode(name: "separate", combiner: Separating())
    /// It takes their place.
    public static let replace: CombineMode = CombineMode(name: "replace", combiner: Replacing())
    /// It is merged with those that it meets.
    public static let union: CombineMode = CombineMode(name: "union", combiner: Uniting())
    /// It is cut out of them.
    public static let subtract: CombineMode = CombineMode(name: "subtract", combiner: Subtracting())
    /// It gives way to the editable areas, and reaches across gaps of up to 8 points, so that they share their edges.
    /// No gesture then makes two areas overlap.
    public static let avoid: CombineMode = CombineMode(name: "avoid", combiner: Avoiding())
    /// Every mode.
    public static let allCases: [CombineMode] = [separate, replace, union, subtract, avoid]

    /// Whether two modes are the same one.
    public static func == (first: CombineMode, second: CombineMode) -> Bool { first.name == second.name }

    /// Hashes the name.
    public func hash(into hasher: inout Hasher) { hasher.combine(name) }
}
