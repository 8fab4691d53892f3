/// The way between a view and what it shows: drawings are judged on one side and stored on the other.
package enum Projection: Sendable {
    /// A canvas, magnified and then moved.
    case canvas(scale: Double, offset: Vector)
    case map(MapLens)

    package static let plainCanvas: Projection = .canvas(scale: 1, offset: .zero)

    /// How far an edge that is straight in degrees may stray from the straight line in the view, in points.
    private static let flatness: Double = 0.4
    /// Readers take an edge of over 180° the short way, so none may be near that long.
    private static let longestEdgeDegrees: Double = 90
    /// A great circle may stray from an edge by this share of the area's mean width, which changes the area by 0.4% at most.
    private static let bowPerWidth: Double = 0.003
    /// No edge is halved for a great circle that strays by under this share of its length, as on edges of under 5 km.
    package static let negligibleBow: Double = 1e-4

    package init(_ viewport: Viewport?) { self = viewport?.projection ?? .plainCanvas }

    /// A flat view about `position` in which a point covers `pointSize` metres or canvas points.
    package init(around position: Point, pointSize: Double, on surface: Surface) {
        guard surface.isMap else {
            self = .canvas(scale: 1 / pointSize, offset: (.zero - position) * (1 / pointSize))
            return
        }
        let scale = pointSize / Mercator.metersPerMapPoint(atLatitude: position.y)
        self = .map(MapLens(center: Coordinate(planar: position), at: .zero, scale: scale, heading: 0))
    }

    package var surface: Surface { if case .map = self { .map } else { .canvas } }
    package var keepsShapes: Bool { if case .map(let lens) = self { lens.keepsShapes } else { true } }

    /// The metres, or canvas points, that a view point covers.
    package func pointSize(at point: Point) -> Double {
        switch self {
        case .canvas(let scale, _): 1 / scale
        case .map(let lens):
            lens.scale(at: point) * Mercator.metersPerMapPoint(atLatitude: lens.degrees(at: point)?.y ?? 0)
        }
    }

    /// The stored position under a view point.
    package func position(at point: Point) throws -> Point {
        switch self {
        case .canvas(let scale, let offset):
            let position = ((point.asVector - offset) * (1 / scale)).asPoint
            try surface.validate(position)
            return surface.tidied(position)
        case .map(let lens):
            guard let degrees = lens.degrees(at: point) else {
                throw LassoError("the drawing reaches above the horizon", code: .aboveHorizon)
            }
            try surface.validate(degrees)
            return surface.tidied(degrees)
        }
    }

    /// The stored form of a path, with the vertices that keep its edges where they were in the view.
    ///
    /// - Parameter bow: How far an edge's great circle may stray from it, in points.
    package func path(under viewPath: [Point], bow: Double = .infinity) throws -> [Point] {
        let positions = try viewPath.map(position)
        guard case .map(let lens) = self else { return positions.withoutRepeats }
        var path = Array(positions.prefix(1))
        path.reserveCapacity(positions.count)
        for index in viewPath.indices.dropFirst() {
            try extend(
                &path, to: positions[index], along: (viewPath[index - 1], viewPath[index]), through: lens, bow: bow,
                depth: 12)
        }
        return path.withoutRepeats
    }

    /// The stored form of an area, which means the same whether its edges are read as straight or as great circles.
    package func area(under viewPolygons: [RawPolygon]) throws -> PlanarArea {
        try PlanarArea(
            mending: viewPolygons.map { rings in
                let size = rings.enumerated().sum { abs($1.signedArea) * ($0 == 0 ? 1 : -1) }
                let bow = Self.bowPerWidth * 2 * size / rings.sum(of: \.perimeter)
                return try rings.map { try path(under: $0.closed, bow: bow) }
            })
    }

    /// The vertices that keep the edge between two positions straight in this view. They are the same either way round.
    package func densifyingVertices(between start: Point, and end: Point) throws -> [Point] {
        guard surface.isMap else { return [] }
        guard start.precedes(end) else {
            return start == end ? [] : try densifyingVertices(between: end, and: start).reversed()
        }
        let edge = viewPoints(for: [start, end])
        let inner = try path(under: edge, bow: Self.bowPerWidth * edge.length / 4).dropFirst().dropLast()
        return inner.map { surface.nearestCopy(of: $0, to: start.interpolated(to: end, at: 0.5)) }
    }

    private func extend(
        _ path: inout [Point], to end: Point, along edge: (Point, Point), through lens: MapLens, bow: Double, depth: Int
    ) throws {
        let start = path[path.count - 1]
        // Mercator bends an edge one way on each side of the equator, so its middle alone can hide the bend.
        func strays(at fraction: Double) -> Bool {
            let seen = lens.viewPoint(for: start.interpolated(to: end, at: fraction)) ?? edge.0
            return seen.squaredDistance(toSegment: edge.0, edge.1) > Self.flatness * Self.flatness
        }
        // The bend is under the edge's length times its latitudes' span in radians, which settles most edges at once.
        let mayBend = edge.0.distance(to: edge.1) * abs(end.y - start.y).radians > Self.flatness / 20
        func bows() -> Bool {
            // A great circle bows by under an eighth of the edge's length times its longitudes' span in radians.
            let allowed = max(bow, Self.negligibleBow * edge.0.distance(to: edge.1))
            guard edge.0.distance(to: edge.1) * abs(end.x - start.x).radians > 4 * allowed else { return false }
            return [0.3, 0.5, 0.7].contains { share in
                let seen = lens.viewPoint(for: Sphere.position(from: start, to: end, at: share)) ?? edge.0
                return [edge.0, edge.1].distance(to: seen) > allowed
            }
        }
        guard depth > 0,
            abs(end.x - start.x) > Self.longestEdgeDegrees || mayBend && (strays(at: 0.3) || strays(at: 0.7)) || bows()
        else { return path.append(end) }
        let middle = edge.0.interpolated(to: edge.1, at: 0.5)
        try extend(&path, to: position(at: middle), along: (edge.0, middle), through: lens, bow: bow, depth: depth - 1)
        try extend(&path, to: end, along: (middle, edge.1), through: lens, bow: bow, depth: depth - 1)
    }

    /// Where stored positions appear, in the copy of the world that puts `middle`, or their own middle, nearest.
    package func viewPoints(for positions: [Point], middle: Point? = nil) -> [Point] {
        switch self {
        case .canvas(let scale, let offset):
            return positions.map { ($0.asVector * scale + offset).asPoint }
        case .map(let lens):
            let turns = Antimeridian.turns(
                from: (middle ?? Box(positions).center).x, toward: lens.anchorCoordinate.longitude)
            return positions.compactMap { lens.viewPoint(for: Point(x: $0.x + 360 * turns, y: $0.y)) }
        }
    }

    /// Returns the view points for a path of positions, whose long edges are bent as the map bends them.
    package func viewPath(for path: [Point], middle: Point? = nil) -> [Point] {
        viewPoints(for: surface.isMap ? path.followingDegrees : path, middle: middle)
    }
}

extension [Point] {
    /// A path of degrees with enough vertices that straight Mercator lines follow its edges.
    package var followingDegrees: [Point] {
        densified { Int((Swift.min(abs($1.x - $0.x), abs($1.y - $0.y)) * 4).clamped(to: 0...63)) + 1 }
    }
}
