import LassoMaths

/// What positions lie on, which decides how they are checked and measured.
public enum Surface: Sendable, Hashable {
    /// The WGS 84 ellipsoid: positions are degrees, and measures are metres.
    case map
    /// A plane: positions and measures are view points.
    case canvas

    @inlinable package var isMap: Bool { self == .map }

    /// The unit of lengths, as documents spell it: `meters` or `points`.
    public var units: String { isMap ? "meters" : "points" }

    /// Drawn positions are kept to about a millimetre, or a thousandth of a point, so that they are short to write.
    package func tidied(_ point: Point) -> Point {
        let scale = isMap ? 1e8 : 1e3
        return Point(x: (point.x * scale).rounded() / scale + 0, y: (point.y * scale).rounded() / scale + 0)
    }

    /// The step between tidied positions.
    package var grid: Double { isMap ? 1e-8 : 1e-3 }

    /// A position in the copy of the world that puts it nearest to another.
    package func nearestCopy(of position: Point, to other: Point) -> Point {
        isMap ? Antimeridian.shifted(position, turns: Antimeridian.turns(from: position.x, toward: other.x)) : position
    }

    package func validate(_ point: Point) throws {
        let limit = isMap ? Limits.longitude : Limits.planarCoordinate
        if isMap { try point.y.require("latitude", in: -90...90) }
        guard abs(point.x) <= Double(limit), abs(point.y) <= Double(limit) else {
            let subject = isMap ? "longitude \(point.x)" : "position (\(point.x), \(point.y))"
            throw LassoError.limit(subject, limit, isMap ? "degrees" : "units")
        }
    }

    /// The area of shells less holes, whose edges are straight in their own units.
    package func area(of polygons: [RawPolygon]) -> Double {
        polygons.sum { rings in rings.prefix(1).sum(of: area(ofRing:)) - rings.dropFirst().sum(of: area(ofRing:)) }
    }

    package func area(ofRing ring: Ring) -> Double { abs(isMap ? WGS84.signedArea(of: ring) : ring.signedArea) }

    package func length(of path: [Point]) -> Double { isMap ? WGS84.length(of: path) : path.length }

    /// The length of one unit along each axis, near a position.
    package func unitLengths(near point: Point) -> Vector {
        isMap ? WGS84.metersPerDegree(atLatitude: point.y.clamped(to: -89.9...89.9)) : Vector(dx: 1, dy: 1)
    }
}
