/// What a gesture does. Each tool is declared in a file of its own, beside its behaviour.
///
/// ```swift
/// var pad = Sketchpad(viewport: viewport, tool: .rectangle)
/// try pad.perform(.select(tool: .edit))
/// ```
public struct DrawingTool: NamedChoice {
    /// The spelling in traces and on the command line.
    public let name: String
    /// The behaviour, before it has heard any touch.
    let behaviour: any Tool

    /// Every tool of LassoKit's own.
    public static let allCases: [DrawingTool] = [
        auto, lasso, rectangle, circle, diameter, route, pin, polygon, edit, reshape, split, merge, walk, pick,
    ]

    /// Whether two tools are the same one.
    public static func == (first: DrawingTool, second: DrawingTool) -> Bool {
        first.name == second.name && first.isCustom == second.isCustom
    }

    /// Hashes the name.
    public func hash(into hasher: inout Hasher) { hasher.combine(name) }
}
