// Written by `make calibrate-following`.

extension MatchingCosts {
    package static let fitted: MatchingCosts = MatchingCosts(
        hands: [
            Hand(
                free: 1.27508, onGuide: 0.05015, squaredDistance: 0.06877, drift: 0.3439,
                squaredDrift: 0.01332, detour: 0.16945, switching: 13.26916),
            Hand(
                free: 1.27508, onGuide: 0.6465, squaredDistance: 0.00295, drift: 0.41197,
                squaredDrift: 0.00931, detour: 0.15289, switching: 29.39607),
            Hand(
                free: 1.27508, onGuide: 0.42482, squaredDistance: 0.00296, drift: 0.70059,
                squaredDrift: 0.02895, detour: 0.13652, switching: 30.83972),
        ], freeTurn: 4.65666, freeWideTurn: 1.88214, turnEase: 0.58053,
        junction: 0.94077, shapeWeight: 0.20003, shapeMargin: 1.69785)
}
