import LassoKit

extension Trace {
    /// The trace in format version 1, with an event on each line so that changes to it read well.
    public var json: String {
        var writer = JSONWriter()
        writer.raw("{")
        writer.write(membersOf: header)
        writer.raw(",\"events\":[")
        for (index, event) in events.enumerated() {
            writer.raw(index == 0 ? "\n " : ",\n ")
            writer.write(JSONValue(event))
        }
        writer.raw("\n]}\n")
        return String(decoding: writer.bytes, as: UTF8.self)
    }

    package var jsonValue: JSONValue {
        var object = header
        object["events"] = .array(events.map(JSONValue.init))
        return .object(object)
    }

    private var header: JSONObject {
        [
            "version": JSONValue(Self.formatVersion), "id": id.map(JSONValue.string),
            "label": label.map(JSONValue.string),
            "tool": tool.json, "combine": JSONValue(combine), "viewport": viewport.map(JSONValue.init),
            "settings": settings == SketchSettings() ? nil : JSONValue(settings),
        ]
    }
}

extension JSONValue {
    package init(_ event: TraceEvent) {
        switch event {
        case .action(let action): self = action.json
        case .touch(let touch):
            self = .object([
                "phase": JSONValue(touch.phase), "x": JSONValue(touch.location.x), "y": JSONValue(touch.location.y),
                "t": touch.time.map { JSONValue($0) }, "touch": touch.finger == 0 ? nil : JSONValue(touch.finger),
                "pointer": touch.pointer == .finger ? nil : JSONValue(touch.pointer),
            ])
        }
    }
}
