/// The arithmetic of a viewport: view points to unwrapped degrees, and back.
///
/// It is an object only because it is large, and goes wherever a viewport does.
package final class MapLens: Sendable {
    /// The map point that the homographies count from, so that a street keeps its precision on the whole world.
    private let anchor: Point
    private let viewOrigin: Point
    private let toGround: Homography
    private let toView: Homography
    /// Whether what is round in the view is round on the map, as it is with no pitch.
    package let keepsShapes: Bool

    /// Under the first, a circle on the screen is a circle on the map. Under the second, a view is taken not to be pitched.
    private static let faithfulDistortion: Double = 0.002
    private static let flatDistortion: Double = 0.02

    /// A flat view with `center` under `point`, and `scale` map points to a view point.
    package init(center: Coordinate, at point: Point, scale: Double, heading: Double) {
        let right = Vector(angle: heading.radians) * scale
        anchor = Mercator.project(center.normalized.planar)
        viewOrigin = point
        keepsShapes = true
        toGround = Homography(origin: .zero, xAxis: right, yAxis: right.perpendicular)
        toView = toGround.inverse
    }

    init(corners: Corners<Coordinate>, size: ViewSize, origin: Point) throws {
        let degrees = corners.all.map(\.normalized.planar)
        let allOnGround = Self.quad(under: degrees, size: size)
        let quad = allOnGround ?? Antimeridian.unwrapped(degrees).map(Mercator.project)
        let middle = allOnGround?.mean ?? quad[2].interpolated(to: quad[3], at: 0.5)
        let local = quad.map { ($0 - middle).asPoint }
        let mapping = Homography(width: size.width, height: size.height, to: (local[0], local[1], local[2], local[3]))
        guard allOnGround != nil || Self.showsGroundUnderSky(mapping.turnedRound, size: size) else {
            throw LassoError(
                "the corners do not outline a view of the ground: they are out of order, or its middle is above the horizon"
            )
        }
        anchor = middle
        viewOrigin = origin
        toGround = allOnGround == nil ? mapping.turnedRound : mapping
        toView = toGround.inverse
        keepsShapes = Self.distortion(of: quad, size: size) < Self.faithfulDistortion
    }

    /// Whether this is a view whose top corners are in the sky, so that a map puts them behind its camera.
    ///
    /// A map's camera looks at the ground, so the horizon is well above the middle. Swapped corners put it at the middle.
    private static func showsGroundUnderSky(_ toGround: Homography, size: ViewSize) -> Bool {
        let lowestHorizon = 0.45 * size.height
        let ground = Box(x: 0, y: lowestHorizon, width: size.width, height: size.height - lowestHorizon).corners
            .compactMap(toGround.apply)
        return ground.count == 4 && isConvexAndUnmirrored(ground)
    }

    /// The corners as map points, each in the right copy of the world, which their longitudes do not say.
    private static func quad(under corners: [Point], size: ViewSize) -> [Point]? {
        let short = Antimeridian.unwrapped(corners).map(Mercator.project)
        func shifted(_ turns: [Int]) -> [Point] {
            zip(short, turns).map { $0 + Vector(dx: Double($1) * MapPoint.worldSide, dy: 0) }
        }
        guard Box(short).height > MapPoint.worldSide / 256 else { return isConvexAndUnmirrored(short) ? short : nil }
        // A view this large may be wider than half the world, or than all of it. Only one reading has the view's shape.
        let turns = -3...3
        let readings = turns.flatMap { first in
            turns.flatMap { second in turns.map { shifted([0, first, second, $0]) } }
        }
        if let flat = readings.first(where: { distortion(of: $0, size: size) < Self.flatDistortion }) { return flat }
        let isNorthUp =
            abs((short[3].x - short[0].x).remainder(dividingBy: MapPoint.worldSide)) < short[3].y - short[0].y
        let eastward = short.enumerated().map { index, corner in
            let east = (corner.x - short[0].x).remainder(dividingBy: MapPoint.worldSide)
            return Point(
                x: short[0].x + east + ((index == 1 || index == 2) && east <= 0 ? MapPoint.worldSide : 0), y: corner.y)
        }
        return ([short] + (isNorthUp ? [eastward] : [])).first(where: isConvexAndUnmirrored)
    }

    /// How far the lower corners are from where a flat view would have them, as a share of its height.
    private static func distortion(of quad: [Point], size: ViewSize) -> Double {
        let down = (quad[1] - quad[0]).perpendicular * (size.height / size.width)
        return max(quad[3].distance(to: quad[0] + down), quad[2].distance(to: quad[1] + down)) / down.length
    }

    private static func isConvexAndUnmirrored(_ quad: [Point]) -> Bool {
        quad.indices.allSatisfy {
            (quad[($0 + 1) % 4] - quad[$0]).cross(quad[($0 + 2) % 4] - quad[($0 + 1) % 4]) > 1e-6
        }
    }

    var anchorCoordinate: Coordinate { Coordinate(planar: Mercator.unproject(anchor)) }

    func mapPoint(at point: Point) -> Point? {
        toGround.apply(to: (point - viewOrigin).asPoint).map { anchor + $0.asVector }
    }

    package func degrees(at point: Point) -> Point? { mapPoint(at: point).map(Mercator.unproject) }

    package func viewPoint(for degrees: Point) -> Point? {
        toView.apply(to: (Mercator.project(degrees) - anchor).asPoint).map { viewOrigin + $0.asVector }
    }

    /// Map points to a view point, across the view.
    package func scale(at point: Point) -> Double {
        guard let here = mapPoint(at: point), let beside = mapPoint(at: point + Vector(dx: 1, dy: 0)) else { return 1 }
        return here.distance(to: beside)
    }
}
