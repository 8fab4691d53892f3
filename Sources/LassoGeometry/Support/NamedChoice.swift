/// One of a set of named values, such as a tool. Only LassoKit's own types are meant to conform.
public protocol NamedChoice: Sendable, Hashable, CaseIterable, CustomStringConvertible {
    /// The spelling in traces, documents and on the command line.
    var name: String { get }
}

extension NamedChoice where Self: RawRepresentable<String> {
    /// The spelling in traces, documents and on the command line.
    public var name: String { rawValue }
}

extension NamedChoice {
    /// The member with this name in any letter case, or `nil` if there is none.
    public init?(named name: String) {
        let wanted = name.lowercased().filter { !$0.isWhitespace }
        guard let match = Self.allCases.first(where: { $0.name.lowercased() == wanted }) else { return nil }
        self = match
    }

    /// The member's name.
    public var description: String { name }

    /// The member with this name, or a refusal that lists the members.
    package static func parse(_ name: String, as role: String) throws -> Self {
        guard let match = Self(named: name) else { throw LassoError.unknown(role, name, among: allCases.map(\.name)) }
        return match
    }
}
