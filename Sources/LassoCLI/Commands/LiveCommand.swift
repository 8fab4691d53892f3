import LassoFormats
import LassoKit

struct LiveCommand: Command {
    static let name: String = "live"
    static let operands: String = ""
    static let summary: String =
        "Answer each line of events at once, so that any program can use the engine through a pipe."
    static let options: [Option] =
        [.tool, .combine, .onto, .editable, GuideFile.option, GuideFile.kindsOption] + Option.placing
    static let examples: [String] = [#"echo '{"phase": "began", "x": 10, "y": 20}' | lasso live"#]

    private let arguments: Arguments
    private let overrides: TraceOverrides

    init(_ arguments: Arguments) throws {
        guard arguments.operands.isEmpty else { throw UsageError("live reads standard input, and takes no file") }
        try arguments.require(.onto, for: .editable)
        self.arguments = arguments
        overrides = try TraceOverrides(arguments)
    }

    func run(console: Console) throws {
        var loader = DrawingLoader(console: console)
        loader.pictures.origin = nil
        for input in arguments.files(.onto) { try loader.load(input) }
        let base = arguments.has(.editable) ? loader.drawing?.allEditable : loader.drawing
        let guides = try GuideFile(arguments, console: console)
        let output = Output(path: nil)
        var session: (any LiveSession)?
        var number = 0

        func open(_ given: Trace) throws -> any LiveSession {
            let trace = overrides.applied(to: given)
            return try trace.surface == .canvas
                ? Session<Point>(trace, base: base, guides: guides)
                : Session<Coordinate>(trace, base: base, guides: guides)
        }
        func answer(to line: [UInt8]?) throws -> JSONValue {
            guard let line else {
                throw LassoError.limit("one record", Limits.recordBytes >> 20, "MiB").within("line \(number)")
            }
            var stream = RecordStream(bytes: line)
            let record = Record(try stream.takeAll().bytes, line: number)
            guard !record.isBlank else { return [:] }
            if session == nil, let opening = try Self.opening(in: record) {
                session = try open(opening)
                return [:]
            }
            session = try session ?? open(Trace())
            return try session?.answer(to: record) ?? [:]
        }

        try Input("-").forEachLine { line in
            number += 1
            let reply: JSONValue
            do { reply = try answer(to: line) } catch { reply = ["error": .string("\(error)")] }
            try output.write(reply.line)
            return !output.isClosed
        }
    }

    /// The trace that a line opens, unless the line is an event.
    private static func opening(in record: Record) throws -> Trace? {
        let json = try JSONValue(record)
        guard json.object != nil, json["phase", "action", "x", "y"] == nil else { return nil }
        guard json["events"]?.array?.isEmpty ?? true else {
            throw LassoError("each event must be on a line of its own")
        }
        return try Trace(Record(json.setting("events", to: []).line[...], line: record.line))
    }
}

private protocol LiveSession: AnyObject {
    func answer(to line: Record) throws -> JSONValue
}

private final class Session<P: Position>: LiveSession {
    private var pad: Sketchpad<P>
    private var reader: EventReader = EventReader()

    init(_ opening: Trace, base: Drawing?, guides: GuideFile) throws {
        pad = try TraceReplayer(opening, onto: base?.model() ?? OverlayModel(), guides: guides.guides()).sketchpad
    }

    func answer(to line: Record) throws -> JSONValue {
        let shown = pad.feedback
        return try pad.take(reader.event(in: line)).json(after: shown, in: pad.model)
    }
}
