import LassoKit
import LassoRender

/// What happened during a replay that the model does not keep, and the text that tells of both.
struct ReplayNotes {
    private(set) var reasons: [NoOverlayReason] = []
    private var warningCounts: [SketchWarning: Int] = [:]
    private var snaps: [OverlayID: Recognition] = [:]
    private var walks: [OverlayID: (size: Double, uncertainty: Double, leftOut: Int, unwalked: Double)] = [:]

    mutating func take<P>(_ update: Update<P>) {
        for warning in update.warnings { warningCounts[warning, default: 0] += 1 }
        guard let outcome = update.outcome else { return }
        if let reason = outcome.reason, reason != .outlineOpen, reason != .selected { reasons.append(reason) }
        if let overlay = outcome.overlay {
            snaps[overlay.id] = overlay.isSnapped ? outcome.recognition : nil
            walks[overlay.id] = outcome.walkReport.map { report in
                (
                    overlay.area?.size ?? 0, report.areaUncertainty, report.fixesLeftOut.count,
                    report.unwalkedStretches.sum { P.surface.length(of: $0.map(\.planar)) }
                )
            }
        }
    }

    var warnings: [String] {
        warningCounts.map { "warning: \($0)" + ($1 > 1 ? " (\($1.grouped) times)" : "") }.sorted()
    }

    func text<P>(for model: OverlayModel<P>, title: String, units: UnitSystem) throws -> String {
        var lines = ["\(title): \(model.count.counting("overlay"))\(try Self.total(of: model, in: units))"]
        for overlay in model.overlays {
            let confidence = (overlay.isSnapped ? snaps[overlay.id] : nil).map {
                " (\($0.confidence.percentage) sure, moved up to \($0.best.displacement.text(decimals: 0)) pt)"
            }
            let name = overlay.id.description + (overlay.title.map { " " + $0.quoted } ?? "")
            lines.append(
                "  \(name): " + ([overlay.noun + (confidence ?? "")] + overlay.facts(in: units)).joined(separator: ", ")
            )
            guard let walk = walks[overlay.id], P.surface.isMap else { continue }
            lines.append(
                "    walked: \(units.text(area: walk.size, plusOrMinus: walk.uncertainty)), fixes left out: \(walk.leftOut)"
                    + (walk.unwalked > 0 ? ", not walked: \(units.text(length: walk.unwalked))" : ""))
        }
        lines += reasons.uniqued().map { reason in
            "  \(reasons.count { $0 == reason }.counting("gesture")) left no overlay: \(reason)"
        }
        return lines.map { $0.printable + "\n" }.joined()
    }

    /// Tells of what was drawn, if anything was, and not of what it was drawn onto.
    static func caption<P>(for whole: OverlayModel<P>) throws -> String {
        var model = whole
        let received = whole.overlays.filter { $0.origin == .received }
        if received.count < whole.count { model.withdraw(received.map(\.id)) }
        let nouns = model.overlays.map(\.noun).uniqued()
        return try (nouns.isEmpty ? "no overlay" : nouns.joined(separator: ", ")) + total(of: model)
    }

    private static func total<P>(of model: OverlayModel<P>, in units: UnitSystem = .metric) throws -> String {
        guard let area = try model.totalSizeWithinLimits() else { return ", too tangled for a total area" }
        return area > 0 ? ", " + P.surface.text(area: area, in: units) : ""
    }
}
