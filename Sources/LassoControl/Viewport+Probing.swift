import LassoKit

extension Viewport {
    /// The viewport of a map view that can say which coordinate lies under a point.
    ///
    /// Where a pitched view shows the sky, the corners are taken from the part below it. The probe may answer `nil` for
    /// the sky, or any coordinate, as some maps do.
    ///
    /// - Throws: A refusal if no part of the view outlines the ground.
    public init(size: ViewSize, coordinateAt probe: (Point) -> Coordinate?) throws {
        var first: Result<Viewport, any Error>?
        for top in stride(from: 0, to: size.height, by: max(size.height / 16, 1)) {
            let ground = Box(x: 0, y: top, width: size.width, height: size.height - top)
            guard let corners = Corners(ground.corners.compactMap(probe)) else { continue }
            let part = ViewSize(width: ground.width, height: ground.height)
            let candidate = Result { try Viewport(size: part, corners: corners, origin: Point(x: 0, y: top)) }
            if let found = try? candidate.get(), found.agrees(with: probe) {
                self = found
                return
            }
            if (try? first?.get()) == nil { first = candidate }
        }
        // A globe agrees with no flat view, and the largest comes nearest to it.
        guard let first else { throw LassoError("the map shows no ground") }
        self = try first.get()
    }

    /// Whether its middle is where the map says, as it is not if a corner was in the sky.
    private func agrees(with probe: (Point) -> Coordinate?) -> Bool {
        guard let seen = probe(frame.center).flatMap(point(for:)) else { return false }
        return seen.distance(to: frame.center) < 1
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
