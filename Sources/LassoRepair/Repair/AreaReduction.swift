import LassoMaths

/// Simplifies and rounds one area, cut at the antimeridian, until it fits a budget.
struct AreaReduction {
    private let original: PlanarArea
    private let budget: GeometryBudget
    private let surface: Surface
    private let whole: PlanarArea
    private let plane: EvenPlane
    /// The area in one piece, in the plane where tolerances are the same each way.
    private let even: PlanarArea
    /// Simplifies `even`. It is left out where the area already fits, since it takes long to make.
    private let simplifier: CoverageSimplifier?

    /// Covering tolerances are tried in steps of this factor, down to this share of the area's size.
    private static let coveringStep: Double = 0.8
    private static let finestShare: Double = 1e-7
    /// One series of covers first joins the parts that lie within this many tolerances of each other.
    private static let gapPerTolerance: Double = 8
    private static let boxPositions: Int = 5
    /// Great circles may stray so far that a band of that width round the area is this share of it.
    private static let sphericalShare: Double = 0.002
    /// About a centimetre, in degrees.
    private static let negligibleBow: Double = 1e-7

    init(of original: PlanarArea, to budget: GeometryBudget, on surface: Surface) throws {
        self.original = original
        self.budget = budget
        self.surface = surface
        whole = surface.isMap ? try Antimeridian.gathered(original) : original
        plane = EvenPlane(near: whole.box.center, on: surface)
        even = try whole.mapped(plane.even)
        let isWithin = original.positionCount <= budget.maximumVertices ?? .max
        simplifier =
            isWithin && !budget.coversOriginal && !budget.isSpherical && budget.precision == nil
            ? nil : CoverageSimplifier([even], on: .canvas)
    }

    func result() throws -> PlanarArea {
        let fitted = try budget.coversOriginal ? smallestCover() : nearest()
        return try budget.isSpherical && surface.isMap ? trueOnSphere(fitted) : fitted
    }

    /// The area with the vertices that keep its great circles near its edges, or as many of them as the budget allows.
    private func trueOnSphere(_ fitted: PlanarArea) throws -> PlanarArea {
        let bow = GreatCircles.greatestBow(of: fitted)
        let circles = GreatCircles(round: budget.rounded)
        var tolerance = max(Self.sphericalShare * fitted.meanWidth / 2, cell / 2, Self.negligibleBow)
        guard bow > (budget.coversOriginal ? Self.negligibleBow : tolerance) else { return fitted }
        repeat {
            // A cover grows by as much as its great circles may then cut in.
            let margin = 1.1 * min(tolerance, bow) + roundingReach
            let finer = try GeometryBudget.unlessGEOSFails {
                let base = budget.coversOriginal ? try cut(Antimeridian.gathered(fitted).grown(by: margin)) : fitted
                return try rounded(PlanarArea(mending: circles.densified(base, tolerance: tolerance)))
            }
            if let finer, finer.positionCount <= budget.maximumVertices ?? .max,
                try !budget.coversOriginal || finer.covers(original)
            {
                return finer
            }
            tolerance *= 2
        } while tolerance < 2 * bow
        return fitted
    }

    /// Rounding moves a vertex by up to 0.71 of a cell, which a covering area must allow for.
    private var roundingReach: Double { 0.75 * cell }

    /// The side of the grid that positions are rounded to.
    private var cell: Double { budget.precision.map { pow(10, Double(-$0)) } ?? 0 }

    private func nearest() throws -> PlanarArea {
        try requireEnoughDecimals()
        return try budget.leastReduction(upTo: even.box.diagonal, count: \.positionCount) { tolerance in
            let simple = tolerance > 0 ? try simplifier?.simplified(tolerance: tolerance).first ?? even : even
            if let fitted = try finished(simple) { return fitted }
            // Where edges touch, only growing them together makes them safe on a sphere.
            return try budget.isSpherical && tolerance > 0 ? finished(simple.grown(by: tolerance)) : nil
        }
    }

