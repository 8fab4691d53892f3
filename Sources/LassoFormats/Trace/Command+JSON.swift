import LassoKit

extension Command {
    static let names: [String] = [
        "corner", "outline", "fix", "discard", "move-corner", "move-handle", "remove-corner", "remove-part",
    ]

    /// `nil` if no command has that name.
    init?(named name: String, from json: JSONValue) throws {
        func position(_ key: String = "position") throws -> Point {
            let value = try json.required(key)
            return try locating(key) { try Point(position: value) }
        }
        switch name {
        case "corner": self = .corner(try position())
        case "outline": self = .outline(try json.required("positions").path())
        case "fix":
            self = .fix(
                Fix(
                    position: try position(), accuracy: try json.optionalNumber("accuracy"),
                    time: try json.optionalNumber("t")))
        case "discard": self = .discard
        case "move-corner": self = .moveCorner(from: try position("from"), to: try position("to"))
        case "move-handle": self = .moveHandle(from: try position("from"), to: try position("to"))
        case "remove-corner": self = .removeCorner(at: try position())
        case "remove-part": self = .removePart(at: try position())
        default: return nil
        }
    }

    var json: JSONValue {
        switch self {
        case .corner(let position): ["action": "corner", "position": JSONValue(position)]
        case .outline(let positions): ["action": "outline", "positions": JSONValue(positions)]
        case .fix(let fix):
            .object([
                "action": "fix", "position": JSONValue(fix.position), "accuracy": fix.accuracy.map { JSONValue($0) },
                "t": fix.time.map { JSONValue($0) },
            ])
        case .discard: ["action": "discard"]
        case .moveCorner(let start, let end): ["action": "move-corner", "from": JSONValue(start), "to": JSONValue(end)]
        case .moveHandle(let start, let end): ["action": "move-handle", "from": JSONValue(start), "to": JSONValue(end)]
        case .removeCorner(let position): ["action": "remove-corner", "position": JSONValue(position)]
        case .removePart(let position): ["action": "remove-part", "position": JSONValue(position)]
        }
    }
}
