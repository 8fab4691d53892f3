import LassoKit

extension Viewport {
    /// The viewport of a map view that can say which coordinate lies under a point.
    ///
    /// Where a pitched view shows the sky, the corners are taken from the part below it.
    public init(size: ViewSize, coordinateAt probe: (Point) -> Coordinate?) throws {
        var failure: any Error = LassoError("the map shows no ground")
        for top in [0, 0.25, 0.5, 0.75].map({ $0 * size.height }) {
            let ground = Box(x: 0, y: top, width: size.width, height: size.height - top)
            guard let corners = Corners(ground.corners.compactMap(probe)) else { continue }
            do {
                let part = ViewSize(width: ground.width, height: ground.height)
                self = try Viewport(size: part, corners: corners, origin: Point(x: 0, y: top))
                return
            } catch {
                failure = error
            }
        }
        throw failure
    }

    /// The viewport of a picture that can only say where a coordinate appears. It is truest within `rect`.
    package init(size: ViewSize, near rect: MapRect, pointFor locate: (Coordinate) -> Point) throws {
        // Too small a square would magnify the picture's rounding, and too large a one would wrap round the world.
        let side = max(rect.width, rect.height).clamped(to: 2_000...MapPoint.worldSide / 8)
        let square = Box(x: rect.center.x - side / 2, y: rect.center.y - side / 2, width: side, height: side)
        let seen = square.corners.map { locate(MapPoint(x: $0.x, y: $0.y).coordinate) }
        let toSquare = Homography(width: side, height: side, to: (seen[0], seen[1], seen[2], seen[3])).inverse
        let corners = Box(x: 0, y: 0, width: size.width, height: size.height).corners.compactMap(toSquare.apply)
        guard let ground = Corners(corners.map { MapPoint(x: square.minX + $0.x, y: square.minY + $0.y).coordinate })
        else { throw LassoError("the picture reaches above the horizon") }
        try self.init(size: size, corners: ground)
    }
}
