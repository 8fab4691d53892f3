/// A stroke laid on the guides wherever it runs along them, and left as drawn elsewhere.
struct Course {
    /// Positions. A closed course does not repeat its first.
    var path: [Point] = []
    /// The parts of it that lie on guides.
    var stretches: [[Point]] = []
    /// The share of the stroke that those stand for.
    var share: Double = 0
    /// How badly it explains the ink: the mean cost of a sample.
    var cost: Double = 0
}
