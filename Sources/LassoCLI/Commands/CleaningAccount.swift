import LassoKit
import LassoRender

/// Tells what is wrong with a layer, or what cleaning did to it.
struct CleaningAccount<P: Position> {
    let input: Input
    let names: [String]
    /// The areas as repair left them.
    let given: [Area<P>]
    let invalidCount: Int

    func list(of faults: [LayerCleaner<P>.Fault], asPoints: Bool) -> String {
        let points = faults.map { fault in
            FaultPoint(
                subject: fault.areas.map { names[$0] }.joined(separator: " and "),
                fault: "\(fault.isGap ? "gap" : "overlap") of \(P.surface.storedText(area: fault.size))",
                location: fault.location.planar)
        }
        return asPoints ? FaultPoint.collection(of: points.map { $0.feature(in: input) }) : points.map(\.line).joined()
    }

    func summary(of faults: [LayerCleaner<P>.Fault]) -> String {
        let gaps = faults.count(where: \.isGap)
        return
            "\(given.count.counting("area")): \((faults.count - gaps).counting("overlap")), \(gaps.counting("narrow gap"))"
            + (invalidCount > 0 ? "; \(invalidCount.grouped) invalid, which lasso repair --check lists" : "")
    }

    func warnings(of results: [LayerCleaner<P>.Result]) -> [String] {
        zip(names, results).compactMap { name, result in
            let place = "\(input.name): \(name): warning: "
            if result.isCovered {
                return place + "others hold all of its ground, so it stays as it was, and still overlaps them"
            }
            return result.isLargeChange
                ? place + "it \(Self.change(lost: result.areaLost, gained: result.areaGained)), so look at it" : nil
        }
    }

    func summary(of results: [LayerCleaner<P>.Result]) -> String {
        let changed = zip(given, results).count { $0 != $1.area }
        let opening =
            "\(given.count.counting("area")): "
            + (invalidCount > 0 ? "\(invalidCount.grouped) repaired, and then " : "")
        guard changed > 0 else { return opening + "none changed" }
        let vertices = [given, results.map(\.area)].map { $0.reduce(0) { $0 + $1.cut.positionCount }.grouped }
        let change = Self.change(lost: results.sum(of: \.areaLost), gained: results.sum(of: \.areaGained))
        return
            opening + "\(changed.grouped) changed, and \(change); \(vertices[0]) positions became \(vertices[1])"
    }

    private static func change(lost: Double, gained: Double) -> String {
        "lost \(P.surface.storedText(area: lost)) and gained \(P.surface.storedText(area: gained))"
    }
}
