import LassoKit

extension Command {
    static let names: [String] = [
        "corner", "outline", "fix", "discard", "move-corner", "move-handle", "remove-corner", "remove-part", "side",
        "duplicate", "square", "turn", "scale", "radius",
    ]

    /// `nil` if no command has that name.
    init?(named name: String, from json: JSONValue) throws {
        func position(_ key: String = "position") throws -> Point {
            let value = try json.required(key)
            return try locating(key) { try Point(position: value) }
        }
        func number(_ key: String) throws -> Double { try json.required(key).finiteNumber(named: key) }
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
        case "side":
            guard (json["bearing"] == nil) != (json["turn"] == nil) else {
                throw LassoError("a side needs either a bearing or a turn")
            }
            self = .side(
                length: try number("length"),
                heading: try json["turn"] == nil ? .bearing(number("bearing")) : .turn(number("turn")))
        case "duplicate": self = .duplicate
        case "square": self = .square
        case "turn": self = .turn(degrees: try number("degrees"))
        case "scale": self = .scale(factor: try number("factor"))
        case "radius": self = .radius(try number("length"))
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
        case .side(let length, .bearing(let degrees)):
            ["action": "side", "length": JSONValue(length), "bearing": JSONValue(degrees)]
        case .side(let length, .turn(let degrees)):
            ["action": "side", "length": JSONValue(length), "turn": JSONValue(degrees)]
        case .duplicate: ["action": "duplicate"]
        case .square: ["action": "square"]
        case .turn(let degrees): ["action": "turn", "degrees": JSONValue(degrees)]
        case .scale(let factor): ["action": "scale", "factor": JSONValue(factor)]
        case .radius(let length): ["action": "radius", "length": JSONValue(length)]
        case .moveCorner(let start, let end): ["action": "move-corner", "from": JSONValue(start), "to": JSONValue(end)]
        case .moveHandle(let start, let end): ["action": "move-handle", "from": JSONValue(start), "to": JSONValue(end)]
        case .removeCorner(let position): ["action": "remove-corner", "position": JSONValue(position)]
        case .removePart(let position): ["action": "remove-part", "position": JSONValue(position)]
        }
    }
}
