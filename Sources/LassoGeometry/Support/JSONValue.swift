/// A JSON value that keeps what other readers lose: the order of keys, and every digit of a number.
///
/// ```swift
/// var field = Overlay(id: "north", try .polygon(area))
/// field.properties["crop"] = ["name": "rye", "sown": 2026]
/// print(field.properties["crop"]?.object?["name"]?.string ?? "")
/// ```
public enum JSONValue: Sendable, Hashable {
    /// `null`.
    case null
    /// `true` or `false`.
    case bool(Bool)
    /// A number.
    case number(JSONNumber)
    /// A string.
    case string(String)
    /// An array.
    case array([JSONValue])
    /// An object.
    case object(JSONObject)

    /// A number, or `null` for one that is not finite.
    public init(_ number: Double) { self = number.isFinite ? .number(JSONNumber(value: number, text: nil)) : .null }

    /// A whole number, with all its digits.
    public init(_ number: Int) { self = .number(JSONNumber(value: Double(number), text: String(number))) }

    /// The text of a string.
    public var string: String? { if case .string(let text) = self { text } else { nil } }
    /// The value of a number, or of a string that holds one.
    public var number: Double? {
        if case .number(let number) = self { number.value } else { string.flatMap { Double($0.filter { $0 != " " }) } }
    }
    /// The value of `true` or `false`.
    public var bool: Bool? { if case .bool(let flag) = self { flag } else { nil } }
    /// The elements of an array.
    public var array: [JSONValue]? { if case .array(let elements) = self { elements } else { nil } }
    /// The members of an object.
    public var object: JSONObject? { if case .object(let members) = self { members } else { nil } }

    /// A string's text, or a number as it was written.
    package var scalarText: String? { if case .number(let number) = self { number.description } else { string } }
}

/// A JSON number, with the digits that it was written with.
public struct JSONNumber: Sendable, Hashable, CustomStringConvertible {
    /// The nearest `Double`.
    public let value: Double
    package let text: String?

    package init(value: Double, text: String?) {
        self.value = value
        self.text = text
    }

    /// The digits, from which a 64-bit id can be read exactly.
    public var description: String { text ?? Int(exactly: value).map(String.init) ?? value.description }

    /// Whether two numbers are written alike.
    public static func == (first: JSONNumber, second: JSONNumber) -> Bool { first.description == second.description }

    /// Hashes the number's value.
    public func hash(into hasher: inout Hasher) { hasher.combine(value) }
}

/// The members of a JSON object, in their order.
public struct JSONObject: Sendable, Hashable, ExpressibleByDictionaryLiteral {
    /// One key and its value.
    public struct Member: Sendable, Hashable {
        /// The key.
        public let key: String
        /// The value.
        public var value: JSONValue
    }

    /// The members, in their order.
    public private(set) var members: [Member] = []

    /// Creates an object with these members. Those whose value is `nil` are left out.
    public init(dictionaryLiteral elements: (String, JSONValue?)...) {
        guard !elements.isEmpty else { return }
        members.reserveCapacity(elements.count)
        for case (let key, let value?) in elements { members.append(Member(key: key, value: value)) }
    }

    /// The value for a key. Setting keeps the key's place, or adds it last.
    ///
    /// Of a repeated key it is the last, as JavaScript and PostgreSQL read it.
    public subscript(key: String) -> JSONValue? {
        get { members.indices.last { members[$0].key == key }.map { members[$0].value } }
        set {
            guard let newValue else { return members.removeAll { $0.key == key } }
            guard let index = members.lastIndex(where: { $0.key == key }) else { return append(key, newValue) }
            members[index].value = newValue
        }
    }

    /// Adds a member without looking for its key, as a reader does.
    package mutating func append(_ key: String, _ value: JSONValue) { members.append(Member(key: key, value: value)) }

    package mutating func append(contentsOf other: JSONObject) { members += other.members }

    package func filter(_ isKept: (Member) -> Bool) -> JSONObject {
        var kept = self
        kept.members = members.filter(isKept)
        return kept
    }
}
