/// Why an input or a step was refused. Whatever threw it is as it was before, and usable.
///
/// ```swift
/// do {
///     _ = try Area(shell: points)
/// } catch let error as LassoError where error.code == .invalidGeometry {
///     print(error.cause)
/// }
/// ```
public struct LassoError: Error, Sendable, Hashable {
    /// The kind of a refusal, for programs to tell them apart.
    public enum Code: String, NamedChoice {

        /// A value is missing or malformed.
        case invalidInput
        /// The input is past one of the ``Limits``.
        case limitExceeded
        /// A polygon is not valid, and was not to be repaired.
        case invalidGeometry
        /// No valid geometry fits a ``GeometryBudget``.
        case budgetNotMet
        /// No overlay has the given id.
        case unknownOverlay
        /// This build lacks what the request needs.
        case unsupported
        /// GEOS could not carry out an operation.
        case topologyFailure
        /// Another overlay has that id.
        case duplicateID
        /// A number is outside its range.
        case outOfRange
        /// A drawing reaches above a pitched view's horizon, or behind its camera.
        case aboveHorizon
        /// One thing is on a map, and another on a canvas.
        case mixedSurfaces
        /// A tool, an action or another name is not known.
        case unknownName
        /// A trace or a document is of a later version than this release reads.
        case newerVersion
    }

    /// The kind of refusal.
    public let code: Code
    /// The cause, in words for a person.
    public let cause: String
    /// Where the fault lies, from the outside in: for instance `["line 3", "event 12"]`.
    public private(set) var place: [String] = []

    package init(_ cause: String, code: Code = .invalidInput) {
        self.code = code
        self.cause = cause
    }

    package static let mixedSurfaces: LassoError = LassoError(
        "a canvas and a map cannot be mixed: one has a viewport or degrees, and the other has not", code: .mixedSurfaces
    )

    package static func limit(_ subject: String, _ figure: Int, _ unit: String) -> LassoError {
        LassoError("\(subject) is past the limit of \(figure.grouped) \(unit)", code: .limitExceeded)
    }

    /// This error, placed inside something larger.
    @usableFromInline package func within(_ outer: String) -> LassoError {
        var placed = self
        placed.place.insert(outer, at: 0)
        return placed
    }
}

extension LassoError: CustomStringConvertible {
    /// The place and the cause on one line.
    public var description: String { (place + [cause]).joined(separator: ": ") }

}

/// Runs `body`, and adds `place` to a refusal that comes out of it.
@inlinable package func locating<Result>(_ place: @autoclosure () -> String, _ body: () throws -> Result) throws
    -> Result
{
    do {
        return try body()
    } catch let error as LassoError {
        throw error.within(place())
    }
}
