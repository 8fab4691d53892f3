extension JSONValue: ExpressibleByStringInterpolation, ExpressibleByIntegerLiteral, ExpressibleByFloatLiteral,
    ExpressibleByBooleanLiteral, ExpressibleByArrayLiteral, ExpressibleByDictionaryLiteral
{
    /// A string.
    public init(stringLiteral text: String) { self = .string(text) }

    /// A whole number.
    public init(integerLiteral number: Int) { self.init(number) }

    /// A number.
    public init(floatLiteral number: Double) { self.init(number) }

    /// `true` or `false`.
    public init(booleanLiteral flag: Bool) { self = .bool(flag) }

    /// An array.
    public init(arrayLiteral elements: JSONValue...) { self = .array(elements) }

    /// An object, with its members in this order.
    public init(dictionaryLiteral members: (String, JSONValue)...) {
        self = .object(members.reduce(into: [:]) { $0.append($1.0, $1.1) })
    }
}

extension JSONValue: Codable {
    /// Decodes any value. A decoder does not keep the order of an object's keys, so they are sorted.
    ///
    /// - Throws: The decoder's error.
    public init(from decoder: any Decoder) throws {
        let value = try decoder.singleValueContainer()
        if value.decodeNil() {
            self = .null
        } else if let number = try? value.decode(Double.self) {
            self =
                (try? value.decode(Int.self)).flatMap { Double($0) == number ? JSONValue($0) : nil }
                ?? JSONValue(number)
        } else if let flag = try? value.decode(Bool.self) {
            self = .bool(flag)
        } else if let text = try? value.decode(String.self) {
            self = .string(text)
        } else if (try? decoder.unkeyedContainer()) != nil {
            self = .array(try value.decode([JSONValue].self))
        } else {
            let members = try value.decode([String: JSONValue].self).sorted { $0.key < $1.key }
            self = .object(members.reduce(into: [:]) { $0.append($1.key, $1.value) })
        }
    }

    /// Encodes the value as itself, with no wrapping.
    ///
    /// - Throws: The encoder's error.
    public func encode(to encoder: any Encoder) throws {
        var value = encoder.singleValueContainer()
        switch self {
        case .null: try value.encodeNil()
        case .bool(let flag): try value.encode(flag)
        case .number(let number):
            if let whole = Int(number.description) { try value.encode(whole) } else { try value.encode(number.value) }
        case .string(let text): try value.encode(text)
        case .array(let elements): try value.encode(elements)
        case .object(let object): try value.encode(object.byKey)
        }
    }
}

extension JSONObject {
    fileprivate var byKey: [String: JSONValue] { Dictionary(members.map { ($0.key, $0.value) }) { first, _ in first } }

    /// Whether two objects have the same members, in any order.
    package func isEquivalent(to other: JSONObject) -> Bool {
        func match(_ first: JSONValue, _ second: JSONValue?) -> Bool {
            switch (first, second) {
            case (.object(let one), .object(let other)): one.isEquivalent(to: other)
            case (.array(let one), .array(let other)): one.elementsEqual(other, by: match)
            default: first == second
            }
        }
        guard self != other else { return true }
        let theirs = other.byKey
        return members.count == other.members.count && members.allSatisfy { match($0.value, theirs[$0.key]) }
    }
}
