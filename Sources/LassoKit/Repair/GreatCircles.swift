import Foundation

/// Checks an area as MongoDB and BigQuery read it, with each edge a great circle, and adds the vertices that this needs.
///
/// Great circles are straight in a gnomonic projection, so validity in that plane is validity on the sphere.
struct GreatCircles {
    /// Puts a new vertex on the grid that the others are on.
    let round: (Point) -> Point

    private typealias Direction = SIMD3<Double>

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
        if try fault(in: given) == nil, given.rings.count == 1 { return given }
        var area = try given.noded()
        for _ in 0..<Self.mostRounds {
            guard let place = try fault(in: area) else {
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
        guard !isCut(start, end) else { return 0 }
        // Across the equator an edge bows both ways, so its middle alone can hide the bow.
        return [0.25, 0.5, 0.75].map { (share: Double) in
            let onCircle = degrees(direction(start) * (1 - share) + direction(end) * share)
            return [start, end].distance(
                to: Surface.map.nearestCopy(of: onCircle, to: start.interpolated(to: end, at: share)))
        }.max() ?? 0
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

    /// Where an area is not valid on the sphere, if it is not.
    private func fault(in area: PlanarArea) throws -> Point? {
        let plane = Plane(center: Self.direction(area.box.center))
        guard area.box.width < 180, area.polygons.joined().joined().allSatisfy(plane.shows) else {
            return try fault(inWide: area)
        }
        switch try PlanarArea.validating(area.polygons.map { $0.map { $0.map(plane.project) } }) {
        case .failure(let fault): return plane.unproject(fault.location)
        case .success(let flat): return try flat.pinch(within: Self.clearance).map(plane.unproject)
        }
    }

    /// No one plane shows an area of half the world, so its edges are searched for crossings on each face of a cube.
    private func fault(inWide area: PlanarArea) throws -> Point? {
        let edges = area.rings.flatMap { zip($0, $0.closed.dropFirst()) }.filter { !Self.isCut($0, $1) }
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

    private static func direction(_ degrees: Point) -> Direction {
        let longitude = (degrees.x == -180 ? 180 : degrees.x).radians
        let latitude = degrees.y.radians
        return [cos(latitude) * cos(longitude), cos(latitude) * sin(longitude), sin(latitude)]
    }

    private static func degrees(_ direction: Direction) -> Point {
        Point(
            x: atan2(direction.y, direction.x).degrees, y: atan2(direction.z, hypot(direction.x, direction.y)).degrees)
    }

    /// The gnomonic projection about one direction.
    private struct Plane {
        let center: Direction
        private let east: Direction
        private let north: Direction

        init(center: Direction) {
            let place = degrees(center)
            self.center = center
            east = direction(Point(x: place.x + 90, y: 0))
            north = direction(Point(x: place.x, y: place.y + 90))
        }

        func shows(_ position: Point) -> Bool { (direction(position) * center).sum() > leastCosine }

        func project(_ position: Point) -> Point {
            let ray = direction(position)
            let depth = (ray * center).sum()
            return Point(x: (ray * east).sum() / depth, y: (ray * north).sum() / depth)
        }

        func unproject(_ point: Point) -> Point { degrees(center + east * point.x + north * point.y) }
    }
}
