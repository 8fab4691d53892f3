import LassoKit

extension SketchAction {
    /// The actions that are only a name.
    private static let plain: [String: SketchAction] = [
        "undo": .undo, "redo": .redo, "clear": .clear, "finish": .finish, "cancel": .cancel, "delete": .delete,
    ]

    init(_ json: JSONValue) throws {
        let name = try json.required("action")
        let isOnMap = json["units"]?.string != Surface.canvas.units
        switch name.string?.lowercased().filter({ !$0.isWhitespace }) ?? "" {
        case "tool":
            self = .select(
                tool: try json["tool"].map(DrawingTool.init), combine: try json["combine"]?.choice(as: "combine mode"))
        case "viewport": self = .viewport(try Viewport(json.required("viewport")))
        case "settings":
            let given = try json.required("settings")
            self.init(
                kind: .settings(
                    try SketchSettings(given),
                    fields: SketchSettings.Field.allCases.filter { given[$0.rawValue] != nil }))
        case "select":
            self = .selectOverlays(
                try json.list("ids", OverlayID.init(json:)) ?? json["id"].map { [try OverlayID(json: $0)] } ?? [])
        case "choose": self = .choose(try json.required("reading").choice(as: "reading"))
        case "model": self = try isOnMap ? .patch(ModelPatch<Coordinate>(json)) : .patch(ModelPatch<Point>(json))
        case "sync": self = try isOnMap ? .ledger(SyncLedger<Coordinate>(json)) : .ledger(SyncLedger<Point>(json))
        case "verdict": self = try isOnMap ? .verdict(Verdict<Coordinate>(json)) : .verdict(Verdict<Point>(json))
        case "guides":
            let paths = try json.list("paths") { try $0.path() } ?? []
            let ranks = try json.list("ranks") { $0 == .null ? nil : try $0.choice(as: "rank") as GuideRank }
            guard ranks?.count ?? paths.count == paths.count else { throw LassoError("ranks must be as many as paths") }
            self.init(kind: .guides(paths.indices.map { GuidePath(paths[$0], rank: ranks?[$0]) }))
        case "marks":
            self.init(kind: .marks(try json.list("marks", Mark.init) ?? [], of: try json["tool"].map(DrawingTool.init)))
        case "shape":
            let form = [SketchedShape.Form.area, .route, .taps].first { json[$0.rawValue] != nil } ?? .nothing
            self.init(kind: .shape(SketchedShape(form, points: try json[form.rawValue]?.path() ?? [])))
        case let word:
            guard name.number == nil else { throw LassoError.ambiguous("action", number: name) }
            guard let action = try Self.plain[word] ?? Command(named: word, from: json).map(SketchAction.init) else {
                throw LassoError.unknown(
                    "action", name.string ?? name.json,
                    among: ["tool", "viewport", "settings", "select", "choose"] + Self.plain.keys.sorted()
                        + Command.names)
            }
            self = action
        }
    }

    var json: JSONValue {
        func action(_ name: String?, _ members: JSONObject? = nil) -> JSONValue {
            .object(
                (members?.members ?? []).reduce(into: ["action": name.map(JSONValue.string)]) {
                    $0.append($1.key, $1.value)
                })
        }
        return switch kind {
        case .select(let tool, let combine):
            action("tool", ["tool": tool?.json, "combine": combine.map(JSONValue.init)])
        case .viewport(let viewport): action("viewport", ["viewport": JSONValue(viewport)])
        case .settings(let settings, let fields): action("settings", ["settings": settings.json(of: fields)])
        case .choose(let reading): action("choose", ["reading": JSONValue(reading)])
        case .command(let command): command.json
        case .selection(let ids):
            action("select", ids.count > 1 ? ["ids": .array(ids.map(\.json))] : ["id": ids.first?.json])
        case .patch(let patch): action("model", patch.onMap?.members ?? patch.onCanvas?.members)
        case .ledger(let ledger): action("sync", ledger.onMap?.members ?? ledger.onCanvas?.members)
        case .verdict(let verdict): action("verdict", verdict.onMap?.members ?? verdict.onCanvas?.members)
        case .guides(let paths):
            action(
                "guides",
                [
                    "paths": .array(paths.map { JSONValue($0.positions) }),
                    "ranks": paths.allSatisfy { $0.rank == nil }
                        ? nil : .array(paths.map { $0.rank.map(JSONValue.init) ?? .null }),
                ])
        case .shape(let shape):
            action("shape", [shape.form.rawValue: shape.form == .nothing ? nil : JSONValue(shape.points)])
        case .marks(let marks, let tool): action("marks", ["tool": tool?.json, "marks": .array(marks.map(\.json))])
        default: action(Self.plain.first { $0.value == self }?.key)
        }
    }
}

extension DrawingTool {
    /// It keeps an app's own names apart from those that later releases may add.
    private static let customPrefix: String = "app:"

    init(_ json: JSONValue) throws {
        if let name = json.string, name.hasPrefix(Self.customPrefix) {
            self.init(recordedAs: String(name.dropFirst(Self.customPrefix.count)))
        } else {
            self = try json.choice(as: "tool")
        }
    }

    var json: JSONValue { .string(isCustom ? Self.customPrefix + name : name) }
}
