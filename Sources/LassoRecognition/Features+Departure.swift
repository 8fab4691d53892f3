import LassoMaths

extension Features {
    /// The features of one reach along the lap. None is so short that it would tell one hand's tremor from another's.
    private struct Scale {
        let reach: Int
        let step: Feature
        let notch: Feature
        let ripple: Feature
        let inwardTurn: Feature
        let inwardTurning: Feature
    }

    private static let scales: [Scale] = [
        Scale(
            reach: 2, step: .shortStep, notch: .shortNotch, ripple: .shortRipple, inwardTurn: .shortInwardTurn,
            inwardTurning: .shortInwardTurning),
        Scale(
            reach: 4, step: .middleStep, notch: .middleNotch, ripple: .middleRipple, inwardTurn: .middleInwardTurn,
            inwardTurning: .middleInwardTurning),
        Scale(
            reach: 8, step: .longStep, notch: .longNotch, ripple: .longRipple, inwardTurn: .longInwardTurn,
            inwardTurning: .longInwardTurning),
    ]

    /// These features, with those of the ink's departure from one shape.
    package func adding(_ departure: Departure, of lap: Lap, from kind: ShapeKind) -> Features {
        var features = self
        let offsets = departure.offsets.map { $0 / lap.size }
        let tidy = offsets[lap.tidy]
        features[.isCircle] = kind == .circle ? 1 : 0
        features[.isTriangle] = kind == .triangle ? 1 : 0
        features[.isPolygon] = kind == .polygon ? 1 : 0
        features[.farthestDeparture] = log(departure.farthest / lap.size + 0.01)
        features[.farthestOutwards] = log(max(tidy.max() ?? 0, 0) + 0.01)
        features[.farthestInwards] = log(max(-(tidy.min() ?? 0), 0) + 0.01)
        features[.usualDeparture] = log(tidy.sum(of: abs) / Double(tidy.count) + 0.005)
        for scale in Self.scales { features.measure(offsets, of: lap, at: scale) }
        return features
    }

    private mutating func measure(_ offsets: [Double], of lap: Lap, at scale: Scale) {
        let middles = lap.tidy.dropFirst(scale.reach).dropLast(scale.reach)
        var greatestStep = 0.0
        var notches = Tally()
        var inwardTurns = Tally()
        for index in middles {
            let before = index - scale.reach
            let after = index + scale.reach
            greatestStep = max(greatestStep, abs(offsets[after] - offsets[before]))
            notches.add(abs(offsets[index] - (offsets[before] + offsets[after]) / 2))
            let arriving = lap.samples[index] - lap.samples[before]
            let leaving = lap.samples[after] - lap.samples[index]
            if lap.handedness * arriving.cross(leaving) < 0 { inwardTurns.add(abs(arriving.turn(to: leaving))) }
        }
        self[scale.step] = log(greatestStep + 0.01)
        self[scale.notch] = log(notches.greatest + 0.005)
        self[scale.ripple] = log(notches.sum / Double(middles.count) + 0.002)
        self[scale.inwardTurn] = log(inwardTurns.greatest + 0.1)
        self[scale.inwardTurning] = log(inwardTurns.sum / Double(middles.count) + 0.01)
    }
}

/// The sum and the greatest of some values that are never negative.
private struct Tally {
    private(set) var sum: Double = 0
    private(set) var greatest: Double = 0

    mutating func add(_ value: Double) {
        sum += value
        greatest = max(greatest, value)
    }
}
