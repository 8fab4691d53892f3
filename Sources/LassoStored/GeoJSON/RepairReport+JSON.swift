extension RepairReport {
    /// The members that stand for this report in a feature's `lasso` member.
    package var members: JSONObject {
        let faults = findings.map { finding -> JSONValue in
            .object([
                "reason": .string(finding.kind.fault), "location": JSONValue(finding.location),
                "repair": JSONValue(finding.kind),
            ])
        }
        return [
            "faults": .array(faults), "areaBefore": JSONValue(measure: areaBefore),
            "areaAfter": JSONValue(measure: areaAfter),
            "areaLost": areaLost + areaGained > 0 ? JSONValue(measure: areaLost) : nil,
            "areaGained": areaLost + areaGained > 0 ? JSONValue(measure: areaGained) : nil,
        ]
    }

    /// The members that `lasso repair` gives a feature's `lasso` member.
    package var summary: JSONObject {
        var summary: JSONObject = ["repairs": .array(kinds.map(JSONValue.init))]
        summary.append(contentsOf: members)
        return summary
    }

    /// The report in a `lasso` member, if it has one. Repairs that this release does not know are passed over.
    package init?(in member: JSONValue) throws {
        guard let faults = member["faults"]?.array else { return nil }
        let findings = try faults.compactMap { fault in
            try fault["repair"]?.string.flatMap(RepairKind.init(named:)).map {
                Finding($0, at: try Point(position: fault.required("location")))
            }
        }
        self.init(
            findings: findings, areaBefore: member["areaBefore"]?.number ?? 0,
            areaAfter: member["areaAfter"]?.number ?? 0)
        areaLost = member["areaLost"]?.number ?? 0
        areaGained = member["areaGained"]?.number ?? 0
    }
}

extension JSONValue {
    package init(measure: Double) { self.init(measure.asMeasure) }
}
