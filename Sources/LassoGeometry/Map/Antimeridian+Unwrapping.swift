/// Reads stored longitudes, which do not say which way round the world an edge goes.
extension Antimeridian {
    /// A longitude within this many degrees of ±180, a tenth of a millimetre, is on it but for rounding.
    private static let noise: Double = 1e-9

    package static func denoised(_ point: Point) -> Point {
        abs(abs(point.x) - 180) < noise ? Point(x: point.x < 0 ? -180 : 180, y: point.y) : point
    }

    /// The edges that span over 180°, other than from one side of the antimeridian to the other.
    package static func longEdges(of ring: Ring) -> [(start: Point, end: Point)] {
        zip(ring, ring.closed.dropFirst()).filter { abs($0.x - $1.x) > 180 && !isSeamEdge($0, $1) }
    }

    /// A place at which a ring, as given or as it is read, passes the antimeridian.
    package static func overrun(of ring: Ring, readAs reading: Ring) -> Point? {
        reading.first { abs($0.x) > 180 } ?? ring.first { abs($0.x) > 180 }
            ?? (ring == reading ? nil : reading.first { abs($0.x) == 180 })
    }

    /// The path with each edge taken the short way, but for one that runs from −180 to 180 along the world's width.
    package static func unwrapped(_ path: [Point]) -> [Point] { takingShortWay(path, keepsSeamEdges: true) }

    /// A stored ring in one piece. One that goes right round the world is closed over the nearer pole.
    package static func unwrapped(ring: Ring) -> Ring {
        let box = Box(ring)
        guard box.width > 180, box.minX >= -180, box.maxX <= 180 else { return ring }
        let short = takingShortWay(ring.closed, keepsSeamEdges: false)
        let spanning = unwrapped(ring.closed)
        guard spanning != short, spanning.first == spanning.last else { return closedOverPole(short) }
        let isSound = short.first == short.last || (try? PlanarArea.validating([[spanning.asRing]]).get()) == nil
        return isSound && !doublesBackOnSeam(short) ? closedOverPole(short) : spanning.asRing
    }

    /// Returns a polygon without jumps at the antimeridian, and with its holes brought to its shell.
    package static func unwrapped(polygon: RawPolygon) -> RawPolygon {
        let rings = polygon.map(unwrapped(ring:))
        guard rings.count > 1 else { return rings }
        let middle = Box(rings[0]).center.x
        return rings.map { ring in
            let offset = turns(from: Box(ring).center.x, toward: middle)
            return offset == 0 ? ring : ring.map { shifted($0, turns: offset) }
        }
    }

    /// A ring whose every edge is known to be short, whatever range its longitudes are in.
    package static func ring(withShortEdges ring: Ring) -> Ring {
        closedOverPole(takingShortWay(ring.closed, keepsSeamEdges: false))
    }

    private static func isSeamEdge(_ start: Point, _ end: Point) -> Bool { abs(start.x) == 180 && abs(end.x) == 180 }

    private static func takingShortWay(_ path: [Point], keepsSeamEdges: Bool) -> [Point] {
        var offset = 0.0
        var previous = path.first ?? .zero
        return path.map { point in
            if !(keepsSeamEdges && isSeamEdge(previous, point)) { offset += turns(from: point.x, toward: previous.x) }
            previous = point
            return shifted(point, turns: offset)
        }
    }

    /// Whether a path runs up the antimeridian and down it again, as the two sides of a band round the world would.
    private static func doublesBackOnSeam(_ path: [Point]) -> Bool {
        let edges = zip(path, path.dropFirst()).filter { $0.x == $1.x && $0.y != $1.y && abs(wrapped($0).x) == 180 }
        let spans = edges.map { min($0.y, $1.y)...max($0.y, $1.y) }.sorted { $0.lowerBound < $1.lowerBound }
        return zip(spans, spans.dropFirst()).contains { $1.lowerBound < $0.upperBound }
    }

    /// The ring of a path that returns to its start, on this copy of the world or on the next.
    private static func closedOverPole(_ path: [Point]) -> Ring {
        guard let start = path.first, let end = path.last, start != end else { return path.asRing }
        let lap = ((end.x - start.x) / 360).rounded()
        let meanLatitude = zip(path, path.dropFirst()).sum { ($1.x - $0.x) * ($0.y + $1.y) } * lap
        let pole: Double = meanLatitude < 0 ? -90 : 90

        // From the antimeridian's crossing that is nearest the pole, the way to the pole crosses nothing.
        let crossings = path.indices.dropLast().compactMap { edge in
            seamCrossing(path[edge], path[edge + 1]).map { (edge: edge, point: $0) }
        }
        guard let opening = crossings.min(by: { abs($0.point.y - pole) < abs($1.point.y - pole) }) else {
            return path.asRing
        }
        let nextLap = (path[...opening.edge] + [opening.point]).map { shifted($0, turns: lap) }
        let coast = [opening.point] + path[(opening.edge + 1)...] + nextLap
        let overPole = (0...4).map { Point(x: opening.point.x + lap * 90 * Double(4 - $0), y: pole) }
        let home = turns(from: opening.point.x + lap * 180, toward: 0)
        return (coast + overPole).map { shifted($0, turns: home) }.asRing
    }

    private static func seamCrossing(_ start: Point, _ end: Point) -> Point? {
        let seam = ((min(start.x, end.x) - 180) / 360).rounded(.up) * 360 + 180
        guard start.x != end.x, seam <= max(start.x, end.x) else { return nil }
        return seam == end.x
            ? end : Point(x: seam, y: start.y + (end.y - start.y) * (seam - start.x) / (end.x - start.x))
    }
}