    /// The smallest of a fixed series of covers that fits. A larger budget tries and admits all that a smaller one
    /// does, so its result is never larger.
    private func smallestCover() throws -> PlanarArea {
        let limit = budget.maximumVertices ?? .max / 4
        var best: PlanarArea?
        var smallest = Double.infinity
        var fewest = Int.max

        /// Keeps a candidate if it is the best so far, and gives its number of positions.
        @discardableResult
        func consider(_ candidate: @autoclosure () throws -> PlanarArea) throws -> Int {
            guard let fitted = try GeometryBudget.unlessGEOSFails({ try finished(candidate()) }) else { return 0 }
            let count = fitted.positionCount
            let size = surface.area(of: fitted.polygons)
            let isBetter = count <= limit ? size < smallest : best == nil && count < fewest
            guard isBetter, try fitted.covers(original) else { return count }
            if count <= limit {
                best = fitted
                smallest = size
            } else {
                fewest = count
            }
            return count
        }

        try consider(cover(of: even, tolerance: 0))
        if let best { return best }
        var groups = PartGroups(even.shellBoxes)
        repeat {
            try consider(.union(of: groups.boxes.map { try PlanarArea(mending: [[$0.expanded(by: cell).corners]]) }))
        } while Self.boxPositions * groups.boxes.count < limit && groups.split()
        let size = even.box.diagonal
        for bridgesGaps in even.rings.count > 1 ? [false, true] : [false] {
            var tolerance = size / 2
            while tolerance > Self.finestShare * size {
                let bridged =
                    bridgesGaps
                    ? try GeometryBudget.unlessGEOSFails {
                        try even.closing(gapsUpTo: Self.gapPerTolerance * tolerance)
                    } : even
                guard try consider(cover(of: bridged ?? even, tolerance: tolerance)) <= 2 * limit else { break }
                tolerance *= Self.coveringStep
            }
        }
        guard let best else { throw budget.refusal(fewest: fewest) }
        return best
    }

    private func cover(of area: PlanarArea, tolerance: Double) throws -> PlanarArea {
        let margin = 1.01 * tolerance + roundingReach
        guard margin > 0 else { return area }
        let simplifier = (area == even ? simplifier : nil) ?? CoverageSimplifier([area], on: .canvas)
        return try .union(of: simplifier.simplified(tolerance: tolerance).map { try $0.grown(by: margin) })
    }

    /// A simplified area back on its surface, rounded and checked; or `nil` if that leaves nothing to use.
    private func finished(_ simple: PlanarArea) throws -> PlanarArea? {
        try rounded(simple == even ? original : cut(simple.mapped(plane.restored)))
    }

    private func rounded(_ onSurface: PlanarArea) throws -> PlanarArea? {
        let rounded = try budget.precision.map(onSurface.rounded) ?? onSurface
        guard !rounded.isEmpty else { return nil }
        guard surface.isMap else { return rounded }
        if rounded.rings.contains(where: { Antimeridian.unwrapped(ring: $0) != $0 }) { return nil }
        guard budget.isSpherical else { return rounded }
        return try GreatCircles(round: budget.rounded).settled(rounded)
    }

    /// The area within the poles, and crossing the antimeridian only if the original did.
    private func cut(_ area: PlanarArea) throws -> PlanarArea {
        guard surface.isMap else { return area }
        let world = Box(x: -180, y: -90, width: whole.box.maxX > 180 ? 720 : 360, height: 180)
        return try Antimeridian.cut(
            world.union(area.box) == world ? area : area.intersection(PlanarArea(mending: [[world.corners]])))
    }

    private func requireEnoughDecimals() throws {
        guard let precision = budget.precision, try original.rounded(decimals: precision).isEmpty else { return }
        let enough = try (precision...15).first { try !original.rounded(decimals: $0).isEmpty }
        let advice = enough.map { "\($0) would do" } ?? "leave it unrounded"
        throw LassoError("no area is left at \(precision.counting("decimal")); \(advice)", code: .budgetNotMet)
    }
}
