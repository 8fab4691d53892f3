import LassoKit

extension Update {
    /// One answer of `lasso live`, with only the keys that have something to say.
    ///
    /// - Parameter shown: The feedback before this update.
    package func json(after shown: Feedback, in model: OverlayModel<P>) -> JSONValue {
        func list<Item>(_ items: [Item], _ json: (Item) -> JSONValue) -> JSONValue? {
            items.isEmpty ? nil : .array(items.map(json))
        }
        var answer: JSONObject = [
            "removed": list(changes.removed, \.json),
            "updated": list(changes.updated) { model.feature($0, isForWriting: true) },
            "added": list(changes.added) { model.feature($0, isForWriting: true) },
            "preview": preview?.json, "outcome": outcome?.json,
            "warnings": list(warnings) { ["name": .string($0.name), "message": .string($0.description)] },
        ]
        for (new, old) in zip(feedback?.members ?? [], shown.members) where new.value != old.value {
            answer.append(new.key, new.value)
        }
        return .object(answer)
    }
}

extension JSONValue {
    /// View points, to a hundredth.
    package static func seen(_ points: [Point]) -> JSONValue { JSONValue(points.map { $0.rounded(decimals: 2) }) }

    package static func seen(_ paths: [[Point]]) -> JSONValue { .array(paths.map { seen($0) }) }
}

extension StrokePreview {
    package var json: JSONValue {
        ["points": JSONValue.seen(points), "startsOver": .bool(startsOver), "closed": .bool(isClosed)]
    }
}

extension Outcome {
    fileprivate var json: JSONValue {
        let others = alternatives.map(\.json)
        return .object([
            "name": .string(reason?.name ?? "overlay"), "message": reason.map { .string($0.description) },
            "id": overlay?.id.json, "followed": followed.isEmpty ? nil : JSONValue.seen(followed),
            "alternatives": others.isEmpty ? nil : .array(others),
        ])
    }
}

extension Alternative {
    package var json: JSONValue {
        let others = paths.filter { $0 != outline }
        return .object([
            "reading": JSONValue(reading), "outline": JSONValue.seen(outline),
            "otherRings": others.isEmpty ? nil : JSONValue.seen(others),
        ])
    }
}

extension Feedback {
    fileprivate var members: [JSONObject.Member] {
        let object: JSONObject = [
            "prediction": prediction?.json ?? .null,
            "selection": selectedIDs.isEmpty
                ? .null
                : .object([
                    "id": selection?.json, "ids": selection == nil ? .array(selectedIDs.map(\.json)) : nil,
                    "outline": JSONValue.seen(selectionOutline),
                ]),
            "guideLines": JSONValue.seen(guideLines),
            "handles": .array(
                handles.map { ["kind": JSONValue($0.kind), "point": JSONValue($0.point.rounded(decimals: 2))] }),
            "openOutline": JSONValue.seen(openOutline), "draft": JSONValue.seen(draft),
            "followed": JSONValue.seen(followed),
            "sides": .array(
                sides.map {
                    ["point": JSONValue($0.middle.rounded(decimals: 2)), "length": JSONValue(measure: $0.length)]
                }),
            "measure": measure.map {
                .object(["area": $0.area.map(JSONValue.init(measure:)), "length": JSONValue(measure: $0.length)])
            } ?? .null,
        ]
        return object.members
    }
}

extension Feedback.Prediction {
    fileprivate var json: JSONValue {
        .object([
            "shape": JSONValue(shape), "outline": JSONValue.seen(outline.first ?? []),
            "otherRings": outline.count > 1 ? JSONValue.seen(Array(outline.dropFirst())) : nil,
            "area": measure?.area.map(JSONValue.init(measure:)),
        ])
    }
}
