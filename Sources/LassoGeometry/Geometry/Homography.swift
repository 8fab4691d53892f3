/// A projective map of the plane: what a tilted camera does to flat ground.
package struct Homography: Sendable, Hashable {
    private typealias Row = SIMD3<Double>

    private let xRow: Row
    private let yRow: Row
    private let depthRow: Row

    private init(_ xRow: Row, _ yRow: Row, _ depthRow: Row) {
        self.xRow = xRow
        self.yRow = yRow
        self.depthRow = depthRow
    }

    /// The affine map that takes the origin to `origin` and the unit steps to `xAxis` and `yAxis`.
    package init(origin: Point, xAxis: Vector, yAxis: Vector) {
        self.init([xAxis.dx, yAxis.dx, origin.x], [xAxis.dy, yAxis.dy, origin.y], [0, 0, 1])
    }

    /// The map from a rectangle at the origin to four corners, given from the top left round by the top right.
    package init(width: Double, height: Double, to corners: (Point, Point, Point, Point)) {
        let (topLeft, topRight, bottomRight, bottomLeft) = corners
        let right = topRight - bottomRight
        let bottom = bottomLeft - bottomRight
        let skew = (topLeft - topRight) + (bottomRight - bottomLeft)
        let acrossTilt = skew.cross(bottom) / right.cross(bottom)
        let downTilt = right.cross(skew) / right.cross(bottom)
        let across = (topRight - topLeft) + topRight.asVector * acrossTilt
        let down = (bottomLeft - topLeft) + bottomLeft.asVector * downTilt
        let perPoint: Row = [1 / width, 1 / height, 1]
        self.init(
            [across.dx, down.dx, topLeft.x] * perPoint, [across.dy, down.dy, topLeft.y] * perPoint,
            [acrossTilt, downTilt, 1] * perPoint)
    }

    /// Where a point goes, or `nil` if it lies on or beyond the horizon.
    package func apply(to point: Point) -> Point? {
        let given: Row = [point.x, point.y, 1]
        let depth = (depthRow * given).sum()
        guard depth > 1e-9 else { return nil }
        return Point(x: (xRow * given).sum() / depth, y: (yRow * given).sum() / depth)
    }

    /// This map, for the other side of the horizon.
    var turnedRound: Homography { Homography(-xRow, -yRow, -depthRow) }

    package var inverse: Homography {
        let columns = (Self.cross(yRow, depthRow), Self.cross(depthRow, xRow), Self.cross(xRow, yRow))
        let determinant = (xRow * columns.0).sum()
        func row(_ index: Int) -> Row { [columns.0[index], columns.1[index], columns.2[index]] / determinant }
        return Homography(row(0), row(1), row(2))
    }

    private static func cross(_ first: Row, _ second: Row) -> Row {
        [
            first.y * second.z - first.z * second.y, first.z * second.x - first.x * second.z,
            first.x * second.y - first.y * second.x,
        ]
    }
}
