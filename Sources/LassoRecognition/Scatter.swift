import LassoMaths

/// The weighted sums from which the mean and the spread of some points follow. Sums of runs subtract.
package struct Scatter {
    private(set) var weight: Double = 0
    private var sum: Vector = .zero
    private var squares: Spread = Spread(xx: 0, xy: 0, yy: 0)

    package init(_ points: some Sequence<Point> = []) {
        for point in points { add(point, weight: 1) }
    }

    package mutating func add(_ point: Point, weight: Double) {
        self.weight += weight
        sum = sum + point.asVector * weight
        squares = squares + Spread(of: point.asVector) * weight
    }

    package var mean: Point { (sum * (1 / weight)).asPoint }

    /// The sums of squares about the mean.
    package var spread: Spread { squares + Spread(of: sum) * (-1 / weight) }

    package static func - (whole: Scatter, part: Scatter) -> Scatter {
        var rest = whole
        rest.weight = whole.weight - part.weight
        rest.sum = whole.sum - part.sum
        rest.squares = whole.squares + part.squares * -1
        return rest
    }
}

/// A symmetric 2×2 matrix.
package struct Spread {
    var xx: Double
    var xy: Double
    var yy: Double

    private var halfDifference: Double { Vector(dx: (xx - yy) / 2, dy: xy).length }

    /// The greater eigenvalue: for points, their squared distances along their best line.
    package var along: Double { (xx + yy) / 2 + halfDifference }
    /// The lesser eigenvalue: for points, their squared distances from their best line.
    package var across: Double { max((xx + yy) / 2 - halfDifference, 0) }

    /// The unit eigenvector of `along`.
    package var axis: Vector {
        let axis = xx >= yy ? Vector(dx: along - yy, dy: xy) : Vector(dx: xy, dy: along - xx)
        return axis.squaredLength > 0 ? axis.direction : Vector(dx: 1, dy: 0)
    }

    var quarterTurned: Spread { Spread(xx: yy, xy: -xy, yy: xx) }

    package static func + (first: Spread, second: Spread) -> Spread {
        Spread(xx: first.xx + second.xx, xy: first.xy + second.xy, yy: first.yy + second.yy)
    }

    package static func * (spread: Spread, factor: Double) -> Spread {
        Spread(xx: spread.xx * factor, xy: spread.xy * factor, yy: spread.yy * factor)
    }
}

extension Spread {
    init(of vector: Vector) {
        self.init(xx: vector.dx * vector.dx, xy: vector.dx * vector.dy, yy: vector.dy * vector.dy)
    }
}
