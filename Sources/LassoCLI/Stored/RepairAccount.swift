import LassoFormats
import LassoKit
import LassoRender

/// Tells what became of one record's polygons: in counts, warnings, a list of faults or a picture.
struct RepairAccount {
    enum Verdict: String, CaseIterable {
        case valid = "valid"
        case repaired = "repaired"
        case empty = "with no area"
    }

    /// `text` lists the faults, and a picture shows them.
    let format: Format?
    let place: String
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

    mutating func note(_ polygon: RepairedPolygon, budget: GeometryBudget) throws {
        if budget.isSpherical, let warning = budget.warning(forAreaOf: polygon.size, on: polygon.surface) {
            product.messages.append("\(place): \(warning)")
        }
        product.deviation.raise(to: polygon.deviation.map { Length(value: $0, surface: polygon.surface) })
        try note(polygon.report, area: polygon.area, given: polygon.given.joined().map(\.closed), on: polygon.surface)
    }

    mutating func note(
        _ report: RepairReport<Point>, area: PlanarArea?, given: @autoclosure () -> [[Point]], on surface: Surface
    ) throws {
        let faults = report.faults
        let verdict: Verdict = area == nil && !given().isEmpty ? .empty : faults.isEmpty ? .valid : .repaired
        product.tallies += [.polygon(verdict)] + report.kinds.map(Tally.repair)
        if format == .text {
            product.faults += faults.map { FaultPoint(subject: place, fault: $0.kind.fault, location: $0.location) }
            if verdict == .empty, faults.isEmpty {
                product.faults.append(
                    FaultPoint(subject: place, fault: "it has no area", location: given().joined().first ?? .zero))
            }
            product.hasFailed = product.hasFailed || verdict != .valid
        } else if verdict == .empty {
            product.messages.append("\(place): warning: it has no area, so it has no geometry now")
        } else if report.isLargeChange || report.kinds.contains(.absorbedPart) {
            let (lost, gained) = (
                surface.storedText(area: report.areaLost), surface.storedText(area: report.areaGained)
            )
            let doubts: [RepairKind] = [.absorbedPart, .promotedHole, .recutHoles, .renestedRing]
            let advice =
                doubts.first(where: report.kinds.contains).map { "\($0.fault), so look at it" }
                ?? "--policy minimal would keep it as it ran"
            product.messages.append("\(place): warning: repair lost \(lost) and gained \(gained); \(advice)")
        }
        guard format?.isPicture == true else { return }
        let captions = [
            place, report.kinds.isEmpty ? verdict.rawValue : report.kinds.map(\.name).joined(separator: ", "),
        ]
        func panel<P: Position>(on _: P.Type) throws -> ContactSheet.Panel {
            ContactSheet.Panel(
                before: given(), after: try area.map(Area<P>.init), faults: faults.map(\.location), captions: captions)
        }
        product.panels.append(try surface.isMap ? panel(on: Coordinate.self) : panel(on: Point.self))
    }
}
