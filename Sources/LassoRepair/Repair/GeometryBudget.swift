/// What a server will take: so many positions, of so many decimals.
///
/// ```swift
/// let small = try GeometryBudget(maximumVertices: 40, precision: 5).fit(area).value
/// ```
public struct GeometryBudget: Sendable, Hashable {
    /// Something that has been brought within a budget.
    public struct Fitted<Value: Sendable>: Sendable {
        /// What it has become.
        public let value: Value
        /// The farthest that any outline moved, in metres or points.
        public let deviation: Double

        package init(value: Value, deviation: Double) {
            self.value = value
            self.deviation = deviation
        }
    }

    /// The most positions in one feature, closing ones included, or `nil` for any number.
    public var maximumVertices: Int?
    /// The decimals that positions keep, from 0 to 15, or `nil` for all of them.
    public var precision: Int?
    /// Whether a simplified area must cover the original, so that a search with it misses nothing.
    public var coversOriginal: Bool = false

    /// Whether an area on a map must be valid, and the same to 0.5%, with its edges read as great circles, as MongoDB
    /// and BigQuery read them. Such servers may take an area that is over a hemisphere for its outside.
    public var isSpherical: Bool = false

    /// A budget that allows anything.
    public init() {}

    /// A budget with these limits. Each parameter is the property of its name.
    public init(
        maximumVertices: Int? = nil, precision: Int? = nil, coversOriginal: Bool = false, isSpherical: Bool = false
    ) {
        self.maximumVertices = maximumVertices
        self.precision = precision
        self.coversOriginal = coversOriginal
        self.isSpherical = isSpherical
    }

    package var isUnlimited: Bool { maximumVertices == nil && precision == nil && !isSpherical }

    /// What to tell of an area that a server on a sphere may turn inside out, if this is one.
    package func warning(forAreaOf size: Double, on surface: Surface) -> String? {
        guard isSpherical, surface.isMap, size > Self.hemisphere else { return nil }
        return "warning: it covers more than a hemisphere, so a server such as MongoDB may answer with its outside"
    }

    /// Half of the Earth, in m².
    private static let hemisphere: Double = 2.55e14

    /// The valid area nearest to `area` within this budget.
    ///
    /// The budget applies to ``Area/wrappedParts``.
    ///
    /// - Throws: ``LassoError/Code/budgetNotMet``, with a budget that would do.
    public func fit<P>(_ area: Area<P>) throws -> Fitted<Area<P>> {
        try validate()
        guard !area.isEmpty else { return Fitted(value: area, deviation: 0) }
        let fitted = try AreaReduction(of: area.cut, to: self, on: P.surface).result()
        let deviation = try Self.deviation(
            from: area.cut.rings.map(\.closed), to: fitted.rings.map(\.closed), on: P.surface)
        return Fitted(value: try Area(fitted), deviation: deviation)
    }

    /// Fits the paths of a polyline into the budget. They are already cut at the antimeridian.
    package func fit(paths: [[Point]], on surface: Surface) throws -> Fitted<[[Point]]> {
        try validate()
        let box = Box(paths.joined())
        let plane = EvenPlane(near: box.center, on: surface)
        func count(_ paths: [[Point]]) -> Int { paths.joined().count }
        let fitted = try leastReduction(upTo: box.diagonal, count: count) { tolerance in
            paths.map { path in
                let simple =
                    tolerance > 0 ? path.map(plane.even).simplified(tolerance: tolerance).map(plane.restored) : path
                return simple.map(rounded).withoutRepeats
            }.filter { $0.count > 1 }
        }
        guard !fitted.isEmpty else {
            throw LassoError(
                "at \((precision ?? 0).counting("decimal")) the line is a point; use more", code: .budgetNotMet)
        }
        return Fitted(value: fitted, deviation: try Self.deviation(from: paths, to: fitted, on: surface))
    }

    package func rounded(_ point: Point) -> Point { precision.map(point.rounded) ?? point }

    /// The result of the least tolerance that meets the vertex budget. `reduce` gives `nil` where it has no result.
    func leastReduction<Reduced>(upTo size: Double, count: (Reduced) -> Int, reduce: (Double) throws -> Reduced?) throws
        -> Reduced
    {
        var fewest = Int.max
        func attempt(_ tolerance: Double) throws -> Reduced? {
            guard let reduced = try Self.unlessGEOSFails({ try reduce(tolerance) }) else { return nil }
            fewest = min(fewest, count(reduced))
            return count(reduced) <= maximumVertices ?? .max ? reduced : nil
        }
        let (firstTolerance, bisections) = (max(size / 16_384, .leastNormalMagnitude), 6)
        var tooFine = 0.0
        var tolerance = 0.0
        while tolerance <= 2 * size {
            if var best = try attempt(tolerance) {
                for _ in 0..<bisections where tolerance > 0 {
                    let middle = (tooFine + tolerance) / 2
                    if let finer = try attempt(middle) {
                        best = finer
                        tolerance = middle
                    } else {
                        tooFine = middle
                    }
                }
                return best
            }
            (tooFine, tolerance) = (tolerance, max(2 * tolerance, firstTolerance))
        }
        throw refusal(fewest: fewest)
    }

    /// GEOS fails on the odd mitre, and another tolerance will do as well.
    static func unlessGEOSFails<Value>(_ attempt: () throws -> Value?) throws -> Value? {
        do {
            return try attempt()
        } catch let error as LassoError where error.code == .topologyFailure {
            return nil
        }
    }

    /// The error for a budget that nothing met, where the nearest miss had `fewest` positions.
    package func refusal(fewest: Int) -> LassoError {
        let wanted = maximumVertices.map { "has \($0) vertices or fewer" } ?? "was found"
        let advice = fewest < .max ? "\(fewest) would do" : "allow more decimals"
        return LassoError("no valid geometry \(wanted); \(advice)", code: .budgetNotMet)
    }

    package func validate() throws {
        try precision.map(Double.init)?.require("precision", in: 0...15)
        try maximumVertices.map(Double.init)?.require("the vertex budget", in: 1...1e12)
    }

    package static func deviation(from paths: [[Point]], to others: [[Point]], on surface: Surface) throws -> Double {
        guard paths != others else { return 0 }
        let middle = surface.box(enclosing: paths.map(Box.init)).center
        let unit = surface.unitLengths(near: middle)
        func measured(_ path: [Point]) -> [Point] {
            path.map { point in
                let turns = surface.isMap ? Antimeridian.turns(from: point.x, toward: middle.x) : 0
                return Point(x: (point.x + 360 * turns - middle.x) * unit.dx, y: (point.y - middle.y) * unit.dy)
            }
        }
        return try Deviation.between(paths.map(measured), and: others.map(measured))
    }
}
