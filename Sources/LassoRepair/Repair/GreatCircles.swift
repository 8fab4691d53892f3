import LassoMaths

/// Checks an area as MongoDB and BigQuery read it, with each edge a great circle, and adds the vertices that this needs.
///
/// Great circles are straight in a gnomonic projection, so validity in that plane is validity on the sphere.
struct GreatCircles {
    /// Puts a new vertex on the grid that the others are on.
    let round: (Point) -> Point

    private typealias Direction = Sphere.Direction

    /// A gnomonic plane is used up to 80° from its centre.
    private static let leastCosine: Double = cos(80.0.radians)
    /// An edge of under this many degrees lies wholly within the plane of one face of a cube.
    private static let longestEdge: Double = 24
    /// Nearer than this, in radians, whether two edges cross depends on the reader's rounding.
    private static let clearance: Double = 1e-12
    private static let mostRounds: Int = 100
    private static let mostHalvings: Int = 12

    /// The area with edges halved until their great circles cross nothing, or `nil` if that does not make it valid.
    func settled(_ given: PlanarArea) throws -> PlanarArea? {
        if try fault(in: given.polygons) == nil, given.rings.count == 1 { return given }
        var area = try given.noded()
        for _ in 0..<Self.mostRounds {
            guard let place = try fault(in: area.polygons) else {
                return area.rings.map(\.count) == given.rings.map(\.count) ? given : area
            }
            let finer = area.polygons.map { $0.map { halvingEdges(of: $0, near: place) } }
            guard finer != area.polygons, case .success(let valid) = try PlanarArea.validating(finer) else {
                return nil
            }
            area = valid
        }
        return nil
    }

    /// The area with edges halved until no great circle strays from its edge by over `tolerance` degrees.
    func densified(_ area: PlanarArea, tolerance: Double) -> [RawPolygon] {
        func vertices(from start: Point, before end: Point, depth: Int) -> [Point] {
            guard depth > 0, Self.bow(from: start, to: end) > tolerance else { return [start] }
            let middle = start.interpolated(to: end, at: 0.5)
            return vertices(from: start, before: middle, depth: depth - 1)
                + vertices(from: middle, before: end, depth: depth - 1)
        }
        return area.polygons.map { rings in
            rings.map { ring in
                zip(ring, ring.closed.dropFirst()).flatMap { vertices(from: $0, before: $1, depth: Self.mostHalvings) }
            }
        }
    }

    /// The farthest that any edge's great circle strays from it, in degrees.
    static func greatestBow(of area: PlanarArea) -> Double {
        area.rings.flatMap { zip($0, $0.closed.dropFirst()).map(bow) }.max() ?? 0
    }

    private static func bow(from start: Point, to end: Point) -> Double {
        isCut(start, end) ? 0 : Sphere.bow(from: start, to: end)
    }

    /// Halves the edges whose great circle strays from them far enough to reach a place.
    private func halvingEdges(of ring: Ring, near place: Point) -> Ring {
        let edges = zip(ring, ring.closed.dropFirst())
        return edges.flatMap { start, end -> [Point] in
            let middle = start.interpolated(to: end, at: 0.5)
            let reach = start.distance(to: end) > Self.longestEdge ? .infinity : 2 * Self.bow(from: start, to: end)
            return [start, end].distance(to: place) <= reach && !Self.isCut(start, end)
                ? [start, round(middle)] : [start]
        }.asRing
    }

    /// Returns a place at which some polygons are not valid on the sphere, or `nil` if they are valid.
    func fault(in polygons: [RawPolygon]) throws -> Point? {
        let box = Box(polygons.joined().joined())
        let plane = Plane(center: Sphere.direction(box.center))
        guard box.width < 180, polygons.joined().joined().allSatisfy(plane.shows) else {
            return try fault(inWide: Array(polygons.joined()))
        }
        switch try PlanarArea.validating(polygons.map { $0.map { $0.map(plane.project) } }) {
        case .failure(let fault): return plane.unproject(fault.location)
        case .success(let flat): return try flat.pinch(within: Self.clearance).map(plane.unproject)
        }
    }

    /// No one plane shows an area of half the world, so its edges are searched for crossings on each face of a cube.
    private func fault(inWide rings: [Ring]) throws -> Point? {
        let edges = rings.flatMap { zip($0, $0.closed.dropFirst()) }.filter { !Self.isCut($0, $1) }
        if let long = edges.first(where: { $0.distance(to: $1) > Self.longestEdge }) { return long.0 }
        for axis: Direction in [[1, 0, 0], [-1, 0, 0], [0, 1, 0], [0, -1, 0], [0, 0, 1], [0, 0, -1]] {
            let plane = Plane(center: axis)
            let shown = edges.filter { plane.shows($0) && plane.shows($1) }.map {
                [plane.project($0), plane.project($1)]
            }
            let places = try Crossings.of(shown)
            let vertices = Set(shown.joined())
            if let place = places.first(where: { !vertices.contains($0) }) { return plane.unproject(place) }
        }
        return nil
    }

    /// Whether an edge only cuts the area open, along the antimeridian or at a pole.
    private static func isCut(_ start: Point, _ end: Point) -> Bool {
        abs(start.x) == 180 && start.x == end.x || abs(start.y) == 90 && start.y == end.y
    }

    /// The gnomonic projection about one direction.
    private struct Plane {
        let center: Direction
        private let east: Direction
        private let north: Direction

        init(center: Direction) {
            let place = Sphere.degrees(center)
            self.center = center
            east = Sphere.direction(Point(x: place.x + 90, y: 0))
            north = Sphere.direction(Point(x: place.x, y: place.y + 90))
        }

        func shows(_ position: Point) -> Bool { (Sphere.direction(position) * center).sum() > leastCosine }

        func project(_ position: Point) -> Point {
            let ray = Sphere.direction(position)
            let depth = (ray * center).sum()
            return Point(x: (ray * east).sum() / depth, y: (ray * north).sum() / depth)
        }

        func unproject(_ point: Point) -> Point { Sphere.degrees(center + east * point.x + north * point.y) }
    }
}
