import LassoKit

extension Trace {
    /// The newest trace format that this release reads, and the one that it writes.
    public static let formatVersion: Int = 1

    /// Reads a file that holds one trace, in LassoKit's format or another recorder's.
    ///
    /// - Throws: A `LassoError` that names the event, if a trace is malformed; `LassoError.Code.newerVersion` if it is
    ///   of a later format.
    public init(json bytes: some Sequence<UInt8>) throws {
        let traces = try Self.all(inJSON: bytes)
        guard traces.count == 1 else { throw LassoError("expected one trace, found \(traces.count)") }
        self = traces[0]
    }

    /// Reads every trace in a file: one trace, an array of them, JSON Lines of them, or a bare array of events.
    ///
    /// It also reads UITouch dumps, Pointer Events logs, WebDriver and Appium actions, and Quick, Draw! lines.
    ///
    /// - Throws: A `LassoError` that names the event, if a trace is malformed; `LassoError.Code.newerVersion` if it is
    ///   of a later format.
    public static func all(inJSON bytes: some Sequence<UInt8>) throws -> [Trace] {
        var traces: [Trace] = []
        try RecordStream(bytes: bytes).forEachJSONRecord { traces.append(try Trace($0)) }
        return traces
    }

    package init(_ record: Record) throws {
        do {
            self = try JSONReader.read(record) { reader in
                reader.peek() == "["
                    ? Trace(events: try EventReader.events(from: &reader)) : try Self.read(from: &reader)
            }
        } catch let error as LassoError {
            // A later format may well have events that this release cannot read, and its version is the real cause.
            try locating("line \(record.line)") { try Self.check(version: (try? JSONValue(record))?["version"]) }
            throw error.place.first?.hasPrefix("line ") == true ? error : error.within("line \(record.line)")
        }
    }

    private static func read(from reader: inout JSONReader) throws -> Trace {
        var trace = Trace()
        var events = [TraceEvent]?.none
        var others = JSONObject()
        try reader.object { reader, key in
            switch key {
            case "events": events = try EventReader.events(from: &reader)
            case "version": try check(version: reader.value())
            case "id", "key_id": trace.id = try reader.value().scalarText
            case "label", "word": trace.label = try reader.value().scalarText
            case "tool": trace.tool = try reader.valueUnlessNull().map(DrawingTool.init) ?? .auto
            case "combine": trace.combine = try reader.valueUnlessNull()?.choice(as: "combine mode") ?? .separate
            case "viewport": trace.viewport = try reader.valueUnlessNull().map(Viewport.init)
            case "settings": trace.settings = try reader.valueUnlessNull().map(SketchSettings.init) ?? SketchSettings()
            case "drawing", "actions", "type": others.append(key.text, try reader.value())
            default: try reader.skipValue()
            }
        }
        trace.events = try events ?? foreignEvents(in: .object(others))
        return trace
    }

    private static func foreignEvents(in object: JSONValue) throws -> [TraceEvent] {
        if let drawing = object["drawing"] { return try QuickDraw.events(from: drawing) }
        if let actions = object["actions"] {
            return try ForeignEvents.events(from: object["type"] == nil ? actions.elements(named: "actions") : [object])
        }
        let isGeoJSON = object["type"]?.string.flatMap(GeoJSONType.init(named:)) != nil
        throw LassoError(isGeoJSON ? "this is GeoJSON, not a trace" : "\"events\" is missing, so this is not a trace")
    }

    private static func check(version: JSONValue?) throws {
        guard let version, version != .null, version.number != Double(formatVersion) else { return }
        throw LassoError(
            "version \(version.summary) is not one that this release reads; the newest is \(formatVersion)",
            code: .newerVersion)
    }
}

extension JSONReader {
    mutating func valueUnlessNull() throws -> JSONValue? {
        let value = try value()
        if case .null = value { return nil }
        return value
    }
}
