/// Sums over an outline's first *n* samples, twice round, so that fitting a line to any side is one subtraction.
struct RunningSums {
    private let sums: [Scatter]

    init(_ outline: Outline) {
        var running = Scatter()
        sums = Array(count: 2 * Outline.sampleCount + 1) { index in
            defer { running.add(outline[index], weight: outline.weights[index & (Outline.sampleCount - 1)]) }
            return running
        }
    }

    var totalWeight: Double { sums[Outline.sampleCount].weight }

    /// The sums of the samples from `start` through `end`.
    @inline(__always)
    func side(_ start: Int, _ end: Int) -> Scatter {
        let first = start & (Outline.sampleCount - 1)
        return sums[first &+ min(end &- start, Outline.sampleCount - 1) &+ 1] - sums[first]
    }

    /// The squared distances of a side's samples from their best line.
    @inline(__always)
    func misfit(_ start: Int, _ end: Int) -> Double { side(start, end).spread.across }
}
