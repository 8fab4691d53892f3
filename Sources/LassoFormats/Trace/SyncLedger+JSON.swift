import LassoKit

/// The action `sync`, which only a saved state has.
extension SyncLedger {
    init(_ json: JSONValue) throws {
        self.init()
        lastNumber = json["lastNumber"]?.count ?? 0
        isSyncing = json["syncing"]?.isTrue ?? false
        for entry in try json.list("changed", Entry.init) ?? [] { self[entry.id] = entry }
        inFlight = try json.list("inFlight", UnsentChange.init) ?? []
        for swap in try json.list("ids", { try $0.elements(named: "ids").map(OverlayID.init(json:)) }) ?? []
        where swap.count == 2 {
            note(restoring: swap[0], as: swap[1])
        }
    }

    var members: JSONObject {
        [
            "units": .string(P.surface.units), "lastNumber": JSONValue(lastNumber), "syncing": isSyncing ? true : nil,
            "changed": .array(entries.map(\.json)), "inFlight": inFlight.isEmpty ? nil : .array(inFlight.map(\.json)),
            "ids": swaps.isEmpty ? nil : .array(swaps.map { .array($0.map(\.json)) }),
        ]
    }
}

extension SyncLedger.Entry {
    fileprivate init(_ json: JSONValue) throws {
        self.init(
            id: try OverlayID(json: json.required("id")), base: try json["base"].map(Overlay.init(recorded:)),
            number: json["number"]?.count ?? 0)
        links = try json.list("links", OverlayID.init(json:)) ?? []
        disputed = try json.list("disputed", OverlayField.init) ?? []
    }

    fileprivate var json: JSONValue {
        .object([
            "id": id.json, "number": JSONValue(number), "base": base?.recordedJSON,
            "links": links.isEmpty ? nil : .array(links.map(\.json)),
            "disputed": disputed.isEmpty ? nil : .array(disputed.map(\.json)),
        ])
    }
}

extension UnsentChange {
    fileprivate init(_ json: JSONValue) throws {
        let entries = try json.list("entries") { entry in
            Entry(
                id: try OverlayID(json: entry.required("id")), before: try entry["before"].map(Overlay.init(recorded:)),
                after: try entry["after"].map(Overlay.init(recorded:)))
        }
        self.init(number: json["number"]?.count ?? 0, entries: entries ?? [], isInFlight: true)
    }

    fileprivate var json: JSONValue {
        [
            "number": JSONValue(number),
            "entries": .array(
                entries.map {
                    .object(["id": $0.id.json, "before": $0.before?.recordedJSON, "after": $0.after?.recordedJSON])
                }),
        ]
    }
}

extension OverlayField {
    fileprivate init(_ json: JSONValue) throws {
        guard let field = json["property"]?.string.map(Self.property) ?? Self.fixed.first(where: { $0.json == json })
        else {
            throw LassoError("\(json.summary) is no field of an overlay")
        }
        self = field
    }

    fileprivate var json: JSONValue {
        switch self {
        case .existence: "existence"
        case .geometry: "geometry"
        case .title: "title"
        case .subtitle: "subtitle"
        case .marker: "marker"
        case .style: "style"
        case .layer: "layer"
        case .level: "level"
        case .origin: "origin"
        case .property(let key): ["property": .string(key)]
        }
    }
}
