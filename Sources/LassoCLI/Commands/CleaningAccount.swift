import LassoKit
import LassoRender

/// Tells what is wrong with a layer, or what cleaning did to it.
struct CleaningAccount<P: Position> {
    let input: Input
    let names: [String]
    /// The areas as repair left them.
    let given: [Area<P>]
    let invalidCount: Int

    /// The circles' names. Their indices follow those of the areas.
    var circleNames: [String] = []

    func list(of faults: [LayerCleaner<P>.Fault], asPoints: Bool) -> String {
        let names = names + circleNames
        let points = faults.map { fault in
            FaultPoint(
                subject: fault.areas.map { names[$0] }.joined(separator: " and "),
                fault: Self.words(for: fault),
                location: fault.location.planar)
        }
        return asPoints ? FaultPoint.collection(of: points.map { $0.feature(in: input) }) : points.map(\.line).joined()
    }

    func summary(of faults: [LayerCleaner<P>.Fault]) -> String {
        let kinds: [(LayerCleaner<P>.Fault.Kind, String)] = [
            (.overlap, "overlap"), (.gap, "narrow gap"), (.hairline, "hairline"), (.meantOverlap, "broad overlap"),
        ]
        let counts = kinds.map { kind, noun in (faults.count { $0.kind == kind }, noun) }.enumerated().filter {
            $0 < 2 || $1.0 > 0
        }
        return "\(given.count.counting("area")): " + counts.map { $1.0.counting($1.1) }.joined(separator: ", ")
            + (invalidCount > 0 ? "; \(invalidCount.grouped) invalid, which lasso repair --check lists" : "")
    }

    func warnings(of results: [LayerCleaner<P>.Result]) -> [String] {
        zip(names, results).compactMap { name, result in
            let place = "\(input.name): \(name): warning: "
            if let other = result.overlapped.first {
                let more = result.overlapped.count > 1 ? " and \((result.overlapped.count - 1).counting("other"))" : ""
                return place
                    + "it overlaps \(names[other])\(more) so broadly that this seems meant, and both keep that ground"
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

    private static func words(for fault: LayerCleaner<P>.Fault) -> String {
        let size = P.surface.storedText(area: fault.size)
        return switch fault.kind {
        case .overlap: "overlap of \(size)"
        case .gap: "gap of \(size)"
        case .hairline: "hairline between their edges"
        case .meantOverlap: "overlap of \(size), which cleaning leaves,"
        }
    }

    private static func change(lost: Double, gained: Double) -> String {
        // Each is a difference of large areas, so beside the other it may be only rounding.
        let texts = [lost, gained].map { P.surface.storedText(area: $0 < 1e-6 * max(lost, gained) ? 0 : $0) }
        return "lost \(texts[0]) and gained \(texts[1])"
    }
}
