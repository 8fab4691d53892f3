import LassoKit

/// The actions that only a recording has.
extension ModelPatch {
    init(_ json: JSONValue) throws {
        self.init()
        placed = try json.list("placed", Overlay.init(recorded:)) ?? []
        removed = try json.list("removed", OverlayID.init(json:)) ?? []
        layers = json["layers"]?.array?.compactMap(OverlayLayer.init)
        styles = json["styles"].map(StyleSheet.init)
        history = try json.list("history", Steps.init)
        undoneCount = json["undone"]?.count ?? 0
        if let lastRank = json["lastRank"]?.count {
            counters = Counters()
            counters?.lastRank = lastRank
            counters?.highestNumber = json["lastNumber"]?.count ?? 0
        }
        guard let members = json["members"]?.object else { return }
        remains = StoredDocumentData()
        remains?.members = members
        remains?.placelessFeatures = json["placeless"]?.array ?? []
    }

    var members: JSONObject {
        [
            "units": .string(P.surface.units), "lastRank": counters.map { JSONValue($0.lastRank) },
            "lastNumber": counters.map { JSONValue($0.highestNumber) },
            "placed": placed.isEmpty ? nil : .array(placed.map(\.recordedJSON)),
            "removed": removed.isEmpty ? nil : .array(removed.map(\.json)),
            "layers": layers.map { .array($0.map(\.json)) }, "styles": styles?.json,
            "history": history.map { .array($0.map(\.json)) },
            "undone": undoneCount == 0 ? nil : JSONValue(undoneCount),
            "members": remains.map { .object($0.members) }, "placeless": remains.map { .array($0.placelessFeatures) },
        ]
    }
}

extension ModelPatch.Steps {
    fileprivate init(_ json: JSONValue) throws {
        if let from = json["from"]?.count, let count = json["count"]?.count {
            self = .known(from..<from + count)
            return
        }
        self = .new(
            try json.elements(named: "a step").map { edit in
                let before = try edit["before"].map(Overlay<P>.init(recorded:))
                let after = try edit["after"].map(Overlay<P>.init(recorded:))
                guard let id = (after ?? before)?.id else { throw LassoError("an edit needs \"before\" or \"after\"") }
                return Edit(id: id, before: before?.id == id ? before : nil, after: after)
            })
    }

    fileprivate var json: JSONValue {
        switch self {
        case .known(let range): ["from": JSONValue(range.lowerBound), "count": JSONValue(range.count)]
        case .new(let edits):
            .array(edits.map { .object(["before": $0.before?.recordedJSON, "after": $0.after?.recordedJSON]) })
        }
    }
}

extension Verdict {
    init(_ json: JSONValue) throws {
        self.init()
        ids = try json.list("ids", OverlayID.init(json:)) ?? []
        overlays = try json.list("placed", Overlay.init(recorded:))
        refusal = json["refusal"]?.string
    }

    var members: JSONObject {
        [
            "units": .string(P.surface.units), "ids": .array(ids.map(\.json)),
            "placed": overlays.map { .array($0.map(\.recordedJSON)) }, "refusal": refusal.map(JSONValue.string),
        ]
    }
}

extension Mark {
    init(_ json: JSONValue) throws {
        self.init(
            paths: try json.list("paths") { try $0.path() } ?? [], viewport: try json["viewport"].map(Viewport.init),
            time: try json.optionalNumber("t"), id: try json["id"].map(OverlayID.init(json:)))
        linework = try json.list("linework") { try $0.path() } ?? []
        isUndone = json["undone"]?.isTrue ?? false
        isCommand = json["command"]?.isTrue ?? false
        for point in paths.joined() { try Surface.canvas.validate(point) }
    }

    var json: JSONValue {
        .object([
            "paths": .array(paths.map(JSONValue.init)), "viewport": viewport.map(JSONValue.init),
            "t": time.map { JSONValue($0) }, "undone": isUndone ? true : nil, "command": isCommand ? true : nil,
            "id": id?.json,
            "linework": linework.isEmpty ? nil : .array(linework.map(JSONValue.init)),
        ])
    }
}

extension Overlay {
    init(recorded json: JSONValue) throws {
        try self.init(standalone: json.required("feature"))
        rank = json["rank"]?.count ?? 0
        guard let own = try json["id"].map(OverlayID.init(json:)) else { return }
        stored.id = json["feature"]?["id"]
        id = own
    }

    /// A feature that shares its id with another has one of its own in the model.
    var recordedJSON: JSONValue {
        .object(["id": stored.id == nil ? nil : id.json, "rank": JSONValue(rank), "feature": standaloneJSON])
    }
}

extension OverlayID {
    init(json: JSONValue) throws {
        guard let text = json.scalarText else { throw LassoError("an id must be a string, not \(json.summary)") }
        self.init(text)
    }

    var json: JSONValue { .string(description) }
}

extension JSONValue {
    /// The elements of a member that is an array, or `nil` if there is no such member.
    func list<Element>(_ key: String, _ read: (JSONValue) throws -> Element) throws -> [Element]? {
        try self[key].map { value in try locating(key) { try value.elements(named: key).map(read) } }
    }
}
