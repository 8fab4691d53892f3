import LassoKit

/// One of the program's commands.
protocol Command: Sendable {
    static var name: String { get }
    static var operands: String { get }
    static var summary: String { get }
    static var options: [Option] { get }
    static var examples: [String] { get }
    /// Whether the output may be an input in a better form. The command then sees to it that no other is replaced.
    var worksInPlace: Bool { get }

    /// Reads the command line and no file, so that whatever it throws is wrong usage.
    init(_ arguments: Arguments) throws
    func run(console: Console) throws
}

extension Command {
    static var allOptions: [Option] { options + [.quiet] }

    var worksInPlace: Bool { false }
}

/// A fault in the command line rather than in an input.
struct UsageError: Error {
    let message: String

    init(_ message: String) { self.message = message }
    init(_ error: LassoError) { message = error.description }
}

/// Runs `body`, and counts a refusal from it as wrong usage.
func asUsage<Result>(_ body: () throws -> Result) throws -> Result {
    do {
        return try body()
    } catch let error as LassoError {
        throw UsageError(error)
    }
}
