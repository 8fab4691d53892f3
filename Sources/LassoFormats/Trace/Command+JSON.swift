import LassoKit

extension Command {
    static let names: [String] = ["remove-part"]

    /// `nil` if no command has that name.
    init?(named name: String, from json: JSONValue) throws {
        func position(_ key: String = "position") throws -> Point {
            try locating(key) { try Point(position: json.required(key)) }
        }
        switch name {
        case "remove-part": self = .removePart(at: try position())
        default: return nil
        }
    }

    var json: JSONValue {
        switch self {
        case .removePart(let position): ["action": "remove-part", "position": JSONValue(position)]
        }
    }
}
