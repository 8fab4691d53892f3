/// The best place to join two loose ends: where they pass closest, without giving up much ink to get there.
///
/// It is a branch-and-bound search over pairs of samples, one from each end.
package struct Join {
    /// The ink given up at each end.
    private(set) var firstTrim: Double = 0
    private(set) var secondTrim: Double = 0
    /// The length of the join.
    package private(set) var gap: Double

    /// The longest join, as a share of the loop that it closes.
    package static let longestGapShare: Double = 0.3
    /// A point of ink given up must shorten the join by this many.
    static let trimCost: Double = 0.3
    /// Neighbouring samples are only so much nearer, so one test rules out a block of pairs this many to either side.
    private static let blockRadius: Int = 2

    /// - Parameters:
    ///   - first: Samples that lead inwards from one end.
    ///   - second: The same from the other end.
    ///   - step: The distance between samples.
    ///   - longest: No longer join is looked for.
    ///   - mostTrim: No join that gives up more ink is looked for.
    ///   - allows: Whether a join is acceptable, by the ink that it gives up and its length.
    init(
        between first: [Point], and second: [Point], step: Double, longest: Double = .infinity,
        mostTrim: Double = .infinity,
        allows: (_ trim: Double, _ gap: Double) -> Bool
    ) {
        gap = first[0].distance(to: second[0])
        var lowestCost = gap

        /// Whether a pair may beat the best so far, of those from these two samples up to `2 * radius` further on.
        @inline(__always)
        func mayWin(_ one: Int, _ other: Int, radius: Int) -> Bool {
            let affordable = lowestCost - Self.trimCost * Double(one + other) * step
            let reach = min(affordable, longest) + Double(2 * radius) * step
            let between = first[min(one + radius, first.count - 1)] - second[min(other + radius, second.count - 1)]
            return affordable > 0 && between.squaredLength < reach * reach
        }

        let block = 2 * Self.blockRadius + 1
        for row in stride(from: 0, to: first.count, by: block) {
            for column in stride(from: 0, to: second.count, by: block) {
                // Further along, the trim alone costs more than the best join.
                let leastTrim = Double(row + column) * step
                guard Self.trimCost * leastTrim < lowestCost, leastTrim <= mostTrim else { break }
                guard mayWin(row, column, radius: Self.blockRadius) else { continue }
                for one in row..<min(row + block, first.count) {
                    for other in column..<min(column + block, second.count) where mayWin(one, other, radius: 0) {
                        let trim = Double(one + other) * step
                        let length = first[one].distance(to: second[other])
                        guard trim <= mostTrim, allows(trim, length) else { continue }
                        firstTrim = Double(one) * step
                        secondTrim = Double(other) * step
                        gap = length
                        lowestCost = length + Self.trimCost * trim
                    }
                }
            }
        }
    }
}
