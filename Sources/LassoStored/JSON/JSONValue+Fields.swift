/// Reading fields as people write them, in any letter case, with refusals that name the field.
extension JSONValue {
    /// The value of the first of these keys that this object has. `null` counts as absent.
    package subscript(keys: String...) -> JSONValue? { field(keys) }

    package subscript(key: String) -> JSONValue? { field(key) }

    package func field(_ keys: [String]) -> JSONValue? {
        for key in keys { if let value = field(key) { return value } }
        return nil
    }

    private func field(_ key: String) -> JSONValue? {
        guard let object else { return nil }
        let value =
            object[key]
            ?? object.members.first {
                $0.key.utf8.count == key.utf8.count
                    && $0.key.utf8.elementsEqual(key.utf8) { $0 == $1 || $0.isLetter && $0 ^ 0x20 == $1 }
            }?.value
        if case .null = value { return nil }
        return value
    }

    package func required(_ keys: String...) throws -> JSONValue {
        guard let value = field(keys) else { throw LassoError("\(keys[0].quoted) is missing") }
        return value
    }

    package func finiteNumber(named name: String) throws -> Double {
        guard let number, number.isFinite else { throw LassoError("\(name) must be a finite number, not \(summary)") }
        return number
    }

    package func number(_ keys: String...) throws -> Double {
        guard let value = field(keys) else { throw LassoError("\(keys[0].quoted) is missing") }
        return try value.finiteNumber(named: keys[0])
    }

    package func optionalNumber(_ keys: String...) throws -> Double? { try field(keys)?.finiteNumber(named: keys[0]) }

    package func elements(named name: String) throws -> [JSONValue] {
        guard let array else { throw LassoError("\(name) must be an array, not \(summary)") }
        return array
    }

    package func choice<Choice: NamedChoice>(as role: String) throws -> Choice {
        try Choice.parse(string ?? json, as: role)
    }

    /// A whole number from 0 up, small enough to count on from.
    package var count: Int? {
        number.flatMap(Int.init(exactly:)).flatMap { (0..<Limits.counter).contains($0) ? $0 : nil }
    }

    /// Whether this is `true`, however that was spelled.
    package var isTrue: Bool { bool ?? (number == 1 || string?.lowercased() == "true") }

    /// The start of the value, for a message.
    package var summary: String { string?.quoted ?? String(json.prefix(40)).printable }

    package init(_ point: Point) { self = .array([JSONValue(point.x), JSONValue(point.y)]) }
    package init(_ points: [Point]) { self = .array(points.map(JSONValue.init)) }
    package init(_ choice: some NamedChoice) { self = .string(choice.name) }
}

extension JSONObject {
    /// Removes and gives a member if `read` understands its value, and otherwise leaves it.
    package mutating func take<Value>(_ key: String, as read: (JSONValue) -> Value?) -> Value? {
        guard let value = self[key].flatMap(read) else { return nil }
        self[key] = nil
        return value
    }
}
