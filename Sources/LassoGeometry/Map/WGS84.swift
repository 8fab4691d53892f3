import LassoMaths

/// Measures on the WGS 84 ellipsoid, for planar degrees joined by edges that are straight in degrees.
package enum WGS84 {
    private static let equatorialRadius: Double = 6_378_137
    private static let flattening: Double = 1 / 298.257_223_563
    private static let squaredEccentricity: Double = flattening * (2 - flattening)
    /// Over this many degrees of latitude, the ellipsoid's scale changes too little to move a measure by 0.01%.
    private static let finestStep: Double = 0.005

    /// Metres in a degree of longitude (`dx`) and of latitude (`dy`).
    static func metersPerDegree(atLatitude latitude: Double) -> Vector {
        let sine = sin(latitude.radians)
        let squash = 1 - squaredEccentricity * sine * sine
        let normalRadius = equatorialRadius / squash.squareRoot()
        let radii = Vector(
            dx: normalRadius * (1 - sine * sine).squareRoot(), dy: normalRadius * (1 - squaredEccentricity) / squash)
        return radii * (.pi / 180)
    }

    package static func length(of path: [Point]) -> Double {
        let fine = subdivided(path)
        return fine.indices.dropFirst().sum { index in
            let step = fine[index] - fine[index - 1]
            let scale = metersPerDegree(atLatitude: (fine[index].y + fine[index - 1].y) / 2)
            return Vector(dx: step.dx * scale.dx, dy: step.dy * scale.dy).length
        }
    }

    /// The sum of the areas under the ring's edges, on the ellipsoid's cylindrical equal-area plane.
    package static func signedArea(of ring: Ring) -> Double {
        guard var start = ring.last else { return 0 }
        // Heights count from the ring's own, so that a small ring keeps its precision.
        let heights = Heights(near: start.y)
        let base = heights.height(atLatitude: start.y)
        var startHeight = 0.0
        var area = 0.0
        for end in ring {
            let endHeight = heights.height(atLatitude: end.y) - base
            let isShort = abs(end.y - start.y) < finestStep
            let mean = isShort ? (startHeight + endHeight) / 2 : heights.mean(from: start.y, to: end.y) - base
            area += (start.x - end.x).radians * mean
            start = end
            startHeight = endHeight
        }
        return area * equatorialRadius * equatorialRadius * (1 - squaredEccentricity)
    }

    /// Heights on the equal-area plane, for latitudes that are mostly near one.
    private struct Heights {
        private let latitude: Double
        private let direction: Vector

        /// Within this many radians, the series below are exact to the last bit.
        private static let nearby: Double = 0.01

        init(near latitude: Double) {
            self.latitude = latitude
            direction = Vector(angle: latitude.radians)
        }

        /// The series of the authalic function: its next term is under 2e-11.
        func height(atLatitude latitude: Double) -> Double {
            let sine = sine(ofLatitude: latitude)
            let small = squaredEccentricity * sine * sine
            return sine * (1 + small * (2.0 / 3 + small * (3.0 / 5 + small * (4.0 / 7 + small * 5.0 / 9))))
        }

        /// Two-point Gauss–Legendre quadrature, in panels of at most two degrees.
        func mean(from start: Double, to end: Double) -> Double {
            let panels = Int((abs(end - start) / 2).clamped(to: 0...127)) + 1
            let width = (end - start) / Double(panels)
            let node = width / 12.0.squareRoot()
            let heights = (0..<panels).sum { panel in
                let middle = start + (Double(panel) + 0.5) * width
                return height(atLatitude: middle - node) + height(atLatitude: middle + node)
            }
            return heights / Double(2 * panels)
        }

        /// By the formula for the sine of a sum, since `sin` would be most of an area's cost.
        private func sine(ofLatitude other: Double) -> Double {
            let step = (other - latitude).radians
            guard abs(step) < Self.nearby else { return sin(other.radians) }
            let square = step * step
            let stepSine = step * (1 - square * (1.0 / 6 - square * (1.0 / 120)))
            let stepVersine = square * (1.0 / 2 - square * (1.0 / 24 - square * (1.0 / 720)))
            return direction.dy + (direction.dx * stepSine - direction.dy * stepVersine)
        }
    }

    /// The path in steps of no more than `finestStep`.
    private static func subdivided(_ path: [Point]) -> [Point] {
        path.densified { Int((abs($1.y - $0.y) / finestStep).clamped(to: 0...127)) + 1 }
    }

    /// Where a geodesic ends, by Vincenty's direct formula. `bearing` is in radians clockwise from north.
    package static func destination(from start: Point, bearing: Double, meters: Double) -> Point {

        let reduced = atan((1 - flattening) * tan(start.y.radians))
        let startArc = atan2(tan(reduced), cos(bearing))
        let sinAzimuth = cos(reduced) * sin(bearing)
        let series = ArcSeries(cosSquared: 1 - sinAzimuth * sinAzimuth)
        var arc = meters / series.metersPerRadian
        var middle = 0.0
        for _ in 0..<5 {
            middle = cos(2 * startArc + arc)
            arc = meters / series.metersPerRadian + series.correction(of: arc, middle: middle)
        }
        let north = sin(reduced) * cos(arc) + cos(reduced) * sin(arc) * cos(bearing)
        let across = sin(reduced) * sin(arc) - cos(reduced) * cos(arc) * cos(bearing)
        let turn = atan2(sin(arc) * sin(bearing), cos(reduced) * cos(arc) - sin(reduced) * sin(arc) * cos(bearing))
        let east = turn - longitudeLag(over: arc, middle: middle, sinAzimuth: sinAzimuth)
        return Point(x: start.x + east.degrees, y: atan2(north, (1 - flattening) * hypot(sinAzimuth, across)).degrees)
    }

    /// The shortest way between two positions, by Vincenty's inverse formula. `bearing` is as in `destination`.
    ///
    /// Between nearly opposite places the formula does not settle, and is then right to about 0.5%.
    package static func geodesic(from start: Point, to end: Point) -> (meters: Double, bearing: Double) {
        let from = Vector(angle: atan((1 - flattening) * tan(start.y.radians)))
        let to = Vector(angle: atan((1 - flattening) * tan(end.y.radians)))
        let east = (end.x - start.x).remainder(dividingBy: 360).radians
        var turn = east
        var (arc, middle, cosSquared) = (0.0, 0.0, 1.0)
        var heading = Vector.zero
        for _ in 0..<12 {
            heading = Vector(dx: from.dx * to.dy - from.dy * to.dx * cos(turn), dy: to.dx * sin(turn))
            arc = atan2(heading.length, from.dy * to.dy + from.dx * to.dx * cos(turn))
            guard heading.length > 0 else { break }
            let sinAzimuth = from.dx * to.dx * sin(turn) / heading.length
            cosSquared = 1 - sinAzimuth * sinAzimuth
            middle = cosSquared > 1e-15 ? cos(arc) - 2 * from.dy * to.dy / cosSquared : 0
            let next = east + longitudeLag(over: arc, middle: middle, sinAzimuth: sinAzimuth)
            if abs(next - turn) < 1e-14 { break }
            turn = next
        }
        let series = ArcSeries(cosSquared: cosSquared)
        return (series.metersPerRadian * (arc - series.correction(of: arc, middle: middle)), heading.angle)
    }

    /// How much less longitude a geodesic gains than its image on the auxiliary sphere, in radians.
    private static func longitudeLag(over arc: Double, middle: Double, sinAzimuth: Double) -> Double {
        let cosSquared = 1 - sinAzimuth * sinAzimuth
        let c = flattening / 16 * cosSquared * (4 + flattening * (4 - 3 * cosSquared))
        return (1 - c) * flattening * sinAzimuth
            * (arc + c * sin(arc) * (middle + c * cos(arc) * (2 * middle * middle - 1)))
    }

    /// Vincenty's series between a geodesic's length and its arc on the auxiliary sphere, with his letters.
    private struct ArcSeries {
        let metersPerRadian: Double
        private let b: Double

        init(cosSquared: Double) {
            let u = cosSquared * squaredEccentricity / (1 - squaredEccentricity)
            let a = 1 + u / 16_384 * (4_096 + u * (-768 + u * (320 - 175 * u)))
            metersPerRadian = equatorialRadius * (1 - flattening) * a
            b = u / 1_024 * (256 + u * (-128 + u * (74 - 47 * u)))
        }

        func correction(of arc: Double, middle: Double) -> Double {
            let last = b / 6 * middle * (4 * sin(arc) * sin(arc) - 3) * (4 * middle * middle - 3)
            return b * sin(arc) * (middle + b / 4 * (cos(arc) * (2 * middle * middle - 1) - last))
        }
    }
}
