// Written by `make calibrate-following`.

extension MatchingCosts {
    package static let fitted: MatchingCosts = MatchingCosts(
        hands: [
            Hand(
                free: 1.26141, onGuide: 0.05136, squaredDistance: 0.04897, drift: 0.38437,
                squaredDrift: 0.03817, detour: 0.1055, switching: 16.6165),
            Hand(
                free: 0.94689, onGuide: 0.42999, squaredDistance: 0.00945, drift: 1.17612,
                squaredDrift: 0.02272, detour: 0.41111, switching: 33.53673),
            Hand(
                free: 1.36058, onGuide: 0.68356, squaredDistance: 0.00232, drift: 0.49958,
                squaredDrift: 0.01555, detour: 0.13813, switching: 26.20086),
        ], freeTurn: 5.42868, freeWideTurn: 2.70775, turnEase: 0.3949,
        junction: 0.89883, shapeWeight: 0.29846, shapeMargin: 1.55321)
}
