import LassoFormats
import LassoKit

/// Plays a trace with the lasso in hand, so that its outlines are repaired and never snapped.
struct TraceRepair: Sendable {
    let options: RepairJob.Options
    let overrides: TraceOverrides
    let conversion: Conversion?

    func product(of record: StoredRecord, at place: Place) throws -> Product {
        try Run.play(record.text, with: overrides) { trace in
            try trace.surface == .canvas
                ? product(of: trace, at: place, on: Point.self) : product(of: trace, at: place, on: Coordinate.self)
        }
    }

    private func product<P: Position>(of given: Trace, at place: Place, on _: P.Type) throws -> Product {
        let trace = given.replacingTools { $0 == .auto ? .lasso : $0 }
        var account = RepairAccount(
            format: options.report, place: trace.id ?? place.name, product: Product(isConversion: true))
        var replayer = try TraceReplayer<P>(trace)
        while let update = try replayer.step(showsPreviews: false) {
            if update.outcome?.reason == .selfCrossing {
                throw LassoError("\(NoOverlayReason.selfCrossing)", code: .invalidGeometry)
            }
            guard let outcome = update.outcome, outcome.overlay?.area != nil || outcome.reason == .noArea else {
                continue
            }
            let ink = try outcome.stroke.map(Projection(replayer.sketchpad.viewport).position)
            let report = outcome.repairReport ?? RepairReport(findings: [], areaBefore: 0, areaAfter: 0)
            try account.note(RepairReport(report), area: outcome.overlay?.area?.cut, given: [ink], on: P.surface)
        }
        let fitted = try replayer.sketchpad.model.fitted(to: options.budget)
        var product = account.product
        product.messages += options.budget.warnings(for: fitted.value)
        product.deviation = Length(value: fitted.deviation, surface: P.surface)
        guard options.report == nil else { return product }
        switch conversion {
        case nil: product.bytes = try fitted.value.documentLine(id: trace.id)
        case .wkt: product.append(fitted.value.wkt + "\n")
        default:
            product.features = try fitted.value.overlays.map {
                try StoredFeature(geoJSON: fitted.value.feature($0), line: 1)
            }
        }
        return product
    }
}
