import Foundation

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
    public struct Code: Sendable, Hashable {
        /// A name that stays the same in every release, for looking up a translation.
        public let name: String
        /// Whether it is one kind of ``invalidInput``, and so appears only as a ``LassoError/specificCode``.
        fileprivate var isInvalidInput: Bool = false

        /// A value is missing, malformed or out of range.
        public static let invalidInput: Code = Code(name: "invalidInput")
        /// The input is past one of the ``Limits``.
        public static let limitExceeded: Code = Code(name: "limitExceeded")
        /// A polygon is not valid, and was not to be repaired.
        public static let invalidGeometry: Code = Code(name: "invalidGeometry")
        /// No valid geometry fits a ``GeometryBudget``.
        public static let budgetNotMet: Code = Code(name: "budgetNotMet")
        /// No overlay has the given id.
        public static let unknownOverlay: Code = Code(name: "unknownOverlay")
        /// This build lacks what the request needs.
        public static let unsupported: Code = Code(name: "unsupported")
        /// GEOS could not carry out an operation.
        public static let topologyFailure: Code = Code(name: "topologyFailure")
        /// A step cannot be reverted alone, since later changes rest on it.
        public static let laterStepsRestOnIt: Code = Code(name: "laterStepsRestOnIt")
        /// Another overlay has that id.
        public static let duplicateID: Code = Code(name: "duplicateID")
        /// A number is outside its range. It is one kind of ``invalidInput``, as are those below.
        public static let outOfRange: Code = Code(name: "outOfRange", isInvalidInput: true)
        /// A drawing reaches above a pitched view's horizon, or behind its camera.
        public static let aboveHorizon: Code = Code(name: "aboveHorizon", isInvalidInput: true)
        /// One thing is on a map, and another on a canvas.
        public static let mixedSurfaces: Code = Code(name: "mixedSurfaces", isInvalidInput: true)
        /// A tool, an action or another name is not known.
        public static let unknownName: Code = Code(name: "unknownName", isInvalidInput: true)
        /// A trace or a document is of a later version than this release reads.
        public static let newerVersion: Code = Code(name: "newerVersion", isInvalidInput: true)

        /// Every code.
        public static let allCases: [Code] = [
            invalidInput, limitExceeded, invalidGeometry, budgetNotMet, unknownOverlay, unsupported, topologyFailure,
            laterStepsRestOnIt, duplicateID, outOfRange, aboveHorizon, mixedSurfaces, unknownName, newerVersion,
        ]
    }

    /// The kind of refusal.
    public let code: Code
    /// The same, but telling the kinds of ``Code/invalidInput`` apart.
    public let specificCode: Code
    /// The cause, in words for a person.
    public let cause: String
    /// Where the fault lies, from the outside in: for instance `["line 3", "event 12"]`.
    public private(set) var place: [String] = []

    package init(_ cause: String, code: Code = .invalidInput) {
        self.code = code.isInvalidInput ? .invalidInput : code
        specificCode = code
        self.cause = cause
    }

    package static let mixedSurfaces: LassoError = LassoError(
        "a canvas and a map cannot be mixed: one has a viewport or degrees, and the other has not", code: .mixedSurfaces
    )

    package static func limit(_ subject: String, _ figure: Int, _ unit: String) -> LassoError {
        LassoError("\(subject) is past the limit of \(figure.grouped) \(unit)", code: .limitExceeded)
    }

    /// This error, placed inside something larger.
    package func within(_ outer: String) -> LassoError {
        var placed = self
        placed.place.insert(outer, at: 0)
        return placed
    }
}

extension LassoError: CustomStringConvertible, LocalizedError {
    /// The place and the cause on one line.
    public var description: String { (place + [cause]).joined(separator: ": ") }

    /// The same words as ``description``.
    public var errorDescription: String? { description }
}

/// Runs `body`, and adds `place` to a refusal that comes out of it.
package func locating<Result>(_ place: @autoclosure () -> String, _ body: () throws -> Result) throws -> Result {
    do {
        return try body()
    } catch let error as LassoError {
        throw error.within(place())
    }
}
