import LassoFormats
import LassoKit
import LassoRender

/// Tells what became of each polygon: in counts, warnings, a list of faults or a picture.
struct RepairAccount {
    enum Verdict: String, CaseIterable {
        case valid = "valid"
        case repaired = "repaired"
        case empty = "with no area"
    }

    /// `text` lists the faults.
    let format: Format
    /// Whether the areas are only gathered, for `lasso clean`.
    var isSurvey: Bool = false
    /// The system that the record names, if its areas are gathered.
    var reference: ReferenceSystem?
    var product: Product = Product()

    /// The last line of a run.
    static func summary(of run: Run, isCheck: Bool) -> String {
        let verdicts = Verdict.allCases.compactMap { verdict in
            run.tallies[.polygon(verdict)].map { (verdict: verdict, count: $0) }
        }
        let counts = verdicts.map { "\($1.grouped) \($0 == .repaired && isCheck ? "invalid" : $0.rawValue)" }
        let repairs = RepairKind.allCases.compactMap { kind in
            run.tallies[.repair(kind)].map { "\(kind) \($0.grouped)" }
        }
        return verdicts.reduce(0) { $0 + $1.count }.counting("polygon")
            + (counts.isEmpty ? "" : ": " + counts.joined(separator: ", "))
            + (repairs.isEmpty ? "" : " (\(repairs.joined(separator: ", ")))")
            + (run.largestDeviation.map { "; largest deviation \($0.text)" } ?? "")
    }

    mutating func note<P>(_ repair: GeometryRepair<P>, line: Int) {
        for refusal in repair.refusals { product.fail("line \(line): \(refusal)") }
        product.messages += repair.warnings.map { "line \(line): \($0)" }
        for item in repair.cases {
            var name: String { "line \(line)" + (item.name.map { ", " + $0 } ?? "") }
            if isSurvey {
                let wasInvalid = !item.report.faults.isEmpty
                product.members.append(
                    LayerMember(name: name, area: item.area, wasInvalid: wasInvalid, reference: reference))
                continue
            }
            if item.tookShortWay {
                product.messages.append(
                    "\(name): warning: an edge of over 180° was taken across the antimeridian; give --long-edges if it goes the long way"
                )
            }
            product.deviation.raise(to: item.deviation.map { Length(value: $0, surface: P.surface) })
            note(item.report, area: item.area, given: item.given.joined().map(\.closed), name: name)
        }
    }

    mutating func note<P>(
        _ report: RepairReport<P>, area: Area<P>?, given: @autoclosure () -> [[Point]], name: @autoclosure () -> String
    ) {
        let faults = report.faults
        let verdict: Verdict = area == nil && !given().isEmpty ? .empty : faults.isEmpty ? .valid : .repaired
        product.tallies += [.polygon(verdict)] + report.kinds.map(Tally.repair)
        if format == .text {
            for fault in faults {
                let point = FaultPoint(subject: name(), fault: fault.kind.fault, location: fault.location)
                product.faults.append(point)
                product.append(point.line)
            }
            if verdict == .empty, faults.isEmpty {
                product.append("\(name()): it has no area\n")
                product.faults += given().joined().prefix(1).map {
                    FaultPoint(subject: name(), fault: "it has no area", location: $0)
                }
            }
            product.hasFailed = product.hasFailed || verdict != .valid
        } else if verdict == .empty {
            product.messages.append("\(name()): warning: it has no area, so it has no geometry now")
        } else if report.isLargeChange || report.kinds.contains(.absorbedPart) {
            let lost = P.surface.text(area: report.areaLost)
            let gained = P.surface.text(area: report.areaGained)
            let doubts: [RepairKind] = [.absorbedPart, .promotedHole, .recutHoles, .renestedRing]
            let advice =
                doubts.first(where: report.kinds.contains).map { "\($0.fault), so look at it" }
                ?? "--policy minimal would keep it as it ran"
            product.messages.append("\(name()): warning: repair lost \(lost) and gained \(gained); \(advice)")
        }
        guard format.isPicture else { return }
        let captions = [
            name(), report.kinds.isEmpty ? verdict.rawValue : report.kinds.map(\.name).joined(separator: ", "),
        ]
        product.panels.append(
            ContactSheet.Panel(before: given(), after: area, faults: faults.map(\.location), captions: captions))
    }
}
