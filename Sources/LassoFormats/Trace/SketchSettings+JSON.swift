import LassoKit

extension SketchSettings {
    package init(_ json: JSONValue) throws {
        self.init()
        try locating("settings") {
            guard json.object != nil else { throw LassoError("it must be an object, not \(json.summary)") }
            for field in Field.allCases { try json[field.rawValue].map { try set(field, to: $0) } }
            try validate()
        }
    }

    /// The settings' JSON, with only these fields.
    func json(of fields: [Field]) -> JSONValue {
        .object(fields.reduce(into: [:]) { $0.append($1.rawValue, value(of: $1)) })
    }

    private mutating func set(_ field: Field, to value: JSONValue) throws {
        func number() throws -> Double { try value.finiteNumber(named: field.rawValue) }
        switch field {
        case .snap: snapping.shapes = Set(try value.elements(named: "snap").map { try $0.choice(as: "shape") })
        case .repair: repair.policy = try value.choice(as: "repair policy")
        case .snapWhen: snapping.moment = try value.choice(as: "snapWhen")
        case .simplifyTolerance: simplifyTolerance = try number()
        case .minimumConfidence: snapping.minimumConfidence = try number()
        case .levelingAngle: snapping.levelingAngle = try number()
        case .wobble: repair.wobble = try number()
        case .joinInterval: joinInterval = try number()
        case .joinDistance: joinDistance = try number()
        case .followDistance: followDistance = try number()
        case .followsOverlays: followsOverlays = value.isTrue
        case .reach: reach = try number()
        case .preciseReach: preciseReach = try number()
        case .combinesEditable: combinesEditable = value.isTrue
        case .allowsMoving: allowsMoving = value.isTrue
        case .keepsEdgesShared: keepsEdgesShared = value.isTrue
        case .snapsToRightAngles: snapsToRightAngles = value.isTrue
        case .expects: snapping.expects = try value.choice(as: "expectation")
        case .predicts: predicts = value.isTrue
        case .joinsAlongGuides: joinsAlongGuides = value.isTrue
        }
    }

    private func value(of field: Field) -> JSONValue {
        switch field {
        case .snap: .array(ShapeKind.allCases.filter(snapping.shapes.contains).map(JSONValue.init))
        case .repair: JSONValue(repair.policy)
        case .snapWhen: JSONValue(snapping.moment)
        case .simplifyTolerance: JSONValue(simplifyTolerance)
        case .minimumConfidence: JSONValue(snapping.minimumConfidence)
        case .levelingAngle: JSONValue(snapping.levelingAngle)
        case .wobble: JSONValue(repair.wobble)
        case .joinInterval: JSONValue(joinInterval)
        case .joinDistance: JSONValue(joinDistance)
        case .followDistance: JSONValue(followDistance)
        case .followsOverlays: .bool(followsOverlays)
        case .reach: JSONValue(reach)
        case .preciseReach: JSONValue(preciseReach)
        case .combinesEditable: .bool(combinesEditable)
        case .allowsMoving: .bool(allowsMoving)
        case .keepsEdgesShared: .bool(keepsEdgesShared)
        case .snapsToRightAngles: .bool(snapsToRightAngles)
        case .expects: JSONValue(snapping.expects)
        case .predicts: .bool(predicts)
        case .joinsAlongGuides: .bool(joinsAlongGuides)
        }
    }
}

extension JSONValue {
    package init(_ settings: SketchSettings) { self = settings.json(of: SketchSettings.Field.allCases) }
}
