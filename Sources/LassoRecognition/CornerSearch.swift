/// Splits an outline into straight sides: first many short ones, then one fewer at a time. This is bottom-up
/// segmentation (Keogh, Chu, Hart and Pazzani 2001), with the corners let settle after each merge.
struct CornerSearch {
    private struct Corner {
        var sample: Int
        /// The squared error of the side that starts here.
        var misfit: Double
        /// The error that dropping it would add.
        var saving: Double = 0
    }

    /// The most corners that a polygon is given.
    static let mostCorners: Int = 12
    /// The corners that settle after one is dropped, counted from its place: the nearest, the next, the nearest again.
    private static let settlingOrder: [Int] = [-1, 0, -2, 1, -1, 0]

    let sums: RunningSums
    /// Ascending, and less than a lap apart.
    private var corners: [Corner]

    init(_ outline: Outline) {
        let sums = RunningSums(outline)
        self.sums = sums
        corners = Array(count: Outline.sampleCount / 2) {
            Corner(sample: 2 * $0, misfit: sums.misfit(2 * $0, 2 * $0 + 2))
        }
        for index in corners.indices { weigh(index) }
    }

    var count: Int { corners.count }

    /// The samples of each side.
    var sides: [ClosedRange<Int>] { corners.indices.map { sample(at: $0)...sample(at: $0 + 1) } }

    /// The root mean square distance of the samples from their sides.
    var error: Double { (corners.sum { $0.misfit } / sums.totalWeight).squareRoot() }

    /// Drops the corner that matters least, and lets its neighbours settle.
    mutating func dropCorner() {
        var weakest = 0
        var leastSaving = Double.infinity
        for (index, corner) in corners.enumerated() where corner.saving < leastSaving {
            weakest = index
            leastSaving = corner.saving
        }
        corners.remove(at: weakest)
        let merged = wrapped(weakest - 1)
        corners[merged].misfit = sums.misfit(sample(at: merged), sample(at: merged + 1))
        let settles = count <= Self.mostCorners
        if settles {
            for offset in Self.settlingOrder { settle(wrapped(weakest + offset)) }
        }
        for offset in settles ? -2...1 : -1...0 { weigh(wrapped(weakest + offset)) }
    }

    private func wrapped(_ index: Int) -> Int { index < 0 ? index + count : index < count ? index : index - count }

    /// The sample at a corner, counting on past either end of the list.
    @inline(__always)
    private func sample(at index: Int) -> Int {
        if index < 0 { return corners[index + count].sample - Outline.sampleCount }
        return index < count ? corners[index].sample : corners[index - count].sample + Outline.sampleCount
    }

    private mutating func weigh(_ index: Int) {
        let merged = sums.misfit(sample(at: index - 1), sample(at: index + 1))
        corners[index].saving = merged - corners[wrapped(index - 1)].misfit - corners[index].misfit
    }

    /// Moves a corner along the outline for as long as its two sides fit better.
    private mutating func settle(_ index: Int) {
        let previous = wrapped(index - 1)
        let start = sample(at: index - 1)
        let end = sample(at: index + 1)
        let origin = corners[index].sample
        for step in stride(from: -1, through: 1, by: 2) where corners[index].sample == origin {
            while case let next = corners[index].sample + step, next > start + 1, next < end - 1 {
                let before = sums.misfit(start, next)
                let after = sums.misfit(next, end)
                guard before + after < corners[previous].misfit + corners[index].misfit else { break }
                corners[previous].misfit = before
                corners[index].misfit = after
                corners[index].sample = next
            }
        }
    }
}
