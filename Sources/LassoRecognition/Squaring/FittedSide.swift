import LassoMaths

/// One straight side, as the points that it was fitted to and the way that it runs.
struct FittedSide {
    let scatter: Scatter
    var direction: Vector
    /// Where it begins if it is too near parallel with the side before to meet that.
    let start: Point

    /// Two sides meet within this many points of where the ink turned, or else not usefully.
    private static let farthestCorner: Double = 40

    init(_ points: [Point], from start: Point) {
        scatter = Scatter(points)
        let (axis, chord) = (scatter.spread.axis, points[points.count - 1] - points[0])
        direction = axis.dot(chord) < 0 ? -axis : axis
        self.start = start
    }

    fileprivate func corner(after previous: FittedSide) -> Point {
        let (here, there) = (scatter.mean, previous.scatter.mean)
        let corner = here + direction * ((there - here).cross(previous.direction) / direction.cross(previous.direction))
        return corner.distance(to: start) < Self.farthestCorner ? corner : start
    }
}

extension [FittedSide] {
    /// A corner within this many degrees of a right angle was meant to be one.
    private static let nearRight: Double = 13.5

    var corners: Ring { indices.map { self[$0].corner(after: self[cyclic: $0 - 1]) } }

    /// Returns these sides with each near-right corner made right, the nearest first. Sides that are thus tied
    /// together turn as one, to where they fit best.
    func squared() -> [FittedSide] {
        var (sides, groups) = (self, [Int](indices))
        func error(at corner: Int) -> Double {
            let turn = sides[cyclic: corner - 1].direction.turn(to: sides[corner].direction)
            return turn - (turn < 0 ? -.pi / 2 : .pi / 2)
        }
        while let corner = indices.filter({ groups[$0] != groups[cyclic: $0 - 1] }).min(by: {
            abs(error(at: $0)) < abs(error(at: $1))
        }),
            abs(error(at: corner)) < Self.nearRight.radians
        {
            let (joining, joined, turn) = (
                groups[corner], groups[cyclic: corner - 1], Vector(angle: -error(at: corner))
            )
            for index in indices where groups[index] == joining {
                sides[index].direction = sides[index].direction.rotated(by: turn)
                groups[index] = joined
            }
            sides.turnToFit(indices.filter { groups[$0] == joined })
        }
        return sides
    }

    /// Turns some sides, which are all parallel or square to each other, by the one angle that fits them best.
    mutating func turnToFit(_ members: [Int]) {
        let first = self[members[0]].direction
        let pooled = members.reduce(Spread(xx: 0, xy: 0, yy: 0)) { sum, index in
            let spread = self[index].scatter.spread
            return sum + (abs(self[index].direction.dot(first)) > 0.5 ? spread : spread.quarterTurned)
        }
        let turn = Vector(angle: first.turn(to: pooled.axis).remainder(dividingBy: .pi / 2))
        for index in members { self[index].direction = self[index].direction.rotated(by: turn) }
    }
}

extension [Point] {
    /// Returns this ring with its near-right corners made right, and as many corners as before.
    package var withRightAngles: Ring {
        let sides = indices.map { FittedSide([self[$0], self[cyclic: $0 + 1]], from: self[$0]) }
        let squared = sides.squared()
        return indices.map { index in
            let isUntouched = [index - 1, index].allSatisfy {
                squared[cyclic: $0].direction == sides[cyclic: $0].direction
            }
            return isUntouched ? self[index] : squared[index].corner(after: squared[cyclic: index - 1])
        }
    }

    /// How many of this ring's corners are right angles, but for rounding.
    package var rightAngleCount: Int {
        indices.count {
            abs((self[$0] - self[cyclic: $0 - 1]).direction.dot((self[cyclic: $0 + 1] - self[$0]).direction)) < 1e-6
        }
    }
}
