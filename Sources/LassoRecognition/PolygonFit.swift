import LassoMaths

/// Straight sides fitted to an outline, and how corner-like and straight the outline is along them.
package struct PolygonFit {
    /// The corners, in view points.
    package let corners: Ring
    /// The samples that each side was fitted to.
    package let sides: [ClosedRange<Int>]
    package let error: Double
    /// The least and the mean share of a corner's turn that the ink makes right at that corner.
    let bluntest: Double
    let sharpness: Double
    /// The least turn at a corner, in radians.
    let slightestTurn: Double
    /// How far the sides bow outwards on average, and either way at most, as shares of their lengths.
    let bulge: Double
    let worstBow: Double
    /// The shortest side, as a share of the mean side.
    let shortestSide: Double

    /// A side's total least-squares line, heading the way that the outline runs.
    private struct Line {
        let point: Point
        let direction: Vector

        init(along side: ClosedRange<Int>, of outline: Outline, sums: RunningSums) {
            let scatter = sums.side(side.lowerBound, side.upperBound)
            let axis = scatter.spread.axis
            point = scatter.mean
            direction = axis.dot(outline[side.upperBound] - outline[side.lowerBound]) < 0 ? -axis : axis
        }

        func meeting(_ other: Line) -> Point {
            point + direction * ((other.point - point).cross(other.direction) / direction.cross(other.direction))
        }
    }

    /// Where two sides meet.
    private struct Corner {
        let point: Point
        /// In radians.
        let turn: Double
        /// The share of that turn which the ink makes right there.
        let sharpness: Double

        /// Sides that are nearly in line meet far from the ink. Beyond this, in radii, the ink's own point serves.
        private static let farthestMeeting: Double = 0.6
        /// A slighter turn than this, in radians, counts as this much, so that wobble cannot make it look sharp.
        private static let slightestTurn: Double = 0.3

        init(from before: Line, to after: Line, at sample: Int, of outline: Outline) {
            let inkTurn = (outline[sample - 1] - outline[sample - 3]).turn(
                to: outline[sample + 3] - outline[sample + 1])
            let meeting = before.meeting(after)
            point = meeting.distance(to: outline[sample]) < Self.farthestMeeting ? meeting : outline[sample]
            turn = abs(before.direction.turn(to: after.direction))
            sharpness = (abs(inkTurn) / max(turn, Self.slightestTurn)).clamped(to: 0...1)
        }
    }

    init(_ search: CornerSearch, of outline: Outline) {
        let sides = search.sides
        let lines = sides.map { Line(along: $0, of: outline, sums: search.sums) }
        let joints = sides.indices.map { index in
            Corner(
                from: lines[index == 0 ? lines.count - 1 : index - 1], to: lines[index], at: sides[index].lowerBound,
                of: outline)
        }
        let bows = sides.map { Self.bow(of: $0, in: outline) }
        let samples = Double(Outline.sampleCount)
        self.sides = sides
        corners = joints.map { outline.inView($0.point) }
        error = search.error
        bluntest = joints.reduce(1) { min($0, $1.sharpness) }
        sharpness = joints.sum { $0.sharpness } / Double(joints.count)
        slightestTurn = joints.reduce(.pi) { min($0, $1.turn) }
        bulge = sides.indices.sum { bows[$0] * Double(sides[$0].count - 1) } / samples
        worstBow = bows.reduce(0) { max($0, abs($1)) }
        shortestSide = Double(sides.reduce(Int.max) { min($0, $1.count) } - 1) * Double(sides.count) / samples
    }

    /// The mean distance of a side from its chord, outwards, leaving out the samples that round its corners.
    private static func bow(of side: ClosedRange<Int>, in outline: Outline) -> Double {
        guard side.count > 4 else { return 0 }
        let start = side.lowerBound + 1
        let end = side.upperBound - 1
        let chord = outline[end] - outline[start]
        let offsets = (start + 1..<end).sum { (outline[$0] - outline[start]).cross(chord) }
        return (offsets / Double(end - start) / max(chord.squaredLength, 1e-6)).clamped(to: -0.3...0.3)
    }
}

/// The best triangle, quadrilateral and figure of more sides for one outline.
package struct PolygonFits {
    package let triangle: PolygonFit
    let quadrilateral: PolygonFit
    let manySided: PolygonFit
    /// The error with the most corners: the hand's wobble, and any real curves.
    let finestError: Double

    /// A further corner must cut the error by this factor, counted above a floor for wobble that no corner explains.
    private static let gainPerCorner: Double = 1.16
    private static let errorFloor: Double = 0.012

    init(_ outline: Outline) {
        var search = CornerSearch(outline)
        while search.count > CornerSearch.mostCorners { search.dropCorner() }
        finestError = search.error
        var best = search
        var lowestScore = Double.infinity
        while search.count > 4 {
            let score = (search.error + Self.errorFloor) * pow(Self.gainPerCorner, Double(search.count))
            if score < lowestScore {
                best = search
                lowestScore = score
            }
            search.dropCorner()
        }
        manySided = PolygonFit(best, of: outline)
        quadrilateral = PolygonFit(search, of: outline)
        search.dropCorner()
        triangle = PolygonFit(search, of: outline)
    }
}
