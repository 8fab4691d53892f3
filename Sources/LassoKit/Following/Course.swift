/// A stroke laid on the guides wherever it runs along them, and left as drawn elsewhere.
struct Course {
    /// A closed course does not repeat its first position.
    var path: [GroundPoint] = []
    /// The parts of it that lie on guides.
    var stretches: [[GroundPoint]] = []
    /// The share of the stroke that those stand for.
    var share: Double = 0
    /// How badly it explains the ink: the mean cost of a sample.
    var cost: Double = 0
}
