/// A stroke laid on the guides wherever it runs along them, and left as drawn elsewhere.
package struct Course {
    /// A closed course does not repeat its first position.
    package var path: [GroundPoint] = []
    /// The parts of it that lie on guides.
    package var stretches: [[GroundPoint]] = []
    /// The share of the stroke that those stand for.
    package var share: Double = 0
    /// How badly it explains the ink: the mean cost of a sample.
    package var cost: Double = 0

    package init(path: [GroundPoint] = [], stretches: [[GroundPoint]] = [], share: Double = 0, cost: Double = 0) {
        self.path = path
        self.stretches = stretches
        self.share = share
        self.cost = cost
    }
}
