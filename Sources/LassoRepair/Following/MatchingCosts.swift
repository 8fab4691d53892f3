/// What each way of reading a stroke costs, for one sample. Distances are in points, at the default `followDistance`.
package struct MatchingCosts: Sendable {
    /// The costs for one degree of care. A stroke is matched for each hand, and the cheapest wins.
    package struct Hand: Sendable {
        /// For ink that is left as drawn.
        package var free: Double
        /// For lying on a guide at all. A hastier hand pays more, since it could explain more.
        package var onGuide: Double
        /// For each square point between the sample and the guide.
        package var squaredDistance: Double
        /// For each point by which the offset from the guide changes in a step, and for its square. A real hand's
        /// offset is large but changes slowly, so this says more than the distance does.
        package var drift: Double
        package var squaredDrift: Double
        /// For each point by which a step along the guides differs in length from the ink's.
        package var detour: Double
        /// For joining or leaving the guides. It keeps a stroke that only passes a guide from sticking to it.
        package var switching: Double

        package init(
            free: Double, onGuide: Double, squaredDistance: Double, drift: Double, squaredDrift: Double, detour: Double,
            switching: Double
        ) {
            self.free = free
            self.onGuide = onGuide
            self.squaredDistance = squaredDistance
            self.drift = drift
            self.squaredDrift = squaredDrift
            self.detour = detour
            self.switching = switching
        }
    }

    package var hands: [Hand]
    /// For each radian that free ink turns: a bend that a guide explains is evidence for it.
    package var freeTurn: Double
    /// For each radian that free ink turns over a longer stretch, which the hand's own swerves do not reach.
    package var freeWideTurn: Double
    /// By how much a radian of turning eases a step's costs. Round a corner, even a steady offset changes direction.
    package var turnEase: Double
    /// For passing a junction. Among many streets, some way fits any ink.
    package var junction: Double
    /// A shape is fitted to the ink and the guides are not, so guides win at up to this much of its cost, plus a margin.
    package var shapeWeight: Double
    package var shapeMargin: Double

    /// A whole town's streets offer many more ways, so a way has to keep closer to the ink, and is left more readily.
    var amongRankedGuides: MatchingCosts {
        var costs = self
        costs.turnEase *= 2.25
        for index in hands.indices {
            costs.hands[index].squaredDistance *= 1.5
            costs.hands[index].squaredDrift *= 1.5
            costs.hands[index].switching /= 1.5
            if index == hands.count - 1 { costs.hands[index].onGuide /= 1.5 }
        }
        return costs
    }

    /// Returns the cost of passing from one link to another. Streets have junctions everywhere, so among those what
    /// counts is a change of rank, or a bend in a main road where the ink goes straight.
    ///
    /// - Parameter bend: The sine of the angle between the links.
    func junction(from left: GuideRank?, to entered: GuideRank?, bend: Double, inkTurn: Double) -> Double {
        let changeOfRank = left == entered ? 0.0 : 6
        return switch entered {
        case nil: changeOfRank + junction
        case .main: changeOfRank + 0.55 + 3 * bend * max(0, 1 - 0.7 * inkTurn)
        case .street, .path: changeOfRank + 0.35
        }
    }

    /// Whether guides explain some ink better than a shape does, given the mean cost of a sample for each.
    package func prefersGuides(costing guides: Double, toShapeCosting shape: Double) -> Bool {
        guides < shapeWeight * shape + shapeMargin
    }
}
